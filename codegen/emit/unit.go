package emit

import (
	"nib/inter"
	"nib/inter/i6"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/slab"
)

// Unit is one story being turned into one program. Its generators are filled
// in before anything is generated.
type Unit struct {
	*i6.Program
	Story   *model.Story
	Checker Checker
	// Renamed is the new names of the story's own Inform 6 definitions that clash with the run-time's.
	Renamed map[string]string

	// PackedText is the first word of a constant text's handle. There are so many that they share the node.
	PackedText *inter.Node
	// Recalled counts the definitions that were taken from the precompiled library.
	Recalled int

	Data      Data
	Rulebooks Rulebooks
	Grammar   Grammar

	routines map[routineKey]*inter.Node
	// rules and phrases have the routines of those, but for generic phrases.
	rules   model.ByIndex[*model.Rule, *inter.Node]
	phrases model.ByIndex[*model.Phrase, *inter.Node]
	texts   map[string]*inter.Node
	actions []*inter.Node
	// inflecting has the routines of verbs and adjectives in adaptive text.
	inflecting map[model.Entity]*inter.Node
	responses  map[*model.Text]*textRoutine
	// firstWordings has the texts that the responses start with.
	firstWordings model.ByIndex[*model.Response, *textRoutine]
	templates     model.ByIndex[*model.Phrase, *template]
	counters      map[string]*counter
	states        map[lexer.Span]string
	history       history
	// callings is the size of the array through which helpers hand back locals.
	callings      int
	textRoutines  slab.Of[textRoutine]
	sites         slab.Of[site]
	spareRoutines slab.Of[Routine]
	// ownNames is those in the Inform 6 that the story supplies, and showsWording is set if that may suppress substitutions.
	ownNames     map[string]bool
	showsWording bool
	// foreignProperties is those that the story's own Inform 6 has been given.
	foreignProperties []*model.Property
	// The chosen table and row behave as two locals of every routine.
	chosenTable, chosenRow *model.Local
	phraseOptions          *model.Local
	// At most one of these is set.
	recording *Recording
	replay    *replay
}

// Checker checks definitions on demand. Each method gives nil after a problem.
type Checker interface {
	RuleBody(rule *model.Rule) *model.Body
	PhraseBody(phrase *model.Phrase, bindings *kinds.Bindings) *model.Body
	MeaningBody(meaning *model.Meaning) *model.Body
	RelationBody(relation *model.Relation) *model.Body
	// TemplateKind reads a kind, which may mention the variables of a phrase.
	TemplateKind(words lexer.Span, phrase *model.Phrase) *kinds.Kind
	// Escape reads the words inside "(+ +)". A kind comes back as a KindName,
	// and a condition as a Condition.
	Escape(words lexer.Span) model.Expression
}

// KindRoutine names one of the routines that a kind has.
type KindRoutine uint8

// The routines of a kind.
const (
	SayRoutine KindRoutine = iota
	CompareRoutine
	NextRoutine
	PreviousRoutine
	RangerRoutine
)

// Data generates kinds, objects, properties, variables, tables and relations.
// Each method gives a constant, or a place where it says so.
type Data interface {
	// Entity is the value of an Instance, Table, Column, Property (its
	// record), Relation, UseOption or Equation.
	Entity(entity model.Entity) *inter.Node
	// Kind is the full id of a kind, and WeakKind that of its constructor.
	Kind(kind *kinds.Kind) *inter.Node
	WeakKind(kind *kinds.Kind) *inter.Node
	// Class is the class of a kind of object.
	Class(kind *kinds.Kind) *inter.Node
	// Default is the default value; for a heap kind, a constant that is shared.
	Default(kind *kinds.Kind) *inter.Node
	// Domain is a table array of all the values in order, or nil if the kind
	// cannot be repeated through.
	Domain(kind *kinds.Kind) *inter.Node
	KindRoutine(kind *kinds.Kind, routine KindRoutine) *inter.Node
	// Global is the place of a global variable, or the value of a named constant.
	Global(variable *model.Variable) *inter.Node
	// Storage is the Inform 6 property or attribute in which objects keep a
	// stored property, or nil if no object has it.
	Storage(property *model.Property) (storage *inter.Node, isAttribute bool)
	// List is a constant list or combination of the given kind, in a handle
	// of its own. Its entries come from Unit.Constant.
	List(list *model.List, kind *kinds.Kind) *inter.Node
}

// Rulebooks generates rulebooks, activities, shared variables and responses.
type Rulebooks interface {
	// Entity is the value of a Rulebook, Activity, Outcome or Response.
	Entity(entity model.Entity) *inter.Node
	// Shared is the place of a shared variable.
	Shared(variable *model.Variable) *inter.Node
	// Variables is the array that holds a set of shared variables, or 0 if it is empty.
	Variables(set *model.VariableSet) *inter.Node
}

// Grammar generates the routines that parse the player's words.
type Grammar interface {
	// Topic is the routine that matches a topic.
	Topic(topic *model.Topic) *inter.Node
}

// NewUnit prepares to generate a story into a program.
func NewUnit(story *model.Story, checker Checker, program *i6.Program) *Unit {
	unit := &Unit{
		Program:    program,
		Story:      story,
		Checker:    checker,
		PackedText: program.Name("PACKED_TEXT_STORAGE"),
		ownNames:   gatherOwnNames(story),
		routines:   map[routineKey]*inter.Node{},
		texts:      map[string]*inter.Node{},
		inflecting: map[model.Entity]*inter.Node{},
		responses:  map[*model.Text]*textRoutine{},

		counters:      map[string]*counter{},
		states:        map[lexer.Span]string{},
		chosenTable:   &model.Local{Kind: story.Kinds.TableName},
		chosenRow:     &model.Local{Kind: story.Kinds.Number},
		phraseOptions: &model.Local{Kind: story.Kinds.Number},
	}
	unit.showsWording = unit.OwnCodeMentions("suppress_text_substitution")
	program.Inform7 = unit.escapeInInclusion
	unit.declareHistory()
	unit.declareForeignProperties()
	unit.DeferLate("Callings", func() *inter.Definition {
		return inter.BlankArray("Callings", inter.WordArray, unit.Number(unit.callings+1))
	})
	return unit
}

// Entity gives the value of anything that has a name.
func (u *Unit) Entity(entity model.Entity) *inter.Node {
	u.note(request{question: askEntity, entity: entity})
	switch named := entity.(type) {
	case *model.Rule:
		return u.Rule(named)
	case *model.Phrase:
		return u.phraseValue(named, nil)
	case *model.Rulebook, *model.Activity, *model.Outcome, *model.Response:
		return u.Rulebooks.Entity(entity)
	case *model.Verb:
		return u.verb(named)
	case *model.Action:
		return u.actions[named.Index]
	}
	return u.Data.Entity(entity)
}

// Variable gives the place of a global or shared variable.
func (u *Unit) Variable(variable *model.Variable) *inter.Node {
	if variable.Identifier == "" {
		u.note(request{question: askVariable, entity: variable})
	}
	if variable.Set != nil && variable.Identifier == "" {
		return u.Rulebooks.Shared(variable)
	}
	if variable.Set != nil {
		return u.Name(variable.Identifier)
	}
	return u.Data.Global(variable)
}
