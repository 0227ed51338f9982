package readings

import (
	"nib/lexer"
	"nib/problems"
)

// DoubtFailedNames marks the words of faulty sentences that have not become part of any name.
func (l *Lexicon) DoubtFailedNames() {
	known := l.knownWords(nil)
	faulty := map[lexer.Span]bool{}
	for _, span := range l.text.Faulty {
		faulty[span] = true
	}
	for _, sentence := range l.story.Outline.Sentences {
		if !faulty[sentence.Span] {
			continue
		}
		l.doubt(sentence.Span, known)
		if sentence.Table != nil {
			for _, heading := range sentence.Table.Columns {
				l.doubt(heading, known)
			}
		}
	}
}

// Doubt marks the words of a name that could not be made, so that its later uses bring no more problems.
func (l *Lexicon) Doubt(name lexer.Span) {
	if l.text.Log.ErrorCount() < problems.MaxProblems {
		l.doubt(name, l.knownWords(nil))
	}
}

func (l *Lexicon) doubt(span lexer.Span, known []bool) {
	for _, word := range l.unknownAmong(span, known) {
		l.text.Mark(l.text.Word(word.Start), lexer.Doubtful)
	}
}

// UnknownWords gives each word of a span that is in no declared name or wording, nor in the extra names.
func (l *Lexicon) UnknownWords(span lexer.Span, extra []lexer.Span) []lexer.Span {
	return l.unknownAmong(span, l.knownWords(extra))
}

func (l *Lexicon) unknownAmong(span lexer.Span, known []bool) []lexer.Span {
	const notNames = lexer.Article | lexer.Number | lexer.Punctuation | lexer.QuotedText
	var unknown []lexer.Span
	for index := span.Start; index < span.End; index++ {
		if word := l.text.Word(index); !known[word] && l.text.WordFlags(word)&notNames == 0 {
			unknown = append(unknown, lexer.One(index))
		}
	}
	return unknown
}
