package typecheck

import (
	"nib/features"
	"nib/kinds"
	"nib/lexer"
	"nib/logic"
	"nib/model"
	"nib/problems"
)

func (e *Environment) atom(builtin model.Builtin, left, right model.Expression, at lexer.Span) model.Proposition {
	return e.spare.relates.With(model.Relates{Relation: e.Story.Relation(builtin), Left: left, Right: right, At: at})
}

// relate applies the sense of a verb to two terms.
func (c *Checker) relate(subject, object model.Expression, parts clause) (model.Proposition, *Fault) {
	sense := parts.use.Sense
	if sense.Reversed {
		subject, object = object, subject
	}
	if sense.Property == nil {
		return c.related(sense.Relation, subject, object, parts)
	}
	property := c.propertyValue(sense.Property, parts.use.Words)
	measured, fault := c.propertyOf(property, subject, parts.whole)
	switch {
	case measured == nil:
		return nil, fault
	case sense.Comparison == model.NotBuiltin:
		return c.equality(measured, object, parts)
	case c.akin(object.Kind(), measured.Kind()) && !object.Kind().IsObject():
		return c.atom(sense.Comparison, measured, object, parts.whole), nil
	case !c.mayHave(object.Kind(), sense.Property):
		return nil, faultf(problems.ComparativeMisapplied, parts.whole, "'%v' compares by %s, but '%v' is %v, which has none.",
			parts.use.Preposition, sense.Property.Name, object.Span(), aKind{object.Kind()})
	}
	other, _ := c.propertyOf(property, object, object.Span())
	return c.atom(sense.Comparison, measured, other, parts.whole), nil
}

func (c *Checker) related(relation *model.Relation, left, right model.Expression, parts clause) (model.Proposition, *Fault) {
	if relation == nil {
		return nil, nil
	}
	right = c.numberAsValue(right, left.Kind(), relation)
	leftKind, rightKind := left.Kind(), right.Kind()
	switch relation.Builtin {
	case model.Equality:
		return c.equality(left, right, parts)
	case model.GreaterThan, model.LessThan, model.AtLeast, model.AtMost:
		if !c.comparable(leftKind, rightKind) {
			return nil, faultf(problems.InequalityFailed, parts.whole,
				"'%v' compares %v with %v, and neither can be more than the other.",
				parts.whole, aKind{leftKind}, aKind{rightKind})
		}
	case model.Provision:
		if !rightKind.Is(kinds.Property) {
			return nil, faultf(problems.BadProvides, parts.whole,
				"Only a property can be provided, and '%v' is %v.", right.Span(), aKind{rightKind})
		}
	case model.VerbMeaning:
		if leftKind != c.kinds.Verb || !rightKind.Is(kinds.Relation) {
			return nil, faultf(problems.TypeCheckBP2, parts.whole, "Only a verb can mean something, and what it means is a relation.")
		}
	case model.NeverHolding:
	default:
		if !c.akin(leftKind, relation.Left) || !c.akin(rightKind, relation.Right) {
			return nil, faultf(problems.TypeCheckBP2, parts.whole,
				"The %s relation is between %s and %s, so it cannot relate %v to %v.",
				relation.Name, c.orValue(relation.Left).PluralString(), c.orValue(relation.Right).PluralString(), aKind{leftKind}, aKind{rightKind})
		}
		if region := c.Story.Known.Region; relation.Builtin == model.Containment && region != nil && leftKind.Within(region) {
			if _, some := left.(*model.Bound); some && rightKind.Within(c.Story.Known.Thing) {
				// Only a particular region is taken to hold what its rooms do.
				return c.atom(model.NeverHolding, left, right, parts.whole), nil
			}
			if _, some := right.(*model.Bound); !some && !parts.asserting && rightKind.Within(c.Story.Known.Backdrop) {
				// A particular backdrop can be put in a region, but is found there only by "regionally in".
				return c.atom(model.NeverHolding, left, right, parts.whole), nil
			}
			return c.atom(model.RegionalContainment, left, right, parts.whole), nil
		}
		left, right = c.adaptOrKeep(left, relation.Left), c.adaptOrKeep(right, relation.Right)
		if _, sought := left.(*model.Bound); sought && relation.Builtin == model.Holding && !parts.asserting && !c.writtenInLibrary(parts.whole) {
			// Anything can be said to hold, but a search for a holder finds only people.
			isPerson := &model.IsKind{Term: left, Of: typed(c.Story.Known.Person, parts.whole)}
			return logic.Conjoin(isPerson, c.atom(model.Holding, left, right, parts.whole)), nil
		}
	}
	return &model.Relates{Relation: relation, Left: left, Right: right, At: parts.whole}, nil
}

