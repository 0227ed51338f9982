package typecheck

import (
	"nib/features"
	"nib/lexer"
	"nib/logic"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

func (c *Checker) repeated(span lexer.Span) (model.Proposition, *Fault) {
	rest, repetition := readings.CutRepetition(c.text, span)
	if repetition == nil {
		return nil, nil
	}
	holds, fault := c.pureCondition(rest)
	if holds == nil {
		return nil, fault
	}
	// A condition is counted by the spells for which it holds, even if it is an action or a negated past.
	counted := model.Historical{Of: holds}
	if inner, past := holds.(*model.Historical); past {
		counted = *inner
		if pattern, action := inner.Of.(*model.ActionPattern); action && !repetition.Turns && repetition.Count > 1 {
			if c.Story.Allows(features.CountedAttempts) {
				// "We have rung the bell twice" holds from the second ringing on.
				attempt := *pattern
				attempt.Repetition = repetition
				counted.Of, counted.At = &model.And{Parts: []model.Proposition{&attempt}}, span
				return c.historical(&counted, false)
			}
			return nil, faultf(problems.NoMoreRonNewcombMoment, span, "Once '%v' is true it stays true, so it cannot become true "+
				"several times. Count the action itself, as in 'examining the box for the third time'.", rest)
		}
	}
	counted.Repetition = repetition
	counted.At = span
	return c.historical(&counted, false)
}

// historical checks that a condition can be kept track of from turn to turn.
func (e *Environment) historical(past *model.Historical, negated bool) (model.Proposition, *Fault) {
	if e.Story.Settings.Basic {
		return nil, faultf(problems.PastWithoutTurns, past.At,
			"'%v' asks about earlier turns, but a Basic Inform program has none. Keep what you need in a variable.", past.At)
	}
	var fault *Fault
	called := map[*model.Local]bool{}
	walker := logic.Walker{
		OnProposition: func(part model.Proposition) {
			if calling, ok := part.(*model.Calling); ok {
				called[calling.Local] = true
				if (past.Past || past.Perfect) && !e.Story.Allows(features.PastOfTemporaries) {
					fault = first(fault, faultf(problems.PastCallings, past.At, "Only whether '%v' is remembered from turn to turn, "+
						"and not what made it so. There would be nothing for '%v' to stand for.", past.At, calling.Local.Name))
				}
			}
			if term := actionTerm(part); term != nil && (past.Past || past.Perfect) && !e.Story.Allows(features.PastOfTemporaries) {
				fault = first(fault, faultf(problems.ActionVarsPastTense, past.At, "'%v' was something else during earlier actions, "+
					"so '%v' would not ask about the past of what it is now. Give things a property to "+
					"remember it by.", term.Span(), past.At))
			}
		},
		OnExpression: func(part model.Expression) {
			switch found := part.(type) {
			case *model.LocalValue:
				if !called[found.Local] {
					fault = first(fault, faultf(problems.DescLocalPast, past.At,
						"'%v' is a temporary name, so it has no past for '%v' to ask about.", found.At, past.At))
				}
			case *model.TableEntry:
				if found.Table == nil {
					fault = first(fault, faultf(problems.PastTableEntries, past.At,
						"'%v' depends on the row now chosen, so it has no past for '%v' to ask about.", found.At, past.At))
				}
			}
		},
	}
	walker.Proposition(past.Of)
	switch {
	case fault != nil:
		return nil, fault
	case negated:
		return logic.Negate(past), nil
	}
	return past, nil
}

// actionTerm finds the noun, the second noun or the actor among the terms of an atom.
func actionTerm(atom model.Proposition) model.Expression {
	var terms [2]model.Expression
	switch found := atom.(type) {
	case *model.Relates:
		terms[0], terms[1] = found.Left, found.Right
	case *model.HasAdjective:
		terms[0] = found.Term
	}
	for _, term := range terms {
		if value, ok := term.(*model.VariableValue); ok {
			switch value.Variable.Identifier {
			case "noun", "second", "actor":
				return term
			}
		}
	}
	return nil
}
