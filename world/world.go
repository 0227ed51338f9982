package world

import (
	"slices"

	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/sentences"
	"nib/slab"
	"nib/typecheck"
	"nib/world/spatial"
)

// Reader takes the sentences of some special forms.
type Reader interface {
	// Claim reports whether the sentence is one of the reader's. Sentences are
	// offered in source order, before anything is created. The reader declares
	// at once what affects the wording of others, and queues the rest with Later.
	Claim(sentence *sentences.Sentence) bool
}

// Stage is a point in the building of the world.
type Stage uint8

// The stages, in the order in which they run.
const (
	// Creating runs in source order, as kinds, instances, properties and variables are made.
	Creating Stage = iota
	// relating draws the relationships from which the kinds of objects are deduced.
	relating
	// Naming runs once all names exist and each object has its kind.
	Naming
	// Asserting gives values to properties and variables.
	Asserting
	// Completed runs once the map, the defaults and the order of objects are final.
	Completed
	stageCount
)

// World builds the model of one story.
type World struct {
	Story   *model.Story
	Text    *lexer.Text
	Kinds   *kinds.Table
	Lexicon *readings.Lexicon
	Checker *typecheck.Checker
	// Table finds a table by name, if the lexicon alone cannot.
	Table func(name lexer.Span) *model.Table

	tasks  [stageCount][]task
	spare  spares
	topic  discussion
	space  *spatial.Model
	player *model.Instance

	// records has an entry for each of Story.Instances.
	records     []*record
	kindRecords map[*kinds.Kind]*knowledge
	initials    map[*model.Variable]*initialValue
	plurals     map[lexer.Key][]lexer.Span
	// domains is the kinds to which each property's adjectives apply. Any object can be
	// tested for the property of another, so all kinds of object count as one.
	domains map[*model.Property][]*kinds.Kind
	// announced is the names of properties, noted before they are created.
	announced map[lexer.Key]announcement
	// library has the properties that have roles.
	library [model.RoleCount]*model.Property
	// conditions counts the nameless conditions of each owner, which are numbered.
	conditions map[string]int
	directions map[lexer.Key]*model.Relation
	mappings   map[*model.Instance]*model.Relation
	partners   map[partnerKey]partner
	// meant is the object that the words of a value named when their sentence was reached.
	meant map[lexer.Span]*model.Instance
	// census is taken only if some thing may be a stray.
	census census
	// actionWords is the first word of each action's name.
	actionWords []bool
	// definingTables gives the kind whose instances or subkinds each table defines.
	definingTables map[*model.Table]*term
	assemblies     assemblies
	implications   []implication
	premises       map[*model.Property][]int
}

type task struct {
	sentence *sentences.Sentence
	// run is nil if the task is to read the sentence as an assertion.
	run func()
}

// New returns a world that will fill in the given story.
func New(story *model.Story, lexicon *readings.Lexicon, checker *typecheck.Checker) *World {
	return &World{
		Story:          story,
		Text:           story.Text,
		Kinds:          story.Kinds,
		Lexicon:        lexicon,
		Checker:        checker,
		space:          spatial.New(story),
		kindRecords:    map[*kinds.Kind]*knowledge{},
		initials:       map[*model.Variable]*initialValue{},
		domains:        map[*model.Property][]*kinds.Kind{},
		plurals:        map[lexer.Key][]lexer.Span{},
		announced:      map[lexer.Key]announcement{},
		conditions:     map[string]int{},
		directions:     map[lexer.Key]*model.Relation{},
		mappings:       map[*model.Instance]*model.Relation{},
		meant:          map[lexer.Span]*model.Instance{},
		partners:       map[partnerKey]partner{},
		definingTables: map[*model.Table]*term{},
	}
}

// Later queues work for a stage that has not yet finished.
func (w *World) Later(stage Stage, sentence *sentences.Sentence, run func()) {
	w.tasks[stage] = append(w.tasks[stage], task{sentence, run})
}

func (w *World) takeUp(sentence *sentences.Sentence) {
	if sentence != nil {
		w.Text.Focus = sentence.Span
	}
}

// Build reads every sentence of the outline and completes the model.
func (w *World) Build(readers ...Reader) {
	w.tasks[Creating] = slices.Grow(w.tasks[Creating], len(w.Story.Outline.Sentences))
	for _, sentence := range w.Story.Outline.Sentences {
		w.takeUp(sentence)
		w.classify(sentence, readers)
	}
	w.run(Creating)
	w.run(relating)
	w.deduceKinds()
	w.listInstances(w.Story.Instances)
	w.settleVariableKinds()
	w.run(Naming)
	w.settleVariableKinds()
	w.run(Asserting)
	w.complete()
	w.Lexicon.ShieldLibrary()
	w.run(Completed)
}

func (w *World) classify(sentence *sentences.Sentence, readers []Reader) {
	if w.offer(sentence, readers) {
		return
	}
	if sentence.Sort != sentences.Assertion {
		w.Text.Report(problems.NoSuchVerb, sentence.Span, "I cannot tell what '%v' is meant to declare.", sentence.Span)
		return
	}
	if w.noticePlural(sentence) {
		return
	}
	w.noticeDirection(sentence)
	w.noticeProperty(sentence)
	w.Later(Creating, sentence, nil)
}

// run empties the queue of a stage, to which the tasks themselves may add.
func (w *World) run(stage Stage) {
	for index := 0; index < len(w.tasks[stage]) && !w.Text.Hopeless(); index++ {
		next := w.tasks[stage][index]
		w.takeUp(next.sentence)
		if stage == Creating && next.sentence != nil {
			w.topic.enter(next.sentence)
		}
		if next.run == nil {
			w.in(next.sentence).read()
		} else {
			next.run()
		}
		w.assemble()
	}
	w.tasks[stage] = nil
}

// spares are what the readings of sentences are made from.
type spares struct {
	assertions slab.Of[assertion]
	scopes     slab.Of[model.Scope]
	terms      slab.Of[term]
	lists      slab.Of[*term]
	// dropped is a term that was tried and is not needed, or nil.
	dropped *term
}

// newTerm gives a blank term.
func (s *spares) newTerm() *term {
	made := s.dropped
	if made == nil {
		return s.terms.New()
	}
	*made, s.dropped = term{}, nil
	return made
}
