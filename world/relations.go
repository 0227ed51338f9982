package world

import (
	"nib/kinds"
	"nib/model"
	"nib/problems"
	"nib/sentences"
	"nib/world/spatial"
)

// partnerKey is one term of a relation, on a side that allows it a single partner.
type partnerKey struct {
	relation *model.Relation
	instance *model.Instance
	isRight  bool
}

type partner struct {
	instance *model.Instance
	sentence *sentences.Sentence
}

// linkKinds gives the kinds, where known, of a relationship's missing side and of its targets.
func linkKinds(relationship link) (own, target *kinds.Kind) {
	relation := relationship.sense.Relation
	switch {
	case relation == nil:
		return nil, nil
	case relationship.sense.Reversed:
		return relation.Right, relation.Left
	}
	return relation.Left, relation.Right
}

// relate puts a term into a relationship.
func (a *assertion) relate(one *term, relationship link) {
	if a.denied {
		a.fail(problems.NegatedVerb1, "'%v' says what is not so. Say what is so instead.", a.sentence.Span)
		return
	}
	if relationship.located {
		a.locate(one, relationship.where)
		return
	}
	for _, target := range relationship.targets {
		if target.every {
			a.fail(problems.EveryWrongSide, "'%v' cannot come after the verb here. Start the sentence with it.", target.words)
		}
		if relationship.sense.Property != nil {
			a.assertReversedProperty(target, relationship.sense.Property, one)
			continue
		}
		// A kind stands for new things each time: "Ann and Bob carry a coin".
		target.made = nil
		for _, other := range a.parties(target, relationship.sense.Relation) {
			for _, own := range a.parties(one, relationship.sense.Relation) {
				left, right := own, other
				if relationship.sense.Reversed {
					left, right = other, own
				}
				if relationship.exact && builtinOf(relationship) == model.Containment && isObject(left) && isObject(right) &&
					!right.instance.Kind.Within(a.Story.Known.Backdrop) {
					a.space.Start(left.instance, right.instance)
				}
				a.later(relating, func() { a.assertRelation(relationship, left, right) })
			}
		}
	}
}

// parties turns a term into one term for each thing that it stands for.
func (a *assertion) parties(found *term, relation *model.Relation) []*term {
	if found.head == noHead && found.name.Len() > 0 {
		// The name of a value can be an adjective too.
		a.readName(found)
		found.qualities = nil
	}
	a.standIn(found)
	switch {
	case a.failed:
		return nil
	case found.head == subkindHead || found.head == varyingHead || found.head == noHead:
		a.fail(problems.BadRelation, "'%v' is not something that can be given a place or a relationship.", found.words)
		return nil
	case found.head != kindHead && found.head != instanceHead:
		return []*term{found}
	}
	var list []*term
	for _, instance := range a.realise(found, relation) {
		party := a.spare.newTerm()
		party.head, party.instance, party.variable, party.words = instanceHead, instance, found.variable, found.words
		list = a.spare.lists.Append(list, party)
	}
	return list
}

func (a *assertion) locate(one *term, where model.Whereabouts) {
	switch {
	case a.Story.Known.Room == nil:
		a.fail(problems.NoHere, "There are no places in Basic Inform, so '%v' has no meaning.", a.sentence.Span)
	case one.head == instanceHead && one.instance.Kind.IsObject():
		near := a.topic.subject.instance
		a.later(relating, func() { a.space.Locate(a.divert(one.instance), where, near, a.sentence) })
	case where == model.Everywhere:
		a.fail(problems.ValueEverywhere, "Only a backdrop can be everywhere, and '%v' is not one.", one.words)
	case one.head == nothingHead:
		a.fail(problems.HereFailedOnNothing, "'Nothing' is not a thing, so it cannot be given a place.")
	default:
		a.fail(problems.NonInstanceHere, "Only a thing can be given a place, and '%v' is not one.", one.words)
	}
}

