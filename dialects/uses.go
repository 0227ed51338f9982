package dialects

import (
	"slices"
	"strings"

	"nib/lexer"
)

// A concordance is a run of words, in which the places of each one are chained together.
type concordance struct {
	words []lexer.Word
	// earlier has, for each place, the one before it with the same word, and latest the last for each word. Places
	// count from 1.
	earlier, latest []int32
	counts          []int32
}

func newConcordance(text *lexer.Text) concordance {
	// There is room for the words of substitutions, which have yet to be read.
	room, vocabulary := text.Len()+text.Len()/2, text.VocabularySize()
	return concordance{make([]lexer.Word, 0, room), make([]int32, 0, room), make([]int32, vocabulary), make([]int32, vocabulary)}
}

func (c *concordance) add(word lexer.Word) {
	if missing := int(word) + 1 - len(c.latest); missing > 0 {
		c.latest, c.counts = append(c.latest, make([]int32, missing)...), append(c.counts, make([]int32, missing)...)
	}
	c.words, c.earlier = append(c.words, word), append(c.earlier, c.latest[word])
	c.latest[word] = int32(len(c.words))
	c.counts[word]++
}

// has looks for a run of words only where the rarest of them stands.
func (c *concordance) has(run []lexer.Word) bool {
	rarest := 0
	for index, word := range run {
		if word == lexer.NoWord || int(word) >= len(c.counts) {
			return false
		}
		if c.counts[word] < c.counts[run[rarest]] {
			rarest = index
		}
	}
	for place := c.latest[run[rarest]]; place > 0; place = c.earlier[place-1] {
		if start := int(place) - 1 - rarest; start >= 0 && slices.Equal(c.words[start:min(start+len(run), len(c.words))], run) {
			return true
		}
	}
	return false
}

// noteWords adds some words to the concordance, as spell would write them.
func (s *Survey) noteWords(span lexer.Span) {
	for index := span.Start; index < span.End; index++ {
		if !s.text.Has(index, lexer.QuotedText|lexer.Inform6) {
			s.used.add(s.text.Word(index))
			continue
		}
		s.used.add(lexer.NoWord)
		for _, substitution := range s.substitutions(index) {
			s.used.add(s.text.Intern("["))
			s.noteWords(substitution)
			s.used.add(s.text.Intern("]"))
		}
	}
}

// uses reports whether the authors wrote any of some runs of words, which "|" divides. It tells whether a withdrawn
// definition is called for, and nothing of what the authors' own names mean.
func (s *Survey) uses(alternatives string) bool {
	found, known := s.said[alternatives]
	if known {
		return found
	}
	var run []lexer.Word
	for words := range strings.SplitSeq(alternatives, "|") {
		run = run[:0]
		for word := range strings.SplitSeq(words, " ") {
			run = append(run, s.text.Lookup(word))
		}
		found = found || s.used.has(run)
	}
	s.said[alternatives] = found
	return found
}

// spell writes some words, each after a space. Of quoted text it writes only the substitutions, since prose
// may say anything.
func (s *Survey) spell(wording *strings.Builder, span lexer.Span) {
	for index := span.Start; index < span.End; index++ {
		if !s.text.Has(index, lexer.QuotedText|lexer.Inform6) {
			wording.WriteString(" " + s.text.Folded(index))
			continue
		}
		wording.WriteString(` "`)
		for _, substitution := range s.substitutions(index) {
			wording.WriteString(" [")
			s.spell(wording, substitution)
			wording.WriteString(" ]")
		}
	}
}

func mentions(wording, alternatives string) bool {
	for words := range strings.SplitSeq(alternatives, "|") {
		if strings.Contains(wording, " "+words+" ") {
			return true
		}
	}
	return false
}