// numberAsValue lets old source compare a named value with its number, or set it to that.
func (e *Environment) numberAsValue(value model.Expression, kind *kinds.Kind, relation *model.Relation) model.Expression {
	number, written := value.(*model.Literal)
	if !written || number.Of != e.kinds.Number || !kind.IsEnumerated() || relation.Builtin == model.NotBuiltin ||
		!e.Story.Allows(features.ValueAsNumber) {
		return value
	}
	return e.literal(kind, int(number.Value), number.At)
}

func (e *Environment) comparable(a, b *kinds.Kind) bool {
	isTimeAndNumber := a == e.kinds.Time && b == e.kinds.Number || a == e.kinds.Number && b == e.kinds.Time
	return e.akin(a, b) || e.akin(b, a) || isTimeAndNumber && e.Story.Allows(features.TimeAsNumber) ||
		a.Is(kinds.Intermediate) != b.Is(kinds.Intermediate) && e.kinds.Arithmetic(kinds.Plus, a, b) != nil ||
		a.Is(kinds.Intermediate) && b.Is(kinds.Intermediate) && a.Dimensions() == b.Dimensions()
}

// adaptOrKeep gives a written list or number the kind of the place where it is going.
func (e *Environment) adaptOrKeep(value model.Expression, wanted *kinds.Kind) model.Expression {
	if wanted.IsDefinite() && !wanted.Is(kinds.Description) {
		if adapted := e.adapt(value, wanted); adapted != nil {
			return adapted
		}
	}
	return value
}

func (e *Environment) equality(left, right model.Expression, parts clause) (model.Proposition, *Fault) {
	leftKind, rightKind := left.Kind(), right.Kind()
	switch {
	case leftKind == e.kinds.Response && rightKind == e.kinds.Text:
		if !parts.asserting {
			return nil, faultf(problems.ResponseComparisonUnsafe, parts.whole,
				"A response is not a text, so the two cannot be compared. Compare \"[text of %v]\" instead.", left.Span())
		}
		return e.atom(model.Equality, left, right, parts.whole), nil
	case leftKind == e.kinds.Topic && rightKind == e.kinds.Text, leftKind == e.kinds.Text && rightKind == e.kinds.Topic:
		return nil, faultf(problems.TextIsNotTopic, parts.whole,
			"A text and a topic are both written in quotation marks, but a topic is a pattern for the player's words, and "+
				"no text is one.")
	case leftKind == e.kinds.Snippet && rightKind == e.kinds.Topic && !parts.asserting:
		return &model.Matches{Term: left, Pattern: right}, nil
	case parts.byProperty:
		return e.equalityByProperty(left, right, parts)
	}
	right = e.adaptOrKeep(right, leftKind)
	if !parts.asserting {
		left = e.adaptOrKeep(left, right.Kind())
	}
	if e.akin(right.Kind(), left.Kind()) || !parts.asserting && e.comparable(left.Kind(), right.Kind()) {
		return e.atom(model.Equality, left, right, parts.whole), nil
	}
	if parts.asserting && isStorage(left) {
		return nil, faultf(problems.ChangeToWrongValue, parts.whole, "'%v' holds %v, so it cannot be set to '%v', which is %v.",
			left.Span(), aKind{leftKind}, right.Span(), aKind{rightKind})
	}
	if leftKind.IsObject() && rightKind.IsEnumerated() {
		return nil, faultf(problems.NonPropertyCompared, parts.whole,
			"'%v' is an object and '%v' is %v. For one to describe the other, "+
				"the %v must be a property, as after 'A "+
				"thing has %v.'", left.Span(), right.Span(), aKind{rightKind}, rightKind, aKind{rightKind})
	}
	return nil, faultf(problems.ComparisonFailed, parts.whole, "'%v' is %v and '%v' is %v, so they can never be the same.",
		left.Span(), aKind{leftKind}, right.Span(), aKind{rightKind})
}

// equalityByProperty reads "the ball is C" as about the property that is named after C's kind.
func (e *Environment) equalityByProperty(owner, value model.Expression, parts clause) (model.Proposition, *Fault) {
	if value.Kind().IsObject() && !owner.Kind().IsObject() {
		owner, value = value, owner
	}
	if !value.Kind().Is(kinds.Base) {
		return nil, nil
	}
	property := e.Story.Facts(value.Kind()).Property
	if property == nil {
		return nil, nil
	}
	held, fault := e.propertyOf(e.propertyValue(property, value.Span()), owner, parts.whole)
	if held == nil {
		return nil, fault
	}
	return e.atom(model.Equality, held, value, parts.whole), nil
}
