package model

import (
	"slices"

	"nib/kinds"
	"nib/sentences"
)

// Notation is one way to write the values of a unit, such as "10kg" or "$9.99".
//
// What is stored is Scale times the sum of each part by its Multiplier, plus
// Offset. Scale and Offset are whole unless the kind is real.
type Notation struct {
	Kind     *kinds.Kind
	Sentence *sentences.Sentence
	Tokens   []NotationToken
	// Parts is the numbers among the tokens. A notation with only one may be
	// written with a decimal fraction, if the kind is real or Scale is above 1.
	Parts         []*NotationPart
	Scale, Offset float64
	// Signed is set if the first part may have a minus sign.
	Signed bool
	// Singular and Plural restrict a notation, when printing, to one or to anything else.
	Singular, Plural bool
	// An Alternative followed "or" in its sentence, and an Equivalent was
	// "equivalent to" a value. Both are printed only when asked for by name.
	Alternative, Equivalent bool
	// Groups numbers the names it was given, such as "in tonnes", from 1 within
	// its kind. The kind's printing routine takes one as a second argument.
	Groups []int
}

// MayEndBefore reports whether a value can leave out a token and all that follow it.
func (n *Notation) MayEndBefore(index int) bool {
	optional := slices.IndexFunc(n.Parts, func(part *NotationPart) bool { return part.Optional })
	if optional < 0 || index == 0 {
		return false
	}
	following := n.Parts[optional:]
	beforePart := slices.Contains(following, n.Tokens[index].Part)
	// A preamble of whole words, as in "6 feet", may stay even where it is optional.
	if !n.Parts[optional].PreambleOptional || beforePart && n.Tokens[index].NewWord {
		return beforePart
	}
	return n.Tokens[index-1].Part != nil && slices.ContainsFunc(n.Tokens[index:], func(token NotationToken) bool {
		return token.Part != nil && slices.Contains(following, token.Part)
	}) && slices.Index(n.Parts, n.Tokens[index-1].Part) >= optional-1
}

// NotationToken is a number, or else some fixed characters, whose case is
// ignored when they are read.
type NotationToken struct {
	Part *NotationPart
	Text string
	// NewWord is set if the token begins a word, as the first always does.
	NewWord bool
}

// NotationPart is one number in a notation.
type NotationPart struct {
	// Range is one more than the largest value. The first part has no limit.
	Range, Multiplier int
	// A value may end just before an Optional part, or, with PreambleOptional,
	// just after the part before it. The missing parts are zero.
	Optional, PreambleOptional bool
	WithoutLeadingZeros        bool
}

// Equation is a displayed equation. Its Sentence holds the formula.
type Equation struct {
	Declaration
}