func (a *assertion) assertRelation(relationship link, left, right *term) {
	relation := relationship.sense.Relation
	for _, party := range [...]*term{left, right} {
		party.instance = a.divert(party.instance)
	}
	switch {
	case a.failed:
	case relation.Builtin == model.Mapping:
		a.assertMapping(relation, left, right, relationship.exact)
	case relation.Builtin == model.Provision:
		a.assertProvision(left, right)
	case left.head == nothingHead || right.head == nothingHead:
		if relation.Builtin != model.NotBuiltin {
			a.fail(problems.RelationFailedOnNothing, "'Nothing' is not a thing, so '%v' cannot be made true.", a.sentence.Span)
		}
		a.fail(problems.CantRelateNothing,
			"'Nothing' cannot be related to anything. Things are unrelated unless a sentence says otherwise.")
	case spatial.CanAssert(relation.Builtin):
		a.assertSpatial(relation.Builtin, left, right)
	case relation.Builtin == model.NeverHolding:
		// A verb whose meaning is unknown has this one, and is about to be reported.
		a.later(Completed, func() {
			if !a.Text.Log.HasErrors() {
				a.fail(problems.Unassertable, "The never-holding relation is never true, so '%v' cannot be.", a.sentence.Span)
			}
		})
	case relation.Builtin != model.NotBuiltin:
		a.fail(problems.Unassertable,
			"The %s relation can be tested, but '%v' is too vague for me to make it true.", relation.Name, a.sentence.Span)
	case relation.Form == model.Conditional:
		a.fail(problems.Unassertable2, "The %s relation is defined by a condition, so it cannot be asserted.", relation.Name)
	case relation.Left != nil && relation.Right != nil:
		a.expectKind(left, relation.Left)
		a.expectKind(right, relation.Right)
		a.later(Asserting, func() { a.assertPair(relation, left, right) })
	}
}

// expectKind deduces the kind of an object from its part in a relation. Being
// a thing is left to the end, when it is the default.
func (a *assertion) expectKind(party *term, kind *kinds.Kind) {
	if party.instance != nil && party.instance.Kind.IsObject() && kind.IsObject() && kind != a.Story.Known.Thing {
		a.setKind(party.instance, kind)
	}
}

func (a *assertion) assertMapping(relation *model.Relation, to, from *term, exact bool) {
	switch {
	case from.head == nothingHead:
		a.fail(problems.MapFromNowhere, "A map connection can lead to nowhere, but not from it.")
	case !isObject(from):
		a.fail(problems.MapFromNonroom2, "A map connection must lead from a room or a door, and '%v' is neither.", from.words)
	case !isObject(to) && to.head != nothingHead:
		a.fail(problems.MapToNonobject, "Only rooms and doors can be joined on the map, so '%v' cannot be made true.", a.sentence.Span)
	case relation.Direction != nil:
		a.space.Connect(from.instance, relation.Direction, to.instance, !exact, a.sentence)
	}
}

func isObject(party *term) bool {
	return party.head == instanceHead && party.instance.Kind.IsObject()
}

func (a *assertion) assertSpatial(builtin model.Builtin, holder, held *term) {
	switch {
	case held.head == variableHead:
		a.fail(problems.UndefinedContainment, "'%v' is a variable, so it cannot be given a place before play begins.", held.words)
	case holder.head == variableHead:
		a.fail(problems.UndefinedContainment2, "'%v' is a variable, so nothing can be put there before play begins.", holder.words)
	case !isObject(holder) || !isObject(held):
		a.fail(problems.BadRelation, "Only objects can hold or be held, so '%v' cannot be made true.", a.sentence.Span)
	}
	if a.failed {
		return
	}
	known := a.Story.Known
	if holder.instance == held.instance {
		a.fail(problems.MiseEnAbyme, "'%v' would be inside itself. Perhaps one name is being read as a short form of the other.", held.words)
		return
	}
	if builtin == model.Wearing && held.instance.Kind.Within(known.Room) {
		a.fail(problems.WhenIsARoomNotARoom, "A room is a place, so it cannot be worn.")
		return
	}
	if holder.instance.Kind.Within(known.Region) && builtin != model.Containment &&
		builtin != model.RegionalContainment && builtin != model.Incorporation {
		a.fail(problems.RegionRelation, "A region can only contain rooms, backdrops and other regions.")
		return
	}
	switch builtin {
	case model.Support:
		a.expectKind(holder, known.Supporter)
	case model.Carrying, model.Wearing, model.Possession:
		a.expectKind(holder, known.Person)
	case model.Holding:
		if holder.instance.Kind == a.Kinds.Object || holder.instance.Kind == known.Thing {
			a.expectKind(holder, known.Person)
		}
	case model.RegionalContainment:
		a.expectKind(holder, known.Region)
	case model.RoomContainment:
		a.expectKind(holder, known.Room)
	}
	if wearable := a.library[model.Wearable]; builtin == model.Wearing && wearable != nil {
		a.later(Asserting, func() { a.inferState(subject{instance: held.instance}, wearable, true, certain) })
	}
	if !a.failed {
		a.space.Hold(builtin, holder.instance, held.instance, a.sentence)
	}
}

