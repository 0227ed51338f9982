package typecheck

import (
	"slices"

	"nib/features"
	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/logic"
	"nib/model"
	"nib/problems"
)

// now reads the condition after "now", and checks that there is one clear way to make it true.
func (c *Checker) now(span lexer.Span) (statement model.Statement, fault *Fault) {
	if c.vets() {
		c.Vet(func() bool { statement, fault = c.now(span); return statement != nil })
		return statement, fault
	}
	span = c.text.StripBrackets(span)
	c.vetting.asserting = c.vetting.active
	holds, fault := c.sentence(span, true)
	if holds == nil {
		return nil, c.whyNotNow(span, fault)
	}
	walker := logic.Walker{OnProposition: func(part model.Proposition) {
		if _, called := part.(*model.Calling); called && isQuantified(holds) {
			fault = faultf(problems.CantForceCalling, span,
				"'now' changes things rather than finding them, so '(called ...)' has nothing to name.")
		}
	}}
	if walker.Proposition(holds); fault != nil {
		return nil, fault
	}
	if holds, fault = c.assertable(holds, true, span); fault != nil {
		return nil, fault
	}
	if holds == nil && !c.Tolerates(leniencies.NowOfKind, span) {
		return nil, nil
	}
	return &model.Now{Holds: logic.OrTrue(holds), At: span}, nil
}

func isQuantified(holds model.Proposition) bool {
	_, quantified := holds.(*model.Quantified)
	return quantified
}

func (c *Checker) whyNotNow(span lexer.Span, fault *Fault) *Fault {
	holds, _ := c.condition(span)
	switch holds.(type) {
	case nil:
		return first(fault, c.unknownCondition(span))
	case *model.And, *model.Or:
		return first(fault, faultf(problems.BadNow2, span,
			"'now' makes one thing true at a time, so it cannot take 'and' or 'or'. Write a 'now' for each part of '%v'.", span))
	case *model.Call:
		return faultf(problems.BadNow1, span, "'%v' is a phrase that can be tested, but nothing says how to make it true.", span)
	}
	return first(fault, faultf(problems.BadNow3, span,
		"'%v' can be tested, but it is not the sort of condition that 'now' can bring about.", span))
}

// assertable returns a proposition without the parts that are true already, or
// the reason why it cannot be made true (or, if truth is clear, false).
func (c *Checker) assertable(holds model.Proposition, truth bool, span lexer.Span) (model.Proposition, *Fault) {
	switch whole := holds.(type) {
	case nil, *model.Calling:
		return holds, nil
	case *model.Located:
		if !truth {
			return nil, faultf(problems.CantChangeEverywhere, span,
				"'%v' says only where something is not. Say where it should be.", span)
		}
		return holds, nil
	case *model.And:
		var parts []model.Proposition
		for _, part := range whole.Parts {
			kept, fault := c.assertable(part, truth, span)
			if fault != nil {
				return nil, fault
			}
			parts = append(parts, kept)
		}
		return logic.Conjoin(parts...), nil
	case *model.Not:
		inner, fault := c.assertable(whole.Of, !truth, span)
		return logic.Negate(inner), fault
	case *model.Quantified:
		return c.assertableOfEach(whole, truth, span)
	case *model.IsKind:
		if truth && c.kinds.Conforms(whole.Term.Kind(), whole.Of.Of) == kinds.Always {
			return nil, nil
		}
		return nil, faultf(problems.CantChangeKind, span,
			"The kind of something is fixed when it is created, so 'now' cannot change it.")
	case *model.HasAdjective:
		return holds, c.unassertableAdjective(whole, span)
	case *model.Relates:
		return holds, c.unassertableRelation(whole, truth, span)
	}
	return nil, faultf(problems.BadNow3, span,
		"'%v' can be tested, but it is not the sort of condition that 'now' can bring about.", span)
}

func (c *Checker) assertableOfEach(whole *model.Quantified, truth bool, span lexer.Span) (model.Proposition, *Fault) {
	if whole.Quantifier == model.All && !truth && c.Story.Allows(features.NotAllAsNone) {
		each := *whole
		each.Quantifier = model.Exists
		whole = &each
	}
	switch quantifier := whole.Quantifier; {
	case quantifier == model.Exists && truth, quantifier == model.None && !truth:
		return nil, faultf(problems.CantForceExistence, span,
			"'%v' does not say which one is meant, so there is no one way to make it true. Name it, or use 'a random ...'.", span)
	case quantifier == model.Exists, quantifier == model.None, quantifier == model.All && truth:
		changed := *whole
		body, fault := c.assertable(whole.Body, quantifier == model.All, span)
		changed.Body = body
		return &changed, fault
	}
	return nil, faultf(problems.CantForceGeneralised, span,
		"'%v' does not say which ones are meant. 'now' can change all of them or none of them, but it cannot choose some.", span)
}

func (e *Environment) unassertableAdjective(used *model.HasAdjective, span lexer.Span) *Fault {
	settable := slices.ContainsFunc(used.Adjective.Meanings, func(meaning *model.Meaning) bool {
		if meaning.Opposite != nil {
			meaning = meaning.Opposite
		}
		switch meaning.Sort {
		case model.ByEitherOr, model.ByValue, model.ByMeasurement, model.ByInterTask:
			return true
		}
		return false
	})
	if settable {
		return nil
	}
	return faultf(problems.CantForceAdjective, span,
		"Whether something is '%v' follows from a definition, so 'now' cannot change it directly. Change what "+
			"it depends on.", used.At)
}

func (c *Checker) unassertableRelation(related *model.Relates, truth bool, span lexer.Span) *Fault {
	switch related.Relation.Builtin {
	case model.Equality:
		return c.unassignable(related.Left, truth, span)
	case model.NotBuiltin:
		if related.Relation.Form != model.Conditional {
			return nil
		}
	case model.Provision, model.GreaterThan, model.LessThan, model.AtLeast, model.AtMost, model.VerbMeaning, model.NeverHolding,
		model.Enclosure, model.Visibility, model.Touchability, model.Concealment, model.Adjacency:
	default:
		return nil
	}
	return faultf(problems.CantForceRelation, span,
		"The %s relation follows from other facts, so 'now' cannot change it directly. Change what "+
			"it depends on.", related.Relation.Name)
}

func (c *Checker) unassignable(place model.Expression, truth bool, span lexer.Span) *Fault {
	_, named := place.(*model.Named)
	_, constant := place.(*model.VariableValue)
	switch {
	case !truth:
		return faultf(problems.CantForceRelation, span, "'%v' says what the value is not, but 'now' needs to be told what it is.", span)
	case isStorage(place):
		return c.unchangeable(place)
	case place.Kind() == c.kinds.Response:
		return nil
	case named || constant:
		return faultf(problems.CantChangeNamedConstant, span,
			"'%v' is the name of a fixed value, not of one that varies, so it cannot change.", place.Span())
	}
	return faultf(problems.CantEquateValues, span,
		"'%v' is not a variable, a property or an entry, so nothing can be stored in it.", place.Span())
}
