package model

import (
	"nib/kinds"
	"nib/lexer"
)

// PhraseSort says where a phrase can be used.
type PhraseSort uint8

// The sorts of phrase.
const (
	DoPhrase        PhraseSort = iota
	SayPhrase                  // its Wording lacks the word "say"
	ValuePhrase                // "To decide which K is ..."
	ConditionPhrase            // "To decide whether ..."
)

// Phrase is a "To ..." definition. Its Name is the preamble.
type Phrase struct {
	Declaration
	Sort    PhraseSort
	Wording []PhrasePart
	Tokens  []*Token
	Result  *kinds.Kind
	// Options take the values 1, 2, 4 and so on.
	Options          []lexer.Span
	ExclusiveOptions bool
	// Order ranks the phrase among all: the lowest is tried first.
	Order int
	// ShadowedBy is a later definition that accepts all that this one does.
	ShadowedBy *Phrase
	// Generic is set if the phrase has kind variables.
	Generic bool

	// Template is the "(- ... -)" word of an inline definition.
	Template lexer.Span
	// Only restricts an inline phrase to certain bodies.
	Only Restriction
	// Loop is "begin -- end loop", Block any other "begin -- end", InLoop "-- in loop".
	Loop, Block, InLoop bool
	// Within is the control structure that "-- in if" confines the phrase to.
	Within     string
	Assignment bool
	Deprecated bool
	// Arithmetic is set with Operation by "(arithmetic operation N)".
	Arithmetic bool
	Operation  kinds.Operation

	RunningOn bool
	// Segment places a say phrase in the construction named Construction,
	// such as "[one of]...[or]...[at random]".
	Segment              Segment
	Construction, Marker string

	// ConstantName is from "(this is ...)", and makes the phrase a value.
	ConstantName lexer.Span
	// Function and Inverse are its names in equations.
	Function, Inverse string
}

// IsOrdinary reports whether the phrase has a body of source text, and all of its kinds given.
func (p *Phrase) IsOrdinary() bool { return !p.Generic && p.Template.Empty() }

// Restriction is "- in to only" or "- in to decide if only".
type Restriction uint8

// The restrictions on inline phrases.
const (
	Anywhere Restriction = iota
	InDoOnly
	InDecideIfOnly
)

// Segment is the part that a say phrase plays in a longer construction.
type Segment uint8

// The segments.
const (
	Whole Segment = iota
	Beginning
	Continuing
	Ending
)

// PhrasePart is a token, or a fixed word with its alternatives.
type PhrasePart struct {
	Token *Token
	Words []lexer.Word
	// Optional is set by the alternative "--".
	Optional bool
	// Capital is set when the word begins with an upper-case letter.
	Capital bool
}

// TokenSort says what a token accepts.
type TokenSort uint8

// The sorts of token.
const (
	ValueToken            TokenSort = iota
	KindToken                       // "name of kind of value K": a KindName
	ConditionToken                  // a Condition
	NewVariableToken                // "nonexisting variable": a LocalValue, newly made
	ExistingVariableToken           // a LocalValue
	StorageToken
	TableReferenceToken // a TableEntry
	PhraseToken         // "(P - phrase)" in an inline definition: a Command
)

// Token is a parameter of a phrase.
type Token struct {
	Name lexer.Span
	Sort TokenSort
	Kind *kinds.Kind
	// Description is set if the token asks for more than a kind, as
	// "(D - an open door)" and "(N - 1)" do.
	Description *Description
}
