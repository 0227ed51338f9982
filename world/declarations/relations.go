package declarations

import (
	"nib/features"
	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/world"
)

func (r *Reader) declareBuiltinRelations() {
	value, number := r.kinds.Value, r.kinds.ArithmeticValue
	r.declareBuiltin(model.Equality, "equality", value, value)
	r.declareBuiltin(model.Universal, "universal", r.kinds.Construct(kinds.Relation, value, value), value)
	r.declareBuiltin(model.VerbMeaning, "meaning", r.kinds.Verb, r.kinds.Construct(kinds.Relation, value, value))
	r.declareBuiltin(model.NeverHolding, "never-holding", value, value)
	r.declareBuiltin(model.Provision, "provision", value, r.kinds.Construct(kinds.Property, value))
	r.declareBuiltin(model.GreaterThan, "numerically-greater-than", number, number)
	r.declareBuiltin(model.LessThan, "numerically-less-than", number, number)
	r.declareBuiltin(model.AtLeast, "numerically-greater-than-or-equal-to", number, number)
	r.declareBuiltin(model.AtMost, "numerically-less-than-or-equal-to", number, number)
	object, known := &r.kinds.Object, &r.story.Known
	r.declareSpatial(model.Possession, "possession", &known.Person, &known.Thing)
	if r.story.Settings.Basic {
		return
	}
	r.declareSpatial(model.Containment, "containment", object, object)
	r.declareSpatial(model.Support, "support", &known.Supporter, &known.Thing)
	r.declareSpatial(model.Incorporation, "incorporation", &known.Thing, &known.Thing)
	r.declareSpatial(model.Enclosure, "enclosure", object, object)
	r.declareSpatial(model.Carrying, "carrying", &known.Person, &known.Thing)
	r.declareSpatial(model.Holding, "holding", &known.Person, &known.Thing)
	r.declareSpatial(model.Wearing, "wearing", &known.Person, &known.Thing)
	r.declareSpatial(model.Visibility, "visibility", &known.Thing, &known.Thing)
	r.declareSpatial(model.Touchability, "touchability", &known.Thing, &known.Thing)
	r.declareSpatial(model.Concealment, "concealment", &known.Thing, &known.Thing)
	r.declareSpatial(model.RoomContainment, "room-containment", &known.Room, &known.Thing)
	r.declareSpatial(model.Adjacency, "adjacency", &known.Room, &known.Room)
	r.declareSpatial(model.RegionalContainment, "regional-containment", &known.Region, object)
}

func (r *Reader) declareBuiltin(builtin model.Builtin, name string, left, right *kinds.Kind) *model.Relation {
	relation := &model.Relation{Declaration: model.Declaration{Name: name}, Builtin: builtin, Left: left, Right: right}
	r.lexicon.Declare(r.story.AddRelation(relation))
	return relation
}

// declareSpatial makes a relation between objects, and narrows it once the library has declared its kinds.
func (r *Reader) declareSpatial(builtin model.Builtin, name string, left, right **kinds.Kind) {
	relation := r.declareBuiltin(builtin, name, r.kinds.Object, r.kinds.Object)
	r.world.Later(world.Naming, nil, func() {
		if *left != nil && *right != nil {
			relation.Left = *left
			relation.Right = *right
		}
	})
}

// A term is one side of a new relation.
type term struct {
	one, various bool
	// mutual is set for "each other".
	mutual       bool
	kind, called lexer.Span
}

// term: ("one" | "various")? kind ("(called" name ")")?
func (r *Reader) readTerm(span lexer.Span) term {
	var read term
	if before, inside, found := r.text.CutBracketed(span); found && r.text.Is(inside.Start, "called") {
		span = before
		read.called = r.text.StripArticle(inside.Drop(1))
	}
	span, read.one = r.text.CutPrefix(span, "one")
	read.kind, read.various = r.text.CutPrefix(span, "various")
	if r.text.Is(read.kind.Start, "the") {
		r.text.LenientFor(leniencies.DefiniteDeclaration, read.kind.Take(1), "a")
	}
	read.mutual = r.text.Says(read.kind, "each other")
	return read
}

// implyNumber settles a side that says neither "one" nor "various". It is one if it has a name or if the other side is
// various, so "relates people to rooms" gives each person one room.
func (t *term) implyNumber(other term) {
	if !t.one && !t.various {
		t.one = !t.called.Empty() || other.various
		t.various = !t.one
	}
}

