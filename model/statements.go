package model

import (
	"nib/kinds"
	"nib/lexer"
	"nib/sentences"
)

// Local is a token, a "let" or loop variable, or a calling.
type Local struct {
	// Name is empty for "it".
	Name lexer.Span
	Kind *kinds.Kind
	// Protected is set on a loop variable, which "let", "increase" and "decrease" cannot change.
	Protected bool
	// Shadows is set if an outer local has the same name.
	Shadows bool
}

// Scope is what a piece of source text can refer to, besides global names.
type Scope struct {
	// Sentence is where the text stands. Its heading settles shortened names.
	Sentence *sentences.Sentence
	// Phrase or Rule is the definition that the text is part of, if either is.
	Phrase *Phrase
	Rule   *Rule
	// Locals is those now visible, innermost last.
	Locals []*Local
	// It is what "it" means in an adjective's definition.
	It       *Local
	Shared   []*VariableSet
	Bindings *kinds.Bindings
	// Result is the kind that "decide on" needs, if any.
	Result *kinds.Kind
	// DecidesWhether is set where "yes" and "no" are allowed.
	DecidesWhether bool
}

// Body is a checked definition.
type Body struct {
	Scope *Scope
	// Parameters has a local for each token of a phrase (nil for a KindToken),
	// the subject of an adjective, or the two terms of a relation.
	Parameters []*Local
	Statements []Statement
	// Holds takes the place of Statements in a definition by a condition.
	Holds Proposition
}

// Statement is one step of a body.
type Statement interface {
	statement()
}

// Do uses a DoPhrase. Body is the block of a loop.
type Do struct {
	Call *Call
	Body []Statement
}

// Say prints its items. Quoted text is already cut into them.
type Say struct {
	Items []SayItem
	At    lexer.Span
}

// SayItem is one of: a use of a say phrase, an adaptive verb, an adaptive
// adjective, or a run of literal characters. `say "..." (A)` is a Call whose
// argument is a Text with a Response.
type SayItem struct {
	Call *Call
	// Verb is as in "[are]" or "[might not go]", where Modal is "might".
	Verb, Modal      *Verb
	Negated, Capital bool
	Adjective        *Adjective
	// Literal has its apostrophes and line breaks already converted.
	Literal string
}

// If is "if" or "unless", with its "otherwise".
type If struct {
	Holds      Proposition
	Then, Else []Statement
	At         lexer.Span
}

// Switch is "if Value is:" with its cases.
type Switch struct {
	Value     Expression
	Cases     []Case
	Otherwise []Statement
}

// Case is "-- Value:".
type Case struct {
	Value Expression
	Body  []Statement
}

// Now makes a proposition true.
type Now struct {
	Holds Proposition
	At    lexer.Span
}

// Assign stores a value. It is what solving an equation comes to.
type Assign struct {
	Target, Value Expression
}

// Instead ends the rule or phrase. It follows the statement marked "instead".
type Instead struct{}

// Decide ends a rule with a named outcome.
type Decide struct {
	Outcome NamedOutcome
}

// HeadOf gives the words of a statement, without the blocks beneath it. Some have none.
func HeadOf(statement Statement) lexer.Span {
	switch step := statement.(type) {
	case *Do:
		return step.Call.At
	case *Say:
		return step.At
	case *If:
		return step.At
	case *Switch:
		return step.Value.Span()
	case *Now:
		return step.At
	case *Assign:
		return step.Target.Span()
	}
	return lexer.Span{}
}

func (*Do) statement()      {}
func (*Say) statement()     {}
func (*If) statement()      {}
func (*Switch) statement()  {}
func (*Now) statement()     {}
func (*Assign) statement()  {}
func (*Instead) statement() {}
func (*Decide) statement()  {}
