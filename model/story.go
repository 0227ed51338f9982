package model

import (
	"slices"
	"strings"

	"nib/features"
	"nib/kinds"
	"nib/lexer"
	"nib/sentences"
)

// Settings are the choices that a compilation is made with.
type Settings struct {
	// Basic is set for Basic Inform, which has no world model or parser.
	Basic bool
	// ZMachine is set for the 16-bit target, and clear for Glulx.
	ZMachine bool
	// Release leaves out the testing commands.
	Release bool
	// Mapped notes where the authors' statements came from. It changes no code.
	Mapped bool
	// Era says which withdrawn forms are accepted.
	Era features.Era
}

// Allows reports whether the story's dialect has a withdrawn form.
func (s *Story) Allows(feature features.Feature) bool {
	return s.Settings.Era.Allows(feature)
}

// Story is everything that the source text declares. Each slice is in order
// of creation, and each entity's Index is its place in its slice.
type Story struct {
	Settings Settings
	Text     *lexer.Text
	Outline  *sentences.Outline
	Kinds    *kinds.Table
	Known    Known

	Instances []*Instance
	// Objects is the instances that are objects, in object order.
	Objects    []*Instance
	Directions []*Instance
	Properties []*Property
	Adjectives []*Adjective
	// Variables is the global variables and named constants.
	Variables []*Variable
	// VariableSets is the variables shared by rulebooks, activities and actions.
	VariableSets []*VariableSet
	Relations    []*Relation
	Verbs        []*Verb
	Tables       []*Table
	Columns      []*Column
	Equations    []*Equation
	UseOptions   []*UseOption

	Phrases      []*Phrase
	Rules        []*Rule
	Rulebooks    []*Rulebook
	Outcomes     []*Outcome
	Responses    []*Response
	Activities   []*Activity
	Actions      []*Action
	NamedActions []*NamedAction

	Grammar     Grammar
	Publication Publication
	Inclusions  []*Inclusion

	facts  map[*kinds.Kind]*KindFacts
	frozen bool
}

// Known is the parts of the library that the compiler treats specially. Each
// is nil until the library declares it, and most stay nil in Basic Inform.
type Known struct {
	Room, Thing, Direction, Door, Container, Supporter *kinds.Kind
	Backdrop, Person, Region                           *kinds.Kind
	Yourself                                           *Instance
	// Player is the variable "player".
	Player *Variable
	// StartRoom is the room in which play begins, and StartHolder is what
	// directly holds the player then.
	StartRoom, StartHolder *Instance

	builtin [BuiltinCount]*Relation
}

// NewStory returns a story with only the built-in kinds.
func NewStory(settings Settings, text *lexer.Text, outline *sentences.Outline) *Story {
	return &Story{
		Settings: settings,
		Text:     text,
		Outline:  outline,
		Kinds:    kinds.NewTable(settings.Basic),
		facts:    map[*kinds.Kind]*KindFacts{},
	}
}

// Declaration is what every named thing in a story has.
type Declaration struct {
	// Name is the wording as written, without a leading article. It is empty
	// for something nameless.
	Name  string
	Words lexer.Span
	// Sentence made the declaration. It is nil for what the compiler provides.
	Sentence *sentences.Sentence
	Index    int
	Role     Role
	// Identifier is the Inform 6 name given by "translates into", if any.
	Identifier string
	// Specification is the quoted text that describes it in an index, if any.
	Specification lexer.Span
}

// Declared returns d, and so makes whatever embeds it an Entity.
func (d *Declaration) Declared() *Declaration { return d }

// Entity is anything declared: an instance, a property, a rule and so on.
type Entity interface {
	Declared() *Declaration
}

// Add gives entity its Index and its Role, and appends it to one of the story's slices.
func Add[E Entity](list *[]E, entity E) E {
	entity.Declared().Index, entity.Declared().Role = len(*list), roleOf(entity)
	*list = append(*list, entity)
	return entity
}

// UseOption is a setting that "Use ..." sentences switch on.
type UseOption struct {
	Declaration
	// Definition is the "(- ... -)" word compiled when the option is active.
	Definition lexer.Span
	Active     bool
	// Minimum is the largest N asked for by "of at least N".
	Minimum int
}

// Uses reports whether the use option with a given name is in force.
func (s *Story) Uses(name string) bool {
	return slices.ContainsFunc(s.UseOptions, func(option *UseOption) bool {
		return option.Active && strings.EqualFold(option.Name, name)
	})
}

// Inclusion is a passage of Inform 6 in the source text.
type Inclusion struct {
	Sentence *sentences.Sentence
	// Code is the "(- ... -)" word.
	Code lexer.Span
	// Replacing is the name given by `replacing "Name"`.
	Replacing string
	// Superseding is set by the old "instead of", which replaces whatever the code defines.
	Superseding bool
	// Kind or Instance is set by "when defining".
	Kind     *kinds.Kind
	Instance *Instance
}
