package model

import (
	"nib/english"
	"nib/kinds"
	"nib/lexer"
)

// Builtin names a relation that the compiler provides.
type Builtin uint8

// The built-in relations. In the spatial ones the holder is the left term.
const (
	NotBuiltin Builtin = iota
	Equality
	Provision
	GreaterThan
	LessThan
	AtLeast
	AtMost
	Universal
	VerbMeaning
	NeverHolding
	Possession
	Containment
	Support
	Incorporation
	Enclosure
	Carrying
	Holding
	Wearing
	Visibility
	Touchability
	Concealment
	RoomContainment
	Adjacency
	RegionalContainment
	// Mapping holds when Left is what lies in the relation's Direction from Right.
	Mapping
	BuiltinCount
)

// RelationForm says how many partners each side may have.
type RelationForm uint8

// The forms of relation.
const (
	Implicit RelationForm = iota // built in
	OneToOne
	OneToVarious
	VariousToOne
	VariousToVarious
	SymmetricOneToOne
	SymmetricVarious
	Equivalence
	Conditional // "relates A to B when ..."
)

// Relation is a binary relation. Its Name lacks the word "relation".
type Relation struct {
	Declaration
	Builtin     Builtin
	Form        RelationForm
	Left, Right *kinds.Kind
	// Direction is set for a Mapping relation.
	Direction *Instance
	// Storage is the property that holds the single partner, where there is
	// one and its owner can have properties. It belongs to the right term of a
	// OneToVarious or OneToOne relation if StoredOnRight, else to the left.
	Storage       *Property
	StoredOnRight bool
	// LeftName, RightName and Condition define a Conditional relation.
	LeftName, RightName, Condition lexer.Span
	FastRoutes                     bool
	// Pairs hold at the start of play.
	Pairs []Pair
}

// Pair is two related constants.
type Pair struct {
	Left, Right Expression
}

// AddRelation adds a relation to the story.
func (s *Story) AddRelation(relation *Relation) *Relation {
	if relation.Builtin != NotBuiltin && relation.Builtin != Mapping {
		s.Known.builtin[relation.Builtin] = relation
	}
	return Add(&s.Relations, relation)
}

// Relation returns a built-in relation, or nil if this story has none such.
func (s *Story) Relation(builtin Builtin) *Relation { return s.Known.builtin[builtin] }

// VerbSense is what a verb or preposition means: a relation, or that the
// subject's Property equals the object. It is zero for a verb that is only said.
type VerbSense struct {
	Relation *Relation
	// Reversed makes the subject the relation's right term.
	Reversed bool
	Property *Property
}

// Verb is a verb that can be conjugated. Its Name is the infinitive, without "to".
type Verb struct {
	Declaration
	Conjugation *english.Conjugation
	Sense       VerbSense
}
