package model

import (
	"slices"

	"nib/kinds"
	"nib/lexer"
)

// Decision is how a rule ends.
type Decision uint8

// The decisions.
const (
	NoDecision Decision = iota
	Success
	Failure
)

// Rulebook is a list of rules. Its Name lacks the word "rules".
type Rulebook struct {
	Declaration
	// Basis is action name for an action-based rulebook. Basis and Result are
	// Kinds.Nothing, not nil, where there is none.
	Basis, Result *kinds.Kind
	Default       Decision
	// DefaultOutcome is set if the default is a named outcome.
	DefaultOutcome *Outcome
	Outcomes       []NamedOutcome
	// Rules is in run-time order. A rulebook listed in another appears there as
	// a Rule with Follows set.
	Rules []*Rule
	// Variables is its own shared variables, if any, and Visible every set that
	// its rules can name, apart from those of the actions that they match.
	Variables *VariableSet
	Visible   []*VariableSet
	// Action, Activity or Scene is what the rulebook belongs to, if anything.
	Action   *Action
	Activity *Activity
	Scene    *Instance
}

// Outcome is a named outcome, which several rulebooks may share.
type Outcome struct {
	Declaration
}

// NamedOutcome is what an outcome means in one rulebook.
type NamedOutcome struct {
	Outcome  *Outcome
	Decision Decision
}

// Rule is a rule. Its Name includes the word "rule", and is empty if it has none.
type Rule struct {
	Declaration
	// Preamble is the words before the colon.
	Preamble lexer.Span
	// Rulebook is the one that the preamble names, or else the first that
	// lists the rule.
	Rulebook *Rulebook
	// Standalone is set for "This is the ... rule", which has no default outcome wherever it is listed.
	Standalone bool
	// Kind is a rule kind, with the basis and result.
	Kind *kinds.Kind
	// Routine is the Inform 6 routine of a rule "defined by Inter".
	Routine string
	// Follows is set on the stand-in for a rulebook listed in another.
	Follows *Rulebook

	// Scope holds the callings of the preamble, and the body is checked in it.
	Scope *Scope
	// The rule applies if all of these do, tested in this order.
	During    Proposition
	Action    *ActionPattern
	Parameter *Description
	When      Proposition
	// PlayerOnly stands in for an Action that would have required the player to be the actor.
	PlayerOnly bool

	// Timed is set for "At 10 AM" and "At the time when", and Time for the former.
	Timed bool
	Time  Expression

	Constraints []Constraint
	// Responses is indexed by letter, with nil for a letter not used.
	Responses []*Response
	// Body is filled in when the rule is first checked.
	Body *Body
}

// Constraint is "does nothing" or "substitutes for", applied to a rule.
type Constraint struct {
	// When is nil if the constraint always applies. It is checked in Scope.
	When  Proposition
	Scope *Scope
	// Substitute is nil for "does nothing".
	Substitute *Rule
}

// Response is a lettered text of a rule.
type Response struct {
	Declaration
	Rule   *Rule
	Letter byte
	// Original is the quoted text in the rule, and Replacement the one that an
	// assertion gave, if any.
	Original, Replacement lexer.Span
	// Value is the text in force at the start, filled in when the rule is checked.
	Value *Text
	// Rewordings are the texts with substitutions that "now" may give it in play.
	Rewordings []*Text
}

// Activity is an activity with its three rulebooks.
type Activity struct {
	Declaration
	Basis              *kinds.Kind
	Before, For, After *Rulebook
	Variables          *VariableSet
	// FutureAction makes its rules' conditions test the action being parsed.
	FutureAction bool
}

// HasAuthorsWords reports whether a rule, or the text of one of its responses, was written outside the library.
func (r *Rule) HasAuthorsWords() bool {
	return r.Sentence != nil && (!r.Sentence.InLibrary() || slices.ContainsFunc(r.Responses, func(response *Response) bool {
		return response != nil && !response.Replacement.Empty()
	}))
}
