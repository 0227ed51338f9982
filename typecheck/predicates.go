package typecheck

import (
	"slices"

	"nib/english"
	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/logic"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// clause is a verb and the words of its object.
type clause struct {
	use           readings.VerbUse
	object, whole lexer.Span
	// main is set unless the clause is a relative one.
	main bool
	// asserting is set after "now".
	asserting bool
	// byProperty lets "the ball is 10kg" be about the ball's weight.
	byProperty bool
}

// negate applies the "not" of a main verb in the present tense. In other tenses
// it goes outside the history, and in a relative clause the caller applies it.
func (p clause) negate(holds model.Proposition) model.Proposition {
	if holds != nil && p.main && p.use.Negated && p.use.Tense == english.Present {
		return logic.Negate(holds)
	}
	return holds
}

func (p clause) means(builtin model.Builtin) bool {
	return p.use.Sense.Relation != nil && p.use.Sense.Relation.Builtin == builtin
}

// predicate applies a clause to the first of the possible subjects that it makes sense for.
func (c *Checker) predicate(subjects []model.Expression, parts clause) (model.Proposition, *Fault) {
	var fault *Fault
	for {
		for _, subject := range subjects {
			if len(subjects) > 1 && (isNothing(subject) || c.lacksOwner(subject, parts) && c.namedKind(subject.Span()) != nil) {
				// "The colour is blue" says that some colour is, even if things have a colour.
				continue
			}
			holds, failure := c.predicateOf(subject, parts)
			if holds != nil && c.lacksOwner(subject, parts) {
				// Inform compares the property itself, and not anything's value of it.
				return parts.negate(c.atom(model.NeverHolding, subject, subject, parts.whole)), nil
			}
			if holds != nil {
				return holds, nil
			}
			fault = first(fault, failure)
		}
		if fault == nil || parts.byProperty || !parts.means(model.Equality) {
			return nil, fault
		}
		parts.byProperty = true
	}
}

func (c *Checker) predicateOf(subject model.Expression, parts clause) (model.Proposition, *Fault) {
	if description, ok := subject.(*model.Description); ok {
		subject = c.suited(description, parts.use.Sense, !parts.use.Sense.Reversed)
	}
	return c.quantify(subject, parts.whole, func(term model.Expression) (model.Proposition, *Fault) {
		holds, fault := c.complete(term, parts)
		return parts.negate(holds), fault
	})
}

// quantify says something of a value, or of however many values a description asks for.
func (e *Environment) quantify(
	phrase model.Expression, at lexer.Span, about func(model.Expression) (model.Proposition, *Fault),
) (model.Proposition, *Fault) {
	description, ok := phrase.(*model.Description)
	if !ok {
		return about(phrase)
	}
	if description.Value != nil {
		holds, fault := about(description.Value)
		if holds == nil {
			return nil, fault
		}
		return logic.OrTrue(logic.Conjoin(logic.Substitute(description.Holds, description.Variable, description.Value), holds)), nil
	}
	holds, fault := about(description.Variable)
	if holds == nil {
		return nil, fault
	}
	if kind := description.Variable.Of; len(kind.Terms) > 0 && !isRelated(holds) {
		return nil, faultf(problems.BadRepeatDomain, at,
			"To test '%v' I would have to try all possible %s, and there is no end to those.",
			at, kind.PluralString())
	}
	return &model.Quantified{
		Quantifier: description.Quantifier, Count: description.Count, Variable: description.Variable,
		Domain: description.Holds, Body: logic.Conjoin(holds), At: at,
	}, nil
}

// isRelated reports whether a proposition is a stored relation, whose pairs can be looked through.
func isRelated(holds model.Proposition) bool {
	related, ok := holds.(*model.Relates)
	return ok && (related.Relation.Builtin == model.NotBuiltin || related.Relation.Builtin == model.Universal)
}

// suited lets adjectives without a noun range over whatever one side of a relation does, and likewise
// "something" and "nothing" where that is not things.
func (e *Environment) suited(description *model.Description, sense readings.Sense, left bool) *model.Description {
	relation := sense.Relation
	if relation == nil {
		return e.withNoun(description, e.kinds.Value)
	}
	side := relation.Right
	if left {
		side = relation.Left
	}
	if e.familyOf(description) != readings.Things {
		return e.withNoun(description, side)
	}
	switch relation.Builtin {
	case model.NotBuiltin:
		if side.IsDefinite() && e.kinds.Conforms(description.Variable.Of, side) == kinds.Never {
			return e.ofKind(description, side)
		}
	case model.Adjacency, model.Mapping, model.Containment, model.Enclosure:
		// What is in a room is not "in something", yet neither is it "in nothing".
		if description.Quantifier == model.None && description.Holds == nil && (left || relation.Builtin == model.Mapping) {
			return e.ofKind(description, e.kinds.Object)
		}
	}
	return description
}

// complete reads the object of a clause, and relates the subject's term to it.
func (c *Checker) complete(subject model.Expression, parts clause) (model.Proposition, *Fault) {
	if parts.means(model.Universal) {
		return c.universal(subject, parts)
	}
	equality := parts.means(model.Equality)
	if equality && !parts.asserting && subject.Kind() == c.kinds.Action {
		if pattern := c.actionPattern(parts.object); pattern != nil {
			return &model.ActionFits{Action: subject, Pattern: pattern}, nil
		}
	}
	objects := c.termsOf(parts.object, parts.asserting && !equality)
	if equality && len(objects.values) > 1 && isBareProperty(objects.values[0]) {
		// In "3 is size", an adjective of that name comes ahead of the property of whatever is being described.
		objects.values = append(slices.Clone(objects.values[1:]), objects.values[0])
	}
	var fault *Fault
	for _, object := range objects.values {
		description, isDescription := object.(*model.Description)
		var holds model.Proposition
		var failure *Fault
		switch {
		case isDescription && equality:
			holds, failure = c.fitsDescription(subject, description, parts)
		case isNothing(object) && !equality && parts.use.Sense.Property == nil:
			continue
		case isDescription:
			holds, failure = c.relateToEach(subject, c.suited(description, parts.use.Sense, parts.use.Sense.Reversed), parts)
		default:
			holds, failure = c.relate(subject, object, parts)
			if holds != nil && isBareProperty(object) && !c.Tolerates(leniencies.OwnerlessObject, parts.object) {
				continue
			}
		}
		if holds != nil {
			return holds, nil
		}
		// An adjective or a kind is a likelier meaning than a property of the same name.
		if isDescription && failure != nil && isAside(objects.values[0]) {
			fault = nil
		}
		fault = first(fault, failure)
	}
	// A variable hides an adjective of the same name only where it makes sense itself.
	if equality && fault != nil {
		if adjectives := c.nounless(parts.object); adjectives != nil {
			if holds, _ := c.fitsDescription(subject, adjectives, parts); holds != nil &&
				(len(objects.values) == 0 || !isVariable(objects.values[0]) || c.Tolerates(leniencies.AdjectiveBehindVariable, parts.object)) {
				return holds, nil
			}
		}
	}
	if equality && subject.Kind().IsObject() && c.text.Says(parts.object, "here") {
		return &model.Located{Term: subject, Where: model.Here}, nil
	}
	return nil, first(fault, objects.fault)
}

func (c *Checker) relateToEach(subject model.Expression, objects *model.Description, parts clause) (model.Proposition, *Fault) {
	sense := parts.use.Sense
	if sense.Reversed && sense.Relation != nil && sense.Relation.Builtin == model.Containment && subject.Kind().IsObject() &&
		objects.Quantifier == model.All && objects.Holds == nil && objects.Variable.Of == c.Story.Known.Room {
		if _, bound := subject.(*model.Bound); !bound {
			return &model.Located{Term: subject, Where: model.Everywhere}, nil
		}
	}
	return c.quantify(objects, parts.whole, func(object model.Expression) (model.Proposition, *Fault) {
		return c.relate(subject, object, parts)
	})
}

// fitsDescription reads "term is description", which needs no loop.
func (c *Checker) fitsDescription(term model.Expression, description *model.Description, parts clause) (model.Proposition, *Fault) {
	if c.familyOf(description) == readings.Places {
		if !term.Kind().IsObject() {
			code := problems.NowhereMisapplied
			if description.Quantifier == model.All {
				code = problems.EverywhereMisapplied
			}
			return nil, faultf(code, parts.whole,
				"'%v' is %v, and only an object can be in a place.", term.Span(), aKind{term.Kind()})
		}
		if holds := c.whereabouts(term, description, parts); holds != nil {
			return holds, nil
		}
	}
	if description.Quantifier != model.Exists && description.Quantifier != model.None {
		return c.relateToEach(term, description, parts)
	}
	var identity model.Proposition
	var fault *Fault
	kind := description.Variable.Of
	switch {
	case description.Value != nil:
		identity, fault = c.relate(term, description.Value, parts)
	case c.isNounless(description):
		fault = c.misapplied(description, term.Kind())
	case isListing(description):
		fault = c.unlistable(term, kind, parts)
	case !c.akin(term.Kind(), kind) || c.kinds.Casts(term.Kind(), kind):
		fault = faultf(problems.TypeCheckKind, parts.whole,
			"'%v' is %v, so it can never be %v.", term.Span(), aKind{term.Kind()}, aKind{kind})
	case kind.IsObject():
		identity = &model.IsKind{Term: term, Of: typed(kind, description.At)}
	}
	if fault != nil {
		return nil, fault
	}
	holds := logic.OrTrue(logic.Conjoin(identity, logic.Substitute(description.Holds, description.Variable, term)))
	if description.Quantifier == model.None {
		return logic.Negate(holds), nil
	}
	return holds, nil
}

func (e *Environment) unlistable(term model.Expression, held *kinds.Kind, parts clause) *Fault {
	if _, bound := term.(*model.Bound); bound && parts.main && !canRepeatThrough(e.kinds, term.Kind()) {
		return faultf(problems.CantLookUpTableInDeferred, parts.whole,
			"To test '%v' I would have to look up all possible %s in the table. Repeat through the table instead.",
			parts.whole, term.Kind().PluralString())
	}
	if !e.akin(term.Kind(), held) && !e.akin(held, term.Kind()) {
		return faultf(problems.TableCorrFruitless, parts.whole, "'%v' is %v, so it can never be listed among %s.",
			term.Span(), aKind{term.Kind()}, held.PluralString())
	}
	return nil
}

// whereabouts reads "is nowhere", "is everywhere" and "is somewhere", which for a thing are about where it is.
func (e *Environment) whereabouts(term model.Expression, places *model.Description, parts clause) model.Proposition {
	known := &e.Story.Known
	isThing := known.Thing != nil && (term.Kind().Within(known.Thing) || term.Kind() == e.kinds.Object)
	switch {
	case places.Holds == nil && places.Quantifier == model.All:
		return &model.Located{Term: term, Where: model.Everywhere}
	case places.Holds == nil && places.Quantifier == model.None:
		if isThing || term.Kind() == e.kinds.Object {
			return &model.Located{Term: term, Where: model.Nowhere}
		}
		return e.atom(model.Equality, term, e.literal(e.kinds.Object, 0, places.At), parts.whole)
	case !isThing || e.Story.Relation(model.RoomContainment) == nil:
		return nil
	case places.Holds == nil && parts.asserting && parts.use.Negated:
		// "Now X is not anywhere" denies this in turn.
		return logic.Negate(&model.Located{Term: term, Where: model.Nowhere})
	}
	holds, _ := e.quantify(places, parts.whole, func(room model.Expression) (model.Proposition, *Fault) {
		return e.atom(model.RoomContainment, room, term, parts.whole), nil
	})
	return holds
}

// universal: relation "relates" noun phrase "to" noun phrase
func (c *Checker) universal(relation model.Expression, parts clause) (model.Proposition, *Fault) {
	var fault *Fault
	for index := range c.text.Outside(parts.object) {
		if !c.text.Is(index, "to") {
			continue
		}
		for _, left := range c.valuesOf(parts.object.Before(index)).values {
			for _, right := range c.valuesOf(parts.object.After(index)).values {
				holds, failure := c.quantify(left, parts.whole, func(left model.Expression) (model.Proposition, *Fault) {
					return c.quantify(right, parts.whole, func(right model.Expression) (model.Proposition, *Fault) {
						return c.relateBy(relation, left, right, parts)
					})
				})
				if holds != nil {
					return holds, nil
				}
				fault = first(fault, failure)
			}
		}
	}
	return nil, fault
}

func (c *Checker) relateBy(relation, left, right model.Expression, parts clause) (model.Proposition, *Fault) {
	kind := relation.Kind()
	if !kind.Is(kinds.Relation) {
		return nil, faultf(problems.BadUniversal1, parts.whole,
			"Only a relation can relate one value to another, and '%v' is %v.", relation.Span(), aKind{kind})
	}
	// Equality that is named as a relation is no assignment, and it is left to play to find that it cannot change.
	if named, ok := model.EntityOf[*model.Relation](relation); ok && (!parts.asserting || named.Builtin != model.Equality) {
		return c.related(named, left, right, parts)
	}
	if !c.akin(left.Kind(), kind.Terms[0]) || !c.akin(right.Kind(), kind.Terms[1]) {
		return nil, faultf(problems.BadUniversal2, parts.whole, "'%v' is %v, so it cannot relate %v to %v.",
			relation.Span(), aKind{kind}, aKind{left.Kind()}, aKind{right.Kind()})
	}
	pair := &model.List{
		Typed:   typed(c.kinds.Construct(kinds.Combination, kind.Terms...), parts.object),
		Entries: []model.Expression{left, right},
	}
	return c.atom(model.Universal, relation, pair, parts.whole), nil
}

// canRepeatThrough reports whether the values of a kind are few enough to be visited one by one.
func canRepeatThrough(table *kinds.Table, kind *kinds.Kind) bool {
	switch kind {
	case table.TruthState, table.Time, table.UseOption, table.Response, table.Verb, table.TableName, table.ActionName:
		return true
	}
	return kind.IsObject() || kind.IsEnumerated() || table.IsUndecided(kind) || kind.IsFromKit() && kind.Kit.Domain != ""
}
