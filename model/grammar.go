package model

import (
	"slices"

	"nib/kinds"
	"nib/lexer"
	"nib/sentences"
)

// Grammar is what Understand sentences declare. Every list of lines is in the
// order in which the parser tries them.
type Grammar struct {
	Commands []*CommandGrammar
	// Verbless is the commands that begin with a token.
	Verbless []*GrammarLine
	// InstanceNames and KindNames are the further names of objects.
	InstanceNames map[*Instance]*NameGrammar
	KindNames     map[*kinds.Kind]*NameGrammar
	// Values is the further names of values, by their kind.
	Values map[*kinds.Kind][]*GrammarLine
	// Properties is the further names of either/or properties.
	Properties map[*Property][]*GrammarLine
}

// CommandGrammar is the lines that some synonymous command words share. The
// lines leave out the command word.
type CommandGrammar struct {
	Words []string
	Lines []*GrammarLine
}

// NameGrammar is how an object, or every object of a kind, can be referred to.
type NameGrammar struct {
	Lines      []*GrammarLine
	Properties []*UnderstoodProperty
}

// UnderstoodProperty lets the value of a property be typed as part of a name.
type UnderstoodProperty struct {
	Property *Property
	// Describes is set if the value can be the whole name.
	Describes bool
	When      Proposition
}

// NamedToken is a token that the source text defines, such as "[beside]".
type NamedToken struct {
	Name  string
	Lines []*GrammarLine
	// Routine is set for a token that translates into Inform 6.
	Routine string
	// Kind is what the token produces, or nil for nothing.
	Kind *kinds.Kind
}

// TopicGrammar is the pattern of words that a Topic matches.
type TopicGrammar struct {
	Lines []*GrammarLine
}

// GrammarLine is one quoted pattern, with what it means.
type GrammarLine struct {
	Sentence *sentences.Sentence
	Tokens   []*GrammarToken
	When     Proposition

	// A command leads to an Action or is a Mistake, whose Reply may be nil.
	Action   *Action
	Reversed bool
	Mistake  bool
	Reply    Expression
	// Plural is set on a name for several objects.
	Plural bool
	// Among is set on a name that an object has only while it fits this description.
	Among *Description
	// Value is what a line in Grammar.Values names.
	Value Expression
}

// TokenForm says what a GrammarToken matches.
type TokenForm uint8

// The forms of token.
const (
	FixedWord       TokenForm = iota // one of Words
	OptionalWord                     // one of Words, or no word
	StandardToken                    // the Standard token
	DescribedObject                  // an object in scope that fits Description
	AnyObject                        // an object that fits Description, wherever it is
	AnyObjects                       // one or more of those
	ValueOfKind                      // a value of Kind, which fits Description if that is set
	DefinedToken                     // whatever Named matches
	RelatedObject                    // the name of an object to which Relation relates the one being named
)

// Standard is one of the tokens that are built into the parser.
type Standard uint8

// The standard tokens.
const (
	Something Standard = iota
	SomethingHeld
	Things
	ThingsHeld
	OtherThings
	ThingsInside
	Someone
	AnyText
)

// GrammarToken is one part of a line: a word, or something in square brackets.
type GrammarToken struct {
	Form        TokenForm
	At          lexer.Span
	Words       []string
	Standard    Standard
	Description *Description
	// Kind is what the token produces. It is nil for words, and for a DefinedToken.
	Kind     *kinds.Kind
	Named    *NamedToken
	Relation *Relation
	Reversed bool
}

// Produces returns the kind of the value that the token supplies, or nil.
func (t *GrammarToken) Produces() *kinds.Kind {
	if t.Form == DefinedToken {
		return t.Named.Kind
	}
	return t.Kind
}

// Is reports whether the token is one of the given standard tokens.
func (t *GrammarToken) Is(standards ...Standard) bool {
	return t.Form == StandardToken && slices.Contains(standards, t.Standard)
}

// AllowsSeveral reports whether the token can match several objects at once.
func (t *GrammarToken) AllowsSeveral() bool {
	return t.Form == AnyObjects || t.Is(Things, ThingsHeld, OtherThings, ThingsInside)
}

// Values returns the tokens that supply a value.
func (l *GrammarLine) Values() []*GrammarToken {
	var values []*GrammarToken
	for _, token := range l.Tokens {
		if token.Produces() != nil {
			values = append(values, token)
		}
	}
	return values
}
