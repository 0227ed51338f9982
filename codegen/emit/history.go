package emit

import (
	"nib/inter"
	"nib/lexer"
	"nib/model"
)

// history is the records of the conditions about the past that have been compiled.
type history struct {
	conditions, actions []*inter.Node
}

func (u *Unit) declareHistory() {
	u.DeferLate("PastConditions", func() *inter.Definition {
		return inter.Array("PastConditions", inter.TableArray, u.history.conditions...)
	})
	u.DeferLate("PastActions", func() *inter.Definition {
		return inter.Array("PastActions", inter.TableArray, u.history.actions...)
	})
}

// record makes the storage for one condition: a routine that tests it now, and some counts.
func (r *Routine) record(present model.Proposition, at lexer.Span, counts int) *inter.Node {
	r.spoil()
	name := r.NewName("Past", r.Story.Text.String(at))
	test := r.NewRoutine(r.Derived(name, "now")).Describe("", r.own)
	test.returnTruth(test.Test(present))
	entries := []*inter.Node{r.Define(test.Finish())}
	for range counts {
		entries = append(entries, r.Number(0))
	}
	return r.Define(inter.Array(name, inter.WordArray, entries...).Described("", r.own))
}

func (r *Routine) historical(p *model.Historical) *inter.Node {
	pattern, isAction := p.Of.(*model.ActionPattern)
	repetition := p.Repetition
	switch {
	case isAction && !p.Past && p.Perfect && repetition == nil && len(pattern.Actions) > 0:
		return r.actionDone(pattern)
	case isAction && !p.Past && p.Perfect && len(pattern.Actions) > 0:
		// "We have taken it for two turns" is about how long it has been true that we have.
		done := &model.Historical{At: p.At, Of: pattern, Perfect: true}
		return r.historical(&model.Historical{At: p.At, Of: done, Repetition: repetition})
	}
	record := r.record(p.Of, p.At, 2)
	r.history.conditions = append(r.history.conditions, record)
	how := r.Number(0)
	for _, flag := range []struct {
		set  bool
		name string
	}{
		{p.Past, "HISTORY_PAST"}, {p.Perfect, "HISTORY_PERFECT"},
		{repetition != nil && !repetition.Turns, "HISTORY_TIMES"}, {repetition != nil && repetition.Turns, "HISTORY_TURNS"},
	} {
		if flag.set {
			how = r.Binary(inter.OpPlus, how, r.Name(flag.name))
		}
	}
	count := r.Call("HistoryCount", record, how)
	if repetition == nil {
		return count
	}
	// Only an action in a rule's preamble is counted up to a limit.
	from := *repetition
	from.Until = 0
	return r.countFits(count, &from, p.Perfect || p.Past)
}

func (r *Routine) countFits(count *inter.Node, repetition *model.Repetition, atLeast bool) *inter.Node {
	op := comparisonOp(repetition.Comparison)
	if repetition.Comparison == model.NotBuiltin && atLeast {
		op = inter.OpGreaterOrEqual
	}
	if repetition.Until == 0 {
		return r.Binary(op, count, r.Number(repetition.Count))
	}
	counted := r.temporary()
	return r.Expr("($1 = $2) >= $3 && $1 <= $4", counted, count, r.Number(repetition.Count), r.Number(repetition.Until))
}

// repeatedAction counts the attempts that fitted a pattern. The pattern is
// tested here too, for the sake of its callings.
func (r *Routine) repeatedAction(pattern *model.ActionPattern, repetition *model.Repetition) *inter.Node {
	plain := *pattern
	// The count is kept for every action, and not only inside one action's rulebook.
	plain.Repetition, plain.ActionKnown = nil, false
	record := r.record(&plain, pattern.At, 4)
	r.history.actions = append(r.history.actions, record)
	count := r.Call(either(repetition.Turns, "ActionTurns", "ActionTimes"), record)
	fits := r.countFits(count, repetition, false)
	if !repetition.Turns {
		fits = r.And(r.Call("ActionIsCounted", record), fits)
	}
	return r.And(fits, r.actionPattern(&plain))
}

// actionDone tests "we have taken the lamp".
func (r *Routine) actionDone(pattern *model.ActionPattern) *inter.Node {
	done := func(noun *inter.Node) *inter.Node {
		var alternatives []*inter.Node
		for _, action := range pattern.Actions {
			alternatives = append(alternatives, r.Call("TestActionBitmap", noun, r.Entity(action)))
		}
		return r.Or(alternatives...)
	}
	switch noun := pattern.Noun; {
	case noun == nil || !noun.Variable.Of.IsObject():
		return done(r.Number(0))
	case noun.Value != nil && noun.Holds == nil:
		return done(r.reference(noun.Value))
	}
	return r.someFits(pattern.Noun, done)
}
