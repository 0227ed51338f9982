package readings

import "nib/lexer"

// DoubtFailedNames marks the words of faulty sentences that have not become part of any name.
func (l *Lexicon) DoubtFailedNames() {
	known := l.knownWords(nil)
	doubt := func(span lexer.Span) {
		for _, word := range l.text.Words(span) {
			const notNames = lexer.Article | lexer.Number | lexer.Punctuation | lexer.QuotedText
			if !known[word] && l.text.WordFlags(word)&notNames == 0 {
				l.text.Mark(word, lexer.Doubtful)
			}
		}
	}
	faulty := map[lexer.Span]bool{}
	for _, span := range l.text.Faulty {
		faulty[span] = true
	}
	for _, sentence := range l.story.Outline.Sentences {
		if !faulty[sentence.Span] {
			continue
		}
		doubt(sentence.Span)
		if sentence.Table != nil {
			for _, heading := range sentence.Table.Columns {
				doubt(heading)
			}
		}
	}
}
