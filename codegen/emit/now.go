package emit

import (
	"nib/features"
	"nib/inter"
	"nib/lexer"
	"nib/model"
	"nib/problems"
)

// make adds the statements that make a proposition true, or false.
func (r *Routine) make(proposition model.Proposition, holds bool, at lexer.Span) {
	switch p := proposition.(type) {
	case nil:
	case *model.And:
		for _, part := range p.Parts {
			r.make(part, holds, at)
		}
	case *model.Not:
		r.make(p.Of, !holds, at)
	case *model.Quantified:
		r.makeQuantified(p, holds, at)
	case *model.HasAdjective:
		if !r.makeAdjective(p, holds) {
			r.cannotMake(problems.CantForceAdjective, at,
				"it is not clear what would have to change for that adjective to apply or not")
		}
	case *model.Relates:
		r.makeRelates(p, holds, at)
	case *model.Located:
		r.makeLocated(p, holds, at)
	case *model.IsKind:
		if !p.Term.Kind().Within(p.Of.Of) || !holds {
			r.cannotMake(problems.CantChangeKind, at, "the kind of something is fixed for the whole story")
		}
	case *model.Calling:
		r.cannotMake(problems.CantForceCalling, at,
			"'(called ...)' names something that is found by a test, and nothing is being tested")
	default:
		r.cannotMake(problems.BadNow2, at, "it can be tested, but does not say what to change")
	}
}

func (r *Routine) cannotMake(code problems.Code, at lexer.Span, reason string) {
	r.Story.Text.Report(code, at, "'%v' cannot be made true with 'now': %s.", at, reason)
}

func (r *Routine) makeQuantified(q *model.Quantified, holds bool, at lexer.Span) {
	every := q.Quantifier == model.All && holds || q.Quantifier == model.NotAll && !holds
	none := q.Quantifier == model.None && holds || q.Quantifier == model.Exists && !holds
	if q.Quantifier == model.Exists && holds && r.makeExisting(q, at) {
		return
	}
	if !every && !none {
		code := problems.CantForceGeneralised
		if q.Quantifier == model.Exists {
			code = problems.CantForceExistence
		}
		r.cannotMake(code, at, "it does not say which of the possible things are meant")
		return
	}
	plan := r.plan(q.Variable, q.At, q.Domain)
	if !setsOnlyFlags(q.Body) { // Other changes may move things, which would upset a loop over a holder's children.
		plan.parent = nil
	}
	helper := r.helper("now")
	helper.each(plan, func() { helper.make(q.Body, every, at) })
	r.Add(helper.call())
}

// setsOnlyFlags reports whether making a proposition true or false can change nothing but either/or properties.
func setsOnlyFlags(proposition model.Proposition) bool {
	switch p := proposition.(type) {
	case *model.Not:
		return setsOnlyFlags(p.Of)
	case *model.HasAdjective:
		for _, meaning := range p.Adjective.Meanings {
			if meaning.Sort != model.ByEitherOr {
				return false
			}
		}
		return true
	}
	return false
}

// makeExisting handles "there is an x that is X and ...", which names the one thing meant.
func (r *Routine) makeExisting(q *model.Quantified, at lexer.Span) bool {
	plan := r.plan(q.Variable, q.At, q.Domain, q.Body)
	atom := plan.source
	if atom == nil || atom.Relation.Builtin != model.Equality {
		return false
	}
	meant := atom.Left
	if meant == model.Expression(q.Variable) {
		meant = atom.Right
	}
	step, value := r.once(r.reference(meant))
	r.Add(step)
	r.bind(q.Variable, binding{value, r.proven(meant)})
	for _, condition := range plan.conditions {
		if condition != model.Proposition(atom) {
			r.make(condition, true, at)
		}
	}
	return true
}

func (r *Routine) makeRelates(atom *model.Relates, holds bool, at lexer.Span) {
	if atom.Relation.Builtin == model.Equality && holds {
		r.makeEqual(r.coinciding(atom.Left, atom.Right.Kind()), atom.Right)
		return
	}
	change := r.changeRelation(atom, holds)
	if change == nil {
		r.cannotMake(problems.CantForceRelation, at, "there is no one way to bring that about")
	}
	r.Add(change)
}

func (r *Routine) makeEqual(target, value model.Expression) {
	table := r.Story.Kinds
	if target.Kind() == table.Response && value.Kind() != table.Response {
		r.Add(r.Call("BlkValueCopy", r.reference(target), r.Value(value, table.Text)))
		return
	}
	kind := target.Kind()
	variable, isVariable := target.(*model.VariableValue)
	_, isNothing := value.(*model.Literal)
	// The library may leave a variable with nothing in it, as old source could.
	mayBeEmpty := !r.own || r.Story.Allows(features.NothingAsThing)
	unchecked := isVariable && (variable.Variable == r.Story.Known.Player || r.Story.Allows(features.UncheckedVariable))
	if !r.mayBeWrongKind(value, kind) || isNothing && mayBeEmpty || unchecked {
		r.Add(r.assign(target, value))
		return
	}
	step, value := r.settle(value)
	r.Add(step)
	r.Add(r.assign(target, value))
	wrong := r.Not(r.isKind(r.reference(value), nil, kind))
	if mayBeEmpty {
		wrong = r.And(r.reference(value), wrong)
	}
	r.Code("if ($2) RunTimeProblem(RTP_WRONGASSIGNEDKIND, $1, $3, $4);", r.reference(value),
		wrong, r.Text(r.Story.Text.Excerpt(target.Span())), r.Text(kind.String()))
}

func (r *Routine) makeLocated(p *model.Located, holds bool, at lexer.Span) {
	if !holds {
		r.cannotMake(problems.CantForceRelation, at, "it says where something is not to be, but not where it is to go")
		return
	}
	var change *inter.Node
	switch thing := r.reference(p.Term); p.Where {
	case model.Everywhere:
		change = r.Call("MoveBackdrop", thing, r.Name("FoundEverywhere"))
	case model.Nowhere:
		change = r.Call("RemoveFromPlay", thing)
	case model.Here:
		change = r.Call("MoveObject", thing, r.Name("real_location"))
	}
	r.Add(change)
}
