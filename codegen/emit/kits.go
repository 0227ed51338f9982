package emit

import (
	"nib/inter"
	"nib/kinds"
	"nib/model"
	"nib/problems"
)

// castToKit converts a value to a kit's kind. A heap value is made in a slot, which is passed first.
func (r *Routine) castToKit(expression model.Expression, wanted *kinds.Kind) *inter.Node {
	routine := r.Story.Kinds.Weaken(expression.Kind()).Identifier + "_to_" + wanted.Identifier
	if wanted.OnHeap() {
		return r.Call(routine, r.slot(wanted), r.reference(expression))
	}
	return r.Call(routine, r.reference(expression))
}

// compareByKit compares values of which one is of a kit's kind. Like Inform, it converts the other only if it must.
func (r *Routine) compareByKit(op inter.Op, left, right model.Expression) *inter.Node {
	kind := left.Kind()
	if !kind.IsFromKit() || right.Kind().KitCasts(kind) {
		kind = right.Kind()
	}
	operand := r.reference
	if kind.OnHeap() {
		operand = func(value model.Expression) *inter.Node { return r.Value(value, kind) }
	}
	return r.Binary(op, r.CallValue(r.Data.KindRoutine(kind, CompareRoutine), operand(left), operand(right)), r.Number(0))
}

// reportKitConstant refuses a starting value that only a kit's routine could turn into a heap value.
func (u *Unit) reportKitConstant(expression model.Expression, wanted *kinds.Kind) {
	u.Story.Text.Report(problems.KitKindConstant, expression.Span(), "'%v' can be turned into the kind '%v' only during play, "+
		"so it cannot be a starting value. Set it with 'now'.", expression.Span(), wanted)
}