// cutSides divides at "to", passing over the one in a kind such as "relation of numbers to texts".
func (r *Reader) cutSides(span lexer.Span) (left, right lexer.Span, found bool) {
	terms, _, _ := r.text.Cut(span, "when")
	for index := range r.text.Outside(terms.DropLast(1)) {
		if r.text.Is(index, "to") && r.text.IsAny(index+1, "one", "various", "each", "another") {
			return span.Before(index), span.After(index), true
		}
	}
	return r.text.Cut(span, "to")
}

// relation: name "relates" term "to" term ("in groups" | "when" condition | "with" speed "route-finding")?
func (r *Reader) claimRelation(c clause) bool {
	name := r.text.StripArticle(c.subject)
	if _, isUse := r.relationNamed(name); isUse && r.text.Is(name.Last(), "relation") {
		return false
	}
	leftWords, rest, found := r.cutSides(c.object)
	if !found || leftWords.Empty() || rest.Empty() {
		return false
	}
	if earlier, exists := readings.Find[*model.Relation](r.lexicon, name); exists {
		noteEarlier(r.text.Report(problems.RelationExists, c.Span, "There is already a relation called '%v'.", name), earlier.Sentence)
		return true
	}
	if name.Len() > longestName-4 {
		r.text.Report(problems.RelationNameTooLong, c.Span, "'%v' is too long to be the name of a relation.", name)
		return true
	}
	relation := &model.Relation{Declaration: r.declaration(name, c.Sentence), Left: r.kinds.Object, Right: r.kinds.Object}
	r.lexicon.Declare(r.story.AddRelation(relation))
	rest, relation.Condition, _ = r.text.Cut(rest, "when")
	rest, relation.FastRoutes = r.text.CutSuffix(rest, "with fast route-finding")
	rest, _ = r.text.CutSuffix(rest, "with slow route-finding")
	rest, grouped := r.text.CutSuffix(rest, "in groups")
	left, right := r.readTerm(leftWords), r.readTerm(rest)
	if relation.Condition.Empty() && !right.mutual {
		left.implyNumber(right)
		right.implyNumber(left)
	}
	relation.Form = r.relationForm(relation, left, right, grouped)
	switch relation.Form {
	case model.SymmetricOneToOne, model.SymmetricVarious, model.Equivalence:
		right.kind = left.kind
	case model.Conditional:
		relation.LeftName = left.called
		relation.RightName = right.called
	}
	if relation.Form == model.VariousToVarious && r.text.IsAny(rest.Last(), "values", "objects") && rest.Len() == 2 {
		r.text.Report(problems.RangeOverlyBroad, c.Span, "A various-to-various relation keeps a place for every pair, "+
			"so it cannot range over all %v. Name a narrower kind, such as things.", rest.Drop(1))
		return true
	}
	if r.checkTerms(relation, left, right) {
		r.world.Later(world.Completed, c.Sentence, func() { r.checkRelationSize(relation) })
		r.withKinds(c.Sentence, func() bool { return r.completeRelation(relation, left, right) }, func() {
			r.text.Report(problems.RelatedKindsUnknown, c.Span,
				"A relation joins two kinds, but '%v' and '%v' are not both the names of kinds.%v",
				left.kind, right.kind, r.lexicon.Guess(left.kind, right.kind))
		})
	}
	return true
}

func (r *Reader) relationForm(relation *model.Relation, left, right term, grouped bool) model.RelationForm {
	switch {
	case !relation.Condition.Empty():
		return model.Conditional
	case grouped:
		return model.Equivalence
	case r.text.Says(right.kind, "another"):
		return model.SymmetricOneToOne
	case right.mutual:
		return model.SymmetricVarious
	case left.one && right.one:
		return model.OneToOne
	case left.one:
		return model.OneToVarious
	case right.one:
		return model.VariousToOne
	}
	return model.VariousToVarious
}

