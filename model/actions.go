package model

import (
	"nib/kinds"
	"nib/lexer"
)

// Access is how near a noun must be.
type Access uint8

// The levels of access.
const (
	Touchable Access = iota
	Visible
	Carried
)

// Action is an action name. Its Name is like "putting it on".
type Action struct {
	Declaration
	// Past is the name in the past participle, like "put it on".
	Past string
	// Nouns has what the action applies to: none, one or two.
	Nouns []ActionNoun
	// OptionalNoun is set by "applying to nothing or one thing".
	OptionalNoun                           bool
	OutOfWorld, RequiresLight, Abbreviable bool
	Check, CarryOut, Report                *Rulebook
	Variables                              *VariableSet
}

// ActionNoun is one thing that an action applies to. A topic has the kind topic.
type ActionNoun struct {
	Kind   *kinds.Kind
	Access Access
}

// NamedAction is a kind of action, as in "Kissing someone is impropriety".
type NamedAction struct {
	Declaration
	// Patterns are checked in Scope.
	Patterns []*ActionPattern
	Scope    *Scope
}

// ActorSort says whose actions a pattern is about.
type ActorSort uint8

// The sorts of actor.
const (
	ThePlayer  ActorSort = iota
	AnyActor             // "an actor"
	OtherActor           // "Bob trying", "someone": fits Actor, and is not the player
	AskedActor           // "asking Bob to try": fits Actor, and is a request
	Whoever              // no test at all, not even that it is not a request
)

// ActionPattern describes actions. It is also the proposition that the current action fits.
type ActionPattern struct {
	At        lexer.Span
	ActorSort ActorSort
	Actor     *Description
	// Actions and Named list the alternatives. With neither, any action fits.
	Actions []*Action
	Named   []*NamedAction
	// ActionKnown is set for a check, carry out or report rule, which is filed
	// under its one action and does not test for it again.
	ActionKnown bool
	// Except turns the list into "doing something other than ...". All but When
	// is then excepted along with it, unless NounsApply ("... to the box").
	Except, NounsApply bool
	// Noun and Second are nil where anything fits. They are tested against the
	// value understood if the action applies to a value, and the Value of one
	// may be a Topic.
	Noun, Second *Description
	// Place is "in the Lab", and Presence is "in the presence of Bob".
	// Place, and a Clause of going from or to, may name a region.
	Place, Presence *Description
	Clauses         []Clause
	When            Proposition
	// Repetition is "for the third time", and applies to the whole pattern.
	Repetition *Repetition
}

// Clause tests an action variable that is "matched as" a word.
type Clause struct {
	Variable *Variable
	// Match is nil for "nowhere" or "nothing".
	Match *Description
	// Implied is set on the test of the room gone to that "going nowhere",
	// "going somewhere" and "going from" all make without saying so.
	Implied bool
}
