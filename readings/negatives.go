package readings

import (
	"nib/lexer"
	"nib/model"
)

// Negates reports whether some words begin with a "not" that denies an adjective, and is not part of the name of one.
func (l *Lexicon) Negates(span lexer.Span) bool {
	if span.Len() < 2 || !l.text.Is(span.Start, "not") {
		return false
	}
	for _, entities := range l.Prefixes(span) {
		if _, named := First[*model.Adjective](entities); named {
			return false
		}
	}
	return true
}
