package model

import (
	"nib/kinds"
	"nib/lexer"
)

// Expression is a value whose kind has been checked. The code generator adds
// the implicit casts, from the kind that it has and the kind that is wanted.
type Expression interface {
	Kind() *kinds.Kind
	Span() lexer.Span
}

// Typed is what every expression has.
type Typed struct {
	Of *kinds.Kind
	At lexer.Span
}

// Kind returns the kind of the value.
func (t *Typed) Kind() *kinds.Kind { return t.Of }

// Span returns the words that were read as the value.
func (t *Typed) Span() lexer.Span { return t.At }

// Literal is a number, time, truth state, character or unit, as it is stored,
// or the object "nothing", which is 0. A real kind uses Real in place of Value.
type Literal struct {
	Typed
	Value int32
	Real  float64
}

// Named is a constant with a name: an Instance, Table, Column, Property,
// Relation, Verb, Action, Rule, Rulebook, Activity, Outcome, UseOption,
// Response, Equation or Phrase. The kind of a generic phrase gives its bindings.
type Named struct {
	Typed
	Entity Entity
}

// Text is quoted text.
type Text struct {
	Typed
	// Plain is the characters to print, if there are no substitutions.
	Plain string
	// Items is set if there are substitutions. They may use the locals of the
	// body that the text stands in.
	Items []SayItem
	// Response is set on `"..." (A)`. The text is then the response's Value.
	Response *Response
	// Rewords is set on a text that "now" gives to a response. Its Items use the locals of that response's rule.
	Rewords *Response
}

// List is "{1, 2, 3}", whose entries are constants, or a combination of any values.
type List struct {
	Typed
	Entries []Expression
}

// KindName is a kind given to a KindToken. It has that kind itself, and as a
// value it is the kind's default.
type KindName struct {
	Typed
}

// Topic is quoted text used as a pattern for the player's words.
type Topic struct {
	Typed
	Grammar *TopicGrammar
}

// ExplicitAction is one particular action, such as "Bob taking the lamp".
type ExplicitAction struct {
	Typed
	// Actor is nil for the player. Noun and Second are nil if absent; a topic
	// is given as a text or a snippet.
	Actor, Noun, Second Expression
	Action              *Action
	Request             bool
}

// Description is a set of values. As an expression its kind is "description of K".
type Description struct {
	Typed
	// Variable stands for the value in Holds, and has the kind described.
	Variable *Bound
	// Value is set if the description names one value ("the lamp", "the open box").
	Value Expression
	// Holds is what must be true besides being of that kind and equal to
	// Value. It is nil if nothing is.
	Holds Proposition
	// Quantifier and Count keep a determiner such as "all" or "at least two".
	Quantifier Quantifier
	Count      int
}

// Bound is the variable of a description or a quantifier. Each is one
// pointer, used wherever the variable is a term.
type Bound struct {
	Typed
}

// LocalValue reads a local variable.
type LocalValue struct {
	Typed
	Local *Local
}

// VariableValue reads a global or shared variable, or a named constant.
type VariableValue struct {
	Typed
	Variable *Variable
}

// PropertyOf is "the Property of Owner".
type PropertyOf struct {
	Typed
	// Property is usually Named, but may be any value of a property kind.
	Property Expression
	// Owner is nil for the object whose text is being printed.
	Owner Expression
}

// TableEntry is a cell of a table. With no Table it is in the chosen row; with
// Row it is "in row N of"; with Key and Value it is "corresponding to a Key of
// Value in"; with Table alone and Value it is "a Column of Value in", which can
// only be tested for.
type TableEntry struct {
	Typed
	Column, Table, Row, Key, Value Expression
}

// ListEntry is "entry Index of List".
type ListEntry struct {
	Typed
	List, Index Expression
}

// Condition is a proposition given to a ConditionToken.
type Condition struct {
	Typed
	Holds Proposition
}

// Command is a statement given to a PhraseToken.
type Command struct {
	Typed
	Statement Statement
}

// Arithmetic is one step of an equation. Right is nil for a unary operation.
type Arithmetic struct {
	Typed
	Operation   kinds.Operation
	Left, Right Expression
}

// Call uses a phrase. As a proposition, it uses a ConditionPhrase.
type Call struct {
	Typed
	// Choices are tried in order at run time. All but the last have an
	// argument that needs a check; if the last has one and fails it, that is a
	// run-time problem.
	Choices []*Invocation
}

// Invocation is one phrase with its arguments.
type Invocation struct {
	Phrase *Phrase
	// At is the words that use the phrase.
	At lexer.Span
	// Arguments has one for each token.
	Arguments []Argument
	// Bindings is nil unless the phrase is generic.
	Bindings *kinds.Bindings
	// Options is the sum of the phrase options given.
	Options int
	// Result is the kind decided, with variables and dimensions worked out.
	Result *kinds.Kind
}

// Argument is what is given for a token.
type Argument struct {
	Value Expression
	// Wanted is the token's kind with its variables substituted. The value is
	// cast to it.
	Wanted *kinds.Kind
	// Check is set if the value only sometimes fits Wanted or the token's Description.
	Check bool
}

// NamedValue returns an expression for an entity of the given kind.
func NamedValue(entity Entity, kind *kinds.Kind, at lexer.Span) *Named {
	return &Named{Typed: Typed{Of: kind, At: at}, Entity: entity}
}

// EntityOf returns the entity that an expression names, if it names one of type E.
func EntityOf[E Entity](expression Expression) (E, bool) {
	if named, ok := expression.(*Named); ok {
		entity, ok := named.Entity.(E)
		return entity, ok
	}
	var none E
	return none, false
}
