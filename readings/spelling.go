package readings

import (
	"slices"

	"nib/lexer"
	"nib/model"
)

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
		best, bestScore := "", -1
		for candidate, isKnown := range known {
			spelling := l.text.Spelling(lexer.Word(candidate))
			if !isKnown || !isLikelySlip(word, spelling) {
				continue
			}
			if score := l.likelihood(index, lexer.Word(candidate)); score > bestScore {
				best, bestScore = spelling, score
			}
		}
		if best != "" {
			return lexer.Hint{Written: lexer.One(index), Meant: best}
		}
	}
	return lexer.Hint{}
}

// likelihood favours a word that belongs beside the misspelt one's neighbours, and then one with the same first letter.
func (l *Lexicon) likelihood(index int32, candidate lexer.Word) int {
	before, after := l.text.Word(index-1), l.text.Word(index+1)
	score := 0
	if l.text.Spelling(candidate)[0] == l.text.Folded(index)[0] {
		score++
	}
	inWording := func(phrase *model.Phrase) bool {
		for at := 1; at < len(phrase.Wording); at++ {
			left, right := phrase.Wording[at-1].Words, phrase.Wording[at].Words
			if slices.Contains(left, before) && slices.Contains(right, candidate) ||
				slices.Contains(left, candidate) && slices.Contains(right, after) {
				return true
			}
		}
		return false
	}
	inName := func(instance *model.Instance) bool {
		name := l.text.Words(instance.Words)
		return slices.Contains(name, candidate) && (slices.Contains(name, before) || slices.Contains(name, after))
	}
	if slices.ContainsFunc(l.story.Phrases, inWording) || slices.ContainsFunc(l.story.Instances, inName) {
		score += 2
	}
	return score
}

// Guess is GuessAmong for spans in which no local can appear. It tries each in turn.
func (l *Lexicon) Guess(spans ...lexer.Span) lexer.Hinter {
	return guess{l, spans}
}

type guess struct {
	lexicon *Lexicon
	spans   []lexer.Span
}

func (g guess) Hint() lexer.Hint {
	for _, span := range g.spans {
		if hint := g.lexicon.GuessAmong(span, nil); hint.Meant != "" {
			return hint
		}
	}
	return lexer.Hint{}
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