// assertProvision reads "The lamp provides the property colour".
func (a *assertion) assertProvision(owner, provided *term) {
	name, _ := a.Text.CutPrefix(provided.name, "property")
	property := a.propertyNamed(name)
	if owner.head != instanceHead || property == nil {
		a.fail(problems.BadProvides, "Only a property can be provided, and only by something that can have properties.")
		return
	}
	a.permit(property, subject{instance: owner.instance})
}

// partyValue evaluates one side of a relationship.
func (a *assertion) partyValue(relation *model.Relation, party *term, kind *kinds.Kind, code problems.Code) model.Expression {
	if party.instance == nil {
		return a.Checker.Constant(a.scope(), party.words, kind)
	}
	if a.Kinds.Conforms(party.instance.Kind, kind) != kinds.Always {
		a.fail(code, "The %s relation needs something of the kind '%v' here, but '%v' is of the kind '%v'.",
			relation.Name, kind, subject{instance: party.instance}, party.instance.Kind)
		return nil
	}
	return model.NamedValue(party.instance, party.instance.Kind, party.words)
}

// assertPair relates two values. Where a property stores the relation it is set, and otherwise the pair is listed.
func (a *assertion) assertPair(relation *model.Relation, left, right *term) {
	leftValue := a.partyValue(relation, left, relation.Left, problems.LateLeftTermWrongKind)
	rightValue := a.partyValue(relation, right, relation.Right, problems.LateRightTermWrongKind)
	if leftValue == nil || rightValue == nil {
		return
	}
	form := relation.Form
	symmetric := form == model.SymmetricOneToOne
	if form == model.OneToOne || form == model.VariousToOne || symmetric {
		a.claimPartner(partnerKey{relation, left.instance, false}, right.instance)
	}
	if form == model.OneToOne || form == model.OneToVarious || symmetric {
		a.claimPartner(partnerKey{relation, right.instance, !symmetric}, left.instance)
	}
	owner, value := left.instance, rightValue
	if relation.StoredOnRight {
		owner, value = right.instance, leftValue
	}
	switch {
	case a.failed:
	case relation.Storage == nil || owner == nil || form == model.Equivalence:
		relation.Pairs = append(relation.Pairs, model.Pair{Left: leftValue, Right: rightValue})
	case symmetric && left.instance != nil && right.instance != nil:
		a.inferValue(subject{instance: left.instance}, relation.Storage, rightValue, certain)
		a.inferValue(subject{instance: right.instance}, relation.Storage, leftValue, certain)
	default:
		a.inferValue(subject{instance: owner}, relation.Storage, value, certain)
	}
}

func (a *assertion) claimPartner(key partnerKey, other *model.Instance) {
	if key.instance == nil || other == nil {
		return
	}
	earlier, taken := a.partners[key]
	if !taken || earlier.instance == other {
		a.partners[key] = partner{other, a.sentence}
		return
	}
	const message = "The %s relation allows '%v' only one partner, which cannot be both '%v' and '%v'."
	args := []any{key.relation.Name, subject{instance: key.instance}, subject{instance: earlier.instance}, subject{instance: other}}
	switch {
	case key.relation.Form == model.OneToVarious:
		a.conflict(problems.RelationOtoVContradiction, earlier.sentence, message, args...)
	case key.relation.Form == model.VariousToOne:
		a.conflict(problems.RelationVtoOContradiction, earlier.sentence, message, args...)
	case key.isRight:
		a.conflict(problems.RelationContradiction, earlier.sentence, message, args...)
	default:
		a.conflict(problems.Relation1to1Right, earlier.sentence, message, args...)
	}
}
