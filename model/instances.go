package model

import (
	"nib/kinds"
	"nib/lexer"
	"nib/sentences"
)

// Instance is an object, or a named value of an enumerated kind.
type Instance struct {
	Declaration
	Kind *kinds.Kind
	// Number counts from 1: in order of creation within an enumerated kind,
	// and in object order for an object.
	Number int
	// Values is the properties given to this instance, beyond its kind's.
	Values []PropertyValue
	// Provides is the properties that this instance has and its kind has not.
	Provides []*Property

	// NamedBySource is set if the printed name is just the words that created the object.
	NamedBySource bool

	Place Place
	// Scene is set for a scene.
	Scene *Scene
	// Resource is set for a figure, a sound or an external file.
	Resource *Resource
}

// Place is where an object stands at the start of play.
type Place struct {
	// Holder is the parent in the object tree, or the whole for a part. It is
	// nil for rooms, regions, two-sided doors and most backdrops.
	Holder       *Instance
	IsPart, Worn bool
	// Contents and Parts are in order of creation.
	Contents, Parts []*Instance
	// Region is the region that directly holds a room or a region.
	Region *Instance
	// FoundIn is the rooms and regions of a backdrop, and any things whose rooms it shares.
	FoundIn    []*Instance
	Everywhere bool
	// Exits is the map connections of a room.
	Exits []Exit
	// Sides is the one or two rooms of a door, front first, each with the
	// direction that leads from that room into the door.
	Sides []Exit
}

// Exit joins a direction to a room or a door.
type Exit struct {
	Direction, To *Instance
}

// Scene is how a scene begins and ends.
type Scene struct {
	// Ends has the beginning at 0, the plain end at 1, and then named ends.
	Ends []*SceneEnd
}

// SceneEnd is one beginning or ending of a scene.
type SceneEnd struct {
	Name     string
	Rulebook *Rulebook
	// WithPlay is set by "begins when play begins".
	WithPlay bool
	// When is the condition that triggers it, checked in Scope.
	When  Proposition
	Scope *Scope
	// Anchors are the ends of other scenes that trigger it.
	Anchors []SceneAnchor
}

// SceneAnchor names one end of a scene.
type SceneAnchor struct {
	Scene *Instance
	End   int
}

// Resource is a file that a story displays, plays, reads or writes.
type Resource struct {
	File, Description string
	// ID is the number of a figure or sound in a blorb.
	ID     int
	Binary bool
	// Owner is the IFID of the project that owns an external file: empty for
	// this one, and "*" for any other.
	Owner string
}

// KindFacts is what assertions have said about a base kind.
type KindFacts struct {
	// Sentence declared the kind.
	Sentence *sentences.Sentence
	// Instances is every instance of the kind or its subkinds: in object
	// order for objects, else in order of creation.
	Instances []*Instance
	// Values is the usual or certain values of properties, not counting
	// those inherited.
	Values []PropertyValue
	// Provides is the properties permitted to this kind, not counting those inherited.
	Provides []*Property
	// Property is the property with the same name as the kind, if there is one.
	Property *Property
	// Notations is the ways to write a unit.
	Notations []*Notation
	// Specification is the quoted text that describes the kind in an index, if any.
	Specification lexer.Span
}

// Facts returns what is known of a kind.
func (s *Story) Facts(kind *kinds.Kind) *KindFacts {
	facts := s.facts[kind]
	if facts == nil {
		if facts = new(KindFacts); !s.frozen {
			s.facts[kind] = facts
		}
	}
	return facts
}

// Freeze marks the end of the assertions. From then on, asking about a kind changes nothing.
func (s *Story) Freeze() {
	for _, kind := range s.Kinds.All {
		if len(kind.Terms) == 0 {
			s.Facts(kind)
		}
	}
	s.frozen = true
}

// Frozen reports whether Freeze has been called.
func (s *Story) Frozen() bool { return s.frozen }

// Property is an either/or or value property.
type Property struct {
	Declaration
	EitherOr bool
	// Kind is what a value property holds, and truth state for an either/or one.
	Kind *kinds.Kind
	// Negation is the antonym of an either/or property. Of such a pair, only
	// the one that is not Negated is stored.
	Negation *Property
	Negated  bool
	// OwnerKinds and Owners are what may have the property.
	OwnerKinds []*kinds.Kind
	Owners     []*Instance
	// Condition is set if it was made from three or more alternatives.
	Condition bool
	// Relation is set if the property stores one side of a relation.
	Relation *Relation
}

// Stored returns the property that holds p's state, and whether p being true
// means that that one is.
func (p *Property) Stored() (*Property, bool) {
	if p.Negated {
		return p.Negation, false
	}
	return p, true
}

// PropertyValue is the initial state of a property. An either/or property is
// always the stored one of its pair, and uses Holds in place of Value.
type PropertyValue struct {
	Property *Property
	Value    Expression
	Holds    bool
}

// Variable is a global variable, a named constant or a shared variable.
type Variable struct {
	Declaration
	Kind *kinds.Kind
	// Initial is nil for the kind's default value.
	Initial  Expression
	Constant bool
	// Set owns a shared variable, whose Index is then its place in the set.
	Set *VariableSet
	// MatchedAs is the words that introduce an action variable in a pattern.
	MatchedAs lexer.Span
}

// VariableSet is the variables of one rulebook, activity or action.
type VariableSet struct {
	// Index is the set's place in Story.VariableSets.
	Index     int
	Owner     Entity
	Variables []*Variable
}

// NewVariableSet adds an empty set of variables for owner.
func (s *Story) NewVariableSet(owner Entity) *VariableSet {
	set := &VariableSet{Index: len(s.VariableSets), Owner: owner}
	s.VariableSets = append(s.VariableSets, set)
	return set
}
