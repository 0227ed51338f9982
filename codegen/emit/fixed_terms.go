package emit

import (
	"slices"

	"nib/inter"
	"nib/logic"
	"nib/model"
)

// fixTerms works out once, ahead of a search, the phrases that its conditions relate each candidate to. Otherwise
// "a thing in a random box" would choose another box for every thing. The steps must run before the search does.
func (r *Routine) fixTerms(plan search) (settled search, steps []*inter.Node) {
	if slices.ContainsFunc(plan.conditions, isCalling) {
		return plan, nil
	}
	fix := func(term model.Expression) model.Expression {
		if _, isCall := term.(*model.Call); !isCall || term.Kind().OnHeap() || dependsOn(term, plan.variable) {
			return term
		}
		local := &model.Local{Kind: term.Kind()}
		r.Bind(local, r.temporary())
		steps = append(steps, r.Store(r.local(local), r.reference(term)))
		value := &model.LocalValue{Typed: model.Typed{Of: term.Kind(), At: term.Span()}, Local: local}
		if plan.parent == term {
			plan.parent = value
		}
		return value
	}
	for index, condition := range plan.conditions {
		atom, relates := condition.(*model.Relates)
		if !relates || atom == plan.source {
			continue
		}
		if left, right := fix(atom.Left), fix(atom.Right); left != atom.Left || right != atom.Right {
			fixed := &model.Relates{Relation: atom.Relation, Left: left, Right: right, At: atom.At}
			plan.conditions = slices.Clone(plan.conditions)
			plan.conditions[index] = fixed
			if plan.stored == atom {
				plan.stored = fixed
			}
		}
	}
	return plan, steps
}

func dependsOn(expression model.Expression, variable *model.Bound) (found bool) {
	walker := logic.Walker{OnExpression: func(part model.Expression) { found = found || part == model.Expression(variable) }}
	walker.Expression(expression)
	return found
}