func (r *Reader) checkTerms(relation *model.Relation, left, right term) bool {
	where, form := relation.Sentence.Span, relation.Form
	single := form == model.SymmetricOneToOne || form == model.Conditional
	switch {
	case form == model.Conditional && (left.one || left.various || right.one || right.various):
		r.text.Report(problems.OneOrVariousWithWhen, where,
			"A relation defined by 'when' holds wherever its condition does, so it cannot also say 'one' or 'various'.")
	case left.one && right.mutual && !r.story.Allows(features.OneToEachOther):
		r.text.Report(problems.BothOneAndMany, where, "'One' and 'each other' disagree about how many are related. Write 'one ... to "+
			"another', or leave out the 'one'.")
	case !left.called.Empty() && !left.one && !single:
		r.text.Report(problems.CantCallLeft, where, "The left side may be several things, so it cannot be called '%v'.", left.called)
	case !right.called.Empty() && !right.one && !single:
		r.text.Report(problems.CantCallRight, where, "The right side may be several things, so it cannot be called '%v'.", right.called)
	case !left.called.Empty() && !right.called.Empty() && form != model.Conditional:
		r.text.Report(problems.CantCallBoth, where, "Only one side of a relation can be given a name with 'called'.")
	case form == model.OneToOne && !right.called.Empty() && !r.story.Allows(features.CalledOnRight):
		r.text.Report(problems.OneToOneMiscalled, where, "Only the left side of a one-to-one relation can be given a name with 'called'.")
	case relation.FastRoutes && (left.one || right.one || form == model.Conditional || form == model.Equivalence):
		r.text.Report(problems.FRFUnavailable, where, "Fast route-finding is only for relations of various things to various things.")
	default:
		return true
	}
	return false
}

// completeRelation gives a relation its kinds and its storage, unless the kinds are not yet known.
func (r *Reader) completeRelation(relation *model.Relation, left, right term) bool {
	leftKind, rightKind := r.kindNamed(left.kind), r.kindNamed(right.kind)
	if r.text.IsAny(right.kind.Start, "another", "each") && rightKind == nil {
		rightKind = leftKind
	}
	if leftKind == nil || rightKind == nil {
		return false
	}
	relation.Left = leftKind
	relation.Right = rightKind
	switch relation.Form {
	case model.OneToVarious:
		relation.StoredOnRight = true
	case model.OneToOne:
		relation.StoredOnRight = right.called.Empty()
	case model.VariousToOne, model.SymmetricOneToOne:
	default:
		return true
	}
	owner, partner := leftKind, rightKind
	if relation.StoredOnRight {
		owner, partner = partner, owner
	}
	r.storeRelation(relation, left.called.Union(right.called), owner, partner)
	return true
}

func (r *Reader) storeRelation(relation *model.Relation, called lexer.Span, owner, partner *kinds.Kind) {
	where := relation.Sentence.Span
	named := func(kind *kinds.Kind) bool {
		return kind.IsObject() || kind.IsEnumerated() || r.kinds.IsUndecided(kind)
	}
	property, exists := readings.Find[*model.Property](r.lexicon, called)
	switch {
	case called.Empty() && (!named(owner) || !named(partner)):
		return
	case !named(owner):
		r.text.Report(problems.RelNotStoredInProperty, where,
			"'%v' would be a property, but %s cannot have properties.", called, owner.PluralString())
		return
	case exists && (property.EitherOr || property.Kind != nil && r.kinds.Conforms(partner, property.Kind) == kinds.Never):
		r.text.Report(problems.BadKOVForRelationProperty, where,
			"The property '%v' already exists, and cannot hold %s.", called, partner.PluralString())
		return
	case !exists:
		// The partner may be "nothing", which is of no narrower kind than object.
		property = r.world.NewValueProperty(called, r.kinds.Weaken(partner), relation.Sentence)
	}
	property.Relation = relation
	relation.Storage = property
	r.world.Permit(property, owner)
}

// relationNamed finds a relation by its name, with or without the word "relation".
func (r *Reader) relationNamed(span lexer.Span) (*model.Relation, bool) {
	bare, _ := r.text.CutSuffix(span, "relation")
	if relation, found := readings.Find[*model.Relation](r.lexicon, bare); found {
		return relation, true
	}
	return readings.Find[*model.Relation](r.lexicon, span)
}

// mostPairs bounds a various-to-various relation, which keeps a bit for every pair that it could relate.
const mostPairs = 1_000_000_000

func (r *Reader) checkRelationSize(relation *model.Relation) {
	if relation.Form != model.VariousToVarious && relation.Form != model.SymmetricVarious {
		return
	}
	left, right := len(r.story.Facts(relation.Left).Instances), len(r.story.Facts(relation.Right).Instances)
	if int64(left)*int64(right) > mostPairs {
		r.text.Report(problems.RelationTooLarge, relation.Sentence.Span,
			"This relation would keep a place for each of %d times %d pairs, which is too many. Name narrower kinds.", left, right)
	}
}
