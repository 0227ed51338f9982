package emit

import (
	"slices"

	"nib/inter"
	"nib/model"
)

// DescriptionRoutine gives a description, which uses no locals, as a value.
func (u *Unit) DescriptionRoutine(description *model.Description) *inter.Node {
	return u.Lazy("Fits", u.Story.Text.String(description.At), func(name string) *inter.Definition {
		routine := u.NewRoutine(name).Describe("", u.Owns(description.At))
		routine.describe(description)
		return routine.Finish()
	})
}

func (r *Routine) description(description *model.Description) *inter.Node {
	routine := r.NewRoutine(r.Derived(r.root().name, "fits")).Describe("", r.own)
	routine.parks = true
	routine.describe(description)
	array := routine.finishParking()
	if array != "" {
		r.lent = append(r.lent, parking{array, len(routine.parked)})
	}
	return r.after(r.Name(routine.name), r.park(array, routine.parked)...)
}

// parking is the array of a description that uses locals. The word after them is set while a call has the description.
type parking struct {
	array  string
	locals int
}

// lending wraps a call that is given descriptions with parked locals. The call
// may lead back here, so what an outer call is still using is put back afterwards.
func (r *Routine) lending(call *inter.Node, lent []parking) *inter.Node {
	if len(lent) == 0 {
		return call
	}
	result := r.temporary()
	var before, afterwards []*inter.Node
	for _, borrowed := range lent {
		cell := func(index int) *inter.Node { return r.Lookup(r.Name(borrowed.array), r.Number(index)) }
		inUse := r.temporary()
		before = append(before, r.Store(inUse, cell(borrowed.locals)), r.Store(cell(borrowed.locals), r.Bool(true)))
		for index := range borrowed.locals {
			saved := r.temporary()
			before = append(before, r.Store(saved, cell(index)))
			afterwards = append(afterwards, r.And(inUse, r.Store(cell(index), saved)))
		}
		afterwards = append(afterwards, r.Store(cell(borrowed.locals), inUse))
	}
	return r.after(result, slices.Concat(before, []*inter.Node{r.Store(result, call)}, afterwards)...)
}

// describe makes a routine that tests a value, or finds the next that passes.
func (r *Routine) describe(description *model.Description) {
	value, next := r.Parameter("value"), r.Parameter("next")
	if description.Variable.Of.IsObject() && r.hasOwnCode() {
		r.Code("if ($1 <= DESCRIPTION_NEXT && $1 >= DESCRIPTION_RANDOM) return DescriptionTask($2, $1, $3);", value, r.Name(r.name), next)
	}
	if plan := r.searchFor(description); plan.parent != nil {
		// The contents of one holder are visited in tree order.
		r.Code("if ($1) { if ($2 ~= NULL) $2 = sibling($2); else { $2 = $3; if ($2) $2 = child($2); }", next, value,
			r.reference(plan.parent))
		r.Code("for (: $1: $1 = sibling($1)) if ($2) return $1; return NULL; }", value, r.Call(r.name, value))
	} else if domain := r.Data.Domain(plan.kind); domain != nil {
		if yourself := r.Story.Known.Yourself; yourself != nil && plan.kind != r.Story.Kinds.Object &&
			yourself.Kind.Within(plan.kind) && r.isYourselfUnused() {
			r.Code("if ($1 && ($3 = DomainNextMatch($2, $3, $4)) ~= $5) return $3;", next, domain, value, r.Name(r.name), r.Entity(yourself))
		}
		r.Code("if ($1) return DomainNextMatch($2, $3, $4);", next, domain, value, r.Name(r.name))
	} else {
		r.Code("if ($1) return CannotIterate();", next)
	}
	r.returnTruth(r.Fits(description, value))
}
