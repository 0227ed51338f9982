package model

import (
	"nib/kinds"
	"nib/lexer"
	"nib/sentences"
)

// Adjective is a name with a meaning for each of several domains.
type Adjective struct {
	Declaration
	Meanings []*Meaning
	// Domains is what each "Definition:" applies to, as written. Assertions need that before the meanings exist.
	Domains []lexer.Span
}

// MeaningSort says how an adjective is defined.
type MeaningSort uint8

// The ways to define an adjective.
const (
	ByEitherOr       MeaningSort = iota // Property holds
	ByValue                             // Property equals Value, as in "the ball is red"
	ByMeasurement                       // Property compares with Threshold
	ByCondition                         // "Definition: ... if Condition"
	ByBody                              // "Definition: ...:" and a body that decides
	ByInterCondition                    // Inter is a condition in which *1 is the subject
	ByInterRoutine                      // Inter names a routine that tests
	ByInterTask                         // Inter names a routine that "makes it so" as well
)

// Meaning is one definition of an adjective.
type Meaning struct {
	Adjective *Adjective
	Sentence  *sentences.Sentence
	Sort      MeaningSort
	// Domain is the kind that it applies to, and Only the one instance, if so defined.
	Domain *kinds.Kind
	Only   *Instance
	// Negated reverses the definition, as "unless" does.
	Negated bool
	// Opposite is set on the meaning made by "rather than". It has no
	// definition of its own.
	Opposite *Meaning

	Property *Property
	Value    *Instance
	// Comparison is Equality, AtLeast or AtMost.
	Comparison Builtin
	Threshold  Expression
	// Called names the subject, besides "it".
	Called    lexer.Span
	Condition lexer.Span
	Inter     string
}

// MeaningsFor returns the meanings that could apply to a value of the given
// kind, most specific first. Among equals the latest definition comes first.
func (a *Adjective) MeaningsFor(table *kinds.Table, kind *kinds.Kind) []*Meaning {
	var found []*Meaning
	for _, meaning := range a.Meanings {
		if table.Conforms(kind, meaning.Domain) == kinds.Never {
			continue
		}
		at := 0
		for at < len(found) && found[at].specificity() > meaning.specificity() {
			at++
		}
		found = append(found, nil)
		copy(found[at+1:], found[at:])
		found[at] = meaning
	}
	return found
}

func (m *Meaning) specificity() int {
	const deeperThanAnyKind = 1 << 20
	if m.Only != nil {
		return deeperThanAnyKind
	}
	return m.Domain.Depth()
}
