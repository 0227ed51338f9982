package readings

import "nib/lexer"

// GuessAmong looks for a word of the span that is in no declared name or
// wording, and is one slip away from a word that is. The hint is zero if
// there is none. The names of locals are given in extra. It visits the whole
// lexicon, so it is only for problem messages.
func (l *Lexicon) GuessAmong(span lexer.Span, extra []lexer.Span) lexer.Hint {
	const shortestGuessed = 3
	known := l.knownWords(extra)
	for index := span.Start; index < span.End; index++ {
		word := l.text.Folded(index)
		if known[l.text.Word(index)] || len(word) < shortestGuessed || l.text.Has(index, lexer.QuotedText|lexer.HasDigit) {
			continue
		}
		for candidate, isKnown := range known {
			if spelling := l.text.Spelling(lexer.Word(candidate)); isKnown && isLikelySlip(word, spelling) {
				return lexer.Hint{Written: lexer.One(index), Meant: spelling}
			}
		}
	}
	return lexer.Hint{}
}

// Guess is GuessAmong for a span in which no local can appear.
func (l *Lexicon) Guess(span lexer.Span) lexer.Hinter {
	return guess{l, span}
}

type guess struct {
	lexicon *Lexicon
	span    lexer.Span
}

func (g guess) Hint() lexer.Hint {
	return g.lexicon.GuessAmong(g.span, nil)
}

// isLikelySlip is stricter with short words, each of which is one slip away from many others.
func isLikelySlip(written, meant string) bool {
	const shortestSure = 4
	return oneSlipApart(written, meant) && (len(written) >= shortestSure || len(meant) >= shortestSure && written[0] == meant[0])
}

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

func (l *Lexicon) knownWords(extra []lexer.Span) []bool {
	grammatical := l.text.InternAll("and are but for has had its not now one two six ten was who all any say let does have been were cannot which that there entry listed called corresponding " +
		"something someone somebody somewhere anything anyone anybody everything everyone everybody nothing nobody " +
		"nowhere every each some most more fewer none than least exactly time times turn turns true false rules relation")
	known := make([]bool, l.text.VocabularySize())
	mark := func(words []lexer.Word) {
		for _, word := range words {
			known[word] = true
		}
	}
	mark(grammatical)
	for word, named := range l.firsts {
		known[word] = known[word] || named != nil
	}
	for step := range l.edges {
		known[step.word] = true
	}
	for _, phrase := range l.story.Phrases {
		for _, part := range phrase.Wording {
			mark(part.Words)
		}
	}
	for _, name := range extra {
		mark(l.text.Words(name))
	}
	return known
}

// oneSlipApart reports whether one letter added, dropped, changed or swapped with the next turns a into b.
func oneSlipApart(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	same := 0
	for same < len(a) && a[same] == b[same] {
		same++
	}
	a, b = a[same:], b[same:]
	switch {
	case len(b) == len(a)+1:
		return a == b[1:]
	case len(a) != len(b) || a == "":
		return false
	}
	return a[1:] == b[1:] || len(a) > 1 && a[0] == b[1] && a[1] == b[0] && a[2:] == b[2:]
}
