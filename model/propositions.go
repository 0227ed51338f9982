package model

import "nib/lexer"

// Proposition is something that can be tested, and sometimes made true. Its
// terms are expressions. Besides the types here, *Call and *ActionPattern are
// propositions.
type Proposition interface {
	proposition()
}

// And holds if all of its parts do, tested in order. With none, it is true.
type And struct{ Parts []Proposition }

// Or holds if any of its parts does, tested in order.
type Or struct{ Parts []Proposition }

// Not holds if Of does not.
type Not struct{ Of Proposition }

// Quantifier says how many members of a domain must satisfy a proposition.
type Quantifier uint8

// The quantifiers. Those from Exactly on use a count.
const (
	Exists Quantifier = iota
	All
	None
	NotAll
	Most // more than half
	AtMostHalf
	AlmostAll  // at least 80 per cent
	AlmostNone // under 20 per cent
	Exactly
	NotExactly
	CountAtLeast
	CountAtMost
	MoreThan
	FewerThan
	AllBut // all but exactly Count
	NotAllBut
	AllOf // "all three doors": there are exactly Count, and all do
)

// Quantified holds if enough of the values of Variable's kind that satisfy
// Domain also satisfy Body. Either may be nil, which is true. The code
// generator picks the narrowest loop from the atoms, so nothing need be
// rearranged for speed.
type Quantified struct {
	Quantifier   Quantifier
	Count        int
	Variable     *Bound
	Domain, Body Proposition
	At           lexer.Span
}

// IsKind holds if Term is of the kind that Of has.
type IsKind struct {
	Term Expression
	Of   Typed
}

// HasAdjective holds if the adjective applies to Term. The meaning is chosen
// by Term's kind, at run time if need be.
type HasAdjective struct {
	Adjective *Adjective
	Term      Expression
	At        lexer.Span
}

// Relates holds if Relation holds between its terms. Making Equality true
// assigns Right to Left. For Provision, Right is a property; for Universal,
// Left is a relation and Right a two-entry List. Verbs and comparatives that
// mean a property are written as Equality or a comparison on PropertyOf terms.
type Relates struct {
	Relation    *Relation
	Left, Right Expression
	At          lexer.Span
}

// Calling is always true, and stores Term in Local: "(called the prize)".
type Calling struct {
	Local *Local
	Term  Expression
}

// Whereabouts is "everywhere", "nowhere" or "here".
type Whereabouts uint8

// The whereabouts.
const (
	Everywhere Whereabouts = iota
	Nowhere
	Here
)

// Located holds if Term is everywhere, nowhere or here.
type Located struct {
	Term  Expression
	Where Whereabouts
}

// ListedIn is "Term is a Column listed in Table". It chooses the row that it finds.
type ListedIn struct {
	Term, Column, Table Expression
}

// Matches holds if Term fits a value: a description held in a variable, a
// Topic (Term is a snippet), or, with a nil Term, a stored action that the
// current action is compared with.
type Matches struct {
	Term, Pattern Expression
}

// ActionFits holds if a stored action fits a pattern.
type ActionFits struct {
	Action  Expression
	Pattern *ActionPattern
}

// OptionSet holds if the phrase being defined was given the option with this value.
type OptionSet struct{ Option int }

// GoingOn holds while an activity is being carried out, for a value that fits
// Parameter if that is set.
type GoingOn struct {
	Activity  *Activity
	Parameter *Description
}

// Repetition is "for the third time" or "for at least two turns".
type Repetition struct {
	// Comparison is Equality, GreaterThan, LessThan, AtLeast or AtMost, or
	// NotBuiltin where the wording gave none.
	Comparison Builtin
	Count      int
	// Until is the upper end of "for the second to fifth time", else 0.
	Until int
	Turns bool
}

// Historical is a condition about the past. With neither flag it is in the
// present tense, and has a Repetition. Of may be an *ActionPattern, as in "we
// have taken the lamp". Of cannot use locals.
type Historical struct {
	Of            Proposition
	Past, Perfect bool
	Repetition    *Repetition
	At            lexer.Span
}

func (*And) proposition()           {}
func (*Or) proposition()            {}
func (*Not) proposition()           {}
func (*Quantified) proposition()    {}
func (*IsKind) proposition()        {}
func (*HasAdjective) proposition()  {}
func (*Relates) proposition()       {}
func (*Calling) proposition()       {}
func (*Located) proposition()       {}
func (*ListedIn) proposition()      {}
func (*Matches) proposition()       {}
func (*ActionFits) proposition()    {}
func (*OptionSet) proposition()     {}
func (*GoingOn) proposition()       {}
func (*Historical) proposition()    {}
func (*Call) proposition()          {}
func (*ActionPattern) proposition() {}

// Conjuncts appends the parts of a proposition to list, flattening every And.
func Conjuncts(list []Proposition, proposition Proposition) []Proposition {
	switch whole := proposition.(type) {
	case nil:
		return list
	case *And:
		for _, part := range whole.Parts {
			list = Conjuncts(list, part)
		}
		return list
	}
	return append(list, proposition)
}
