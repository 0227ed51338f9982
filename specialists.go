package nib

import (
	"nib/typecheck"
	"nib/typecheck/actionpatterns"
	"nib/world/equations"
	"nib/world/grammar"
	"nib/world/units"
)

// specialists read the small languages within Inform. They and the checker call each other.
type specialists struct {
	actions   *actionpatterns.Reader
	units     *units.Units
	grammar   *grammar.Reader
	equations *equations.Solver
}

func newSpecialists(checker *typecheck.Checker) specialists {
	return specialists{actionpatterns.New(checker), units.New(checker), grammar.New(checker), equations.New(checker)}
}

func (s specialists) hooks() typecheck.Hooks {
	return typecheck.Hooks{
		ActionPattern: s.actions.Pattern, ActionCondition: s.actions.Condition, ExplicitAction: s.actions.Explicit,
		UnitLiteral: s.units.Literal, Topic: s.grammar.Topic, Equation: s.equations.Solve,
		Share: s.share,
	}
}

func (s specialists) share() func(*typecheck.Checker) typecheck.Hooks {
	forkActions := s.actions.Share()
	return func(worker *typecheck.Checker) typecheck.Hooks {
		return specialists{actions: forkActions(worker), units: s.units.Fork(worker)}.hooks()
	}
}
