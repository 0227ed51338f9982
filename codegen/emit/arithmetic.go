package emit

import (
	"nib/inter"
	"nib/kinds"
	"nib/model"
)

// arithmetic applies an operation, allowing for the scales of units. Right is nil for a unary one.
func (r *Routine) arithmetic(operation kinds.Operation, left, right model.Expression, result *kinds.Kind) *inter.Node {
	value := r.calculate(operation, left, right, result)
	if result == r.Story.Kinds.Time {
		// Times wrap around at midnight, after every step.
		return r.Call("ClockTime", value)
	}
	return value
}

func (r *Routine) calculate(operation kinds.Operation, left, right model.Expression, result *kinds.Kind) *inter.Node {
	floating := result.IsReal() || left.Kind().IsReal() || right != nil && right.Kind().IsReal()
	if floating && r.lacksReals(left.Span()) {
		return r.Number(0)
	}
	if floating {
		return r.fromReal(r.realArithmetic(operation, left, right), result)
	}
	x := r.reference(left)
	leftScale := left.Kind().Scale
	switch operation {
	case kinds.Negate:
		return r.Unary(inter.OpUnaryMinus, x)
	case kinds.SquareRoot, kinds.RealSquareRoot:
		return r.Call("SquareRoot", r.rescale(x, leftScale, result.Scale*result.Scale))
	case kinds.CubeRoot:
		return r.Call("CubeRoot", r.rescale(x, leftScale, result.Scale*result.Scale*result.Scale))
	}
	y := r.reference(right)
	rightScale := right.Kind().Scale
	switch operation {
	case kinds.Times:
		return r.rescale(r.Binary(inter.OpTimes, x, y), leftScale*rightScale, result.Scale)
	case kinds.Divide:
		return r.divide(inter.OpDivide, "IntegerDivide", r.rescale(x, leftScale, rightScale*result.Scale), y)
	case kinds.Remainder:
		return r.divide(inter.OpModulo, "IntegerRemainder", x, y)
	case kinds.Nearest:
		return r.Call("RoundOffValue", x, y)
	case kinds.Power:
		return r.Call("IntegerPower", x, y)
	case kinds.Minus:
		return r.Binary(inter.OpMinus, x, y)
	}
	return r.Binary(inter.OpPlus, x, y)
}

// divide needs the routine only when the divisor might be zero.
func (r *Routine) divide(op inter.Op, routine string, x, y *inter.Node) *inter.Node {
	if y.Op == inter.OpNumber && y.Value > 0 && x.Op != inter.OpNumber {
		return r.Binary(op, x, y)
	}
	return r.Call(routine, x, y)
}

func (r *Routine) rescale(value *inter.Node, from, to int) *inter.Node {
	switch {
	case from > to:
		return r.Binary(inter.OpDivide, value, r.Number(from/to))
	case from < to:
		return r.Binary(inter.OpTimes, value, r.Number(to/from))
	}
	return value
}

func (r *Routine) realArithmetic(operation kinds.Operation, left, right model.Expression) *inter.Node {
	routines := [...]string{
		kinds.Plus: "Plus", kinds.Minus: "Minus", kinds.Times: "Times", kinds.Divide: "Divide",
		kinds.Remainder: "Remainder", kinds.Nearest: "Approximate", kinds.SquareRoot: "Root",
		kinds.RealSquareRoot: "Root", kinds.CubeRoot: "Cube_Root", kinds.Power: "Pow", kinds.Negate: "Negate",
	}
	operands := []*inter.Node{r.Value(left, r.Story.Kinds.Real)}
	if !operation.IsUnary() {
		operands = append(operands, r.Value(right, r.Story.Kinds.Real))
	}
	return r.Call("REAL_NUMBER_TY_"+routines[operation], operands...)
}

func (r *Routine) toReal(value *inter.Node, from *kinds.Kind) *inter.Node {
	value = r.Call("NUMBER_TY_to_REAL_NUMBER_TY", value)
	if from.Scale == 1 {
		return value
	}
	return r.Call("REAL_NUMBER_TY_Divide", value, r.real(float64(from.Scale)))
}

func (r *Routine) fromReal(value *inter.Node, to *kinds.Kind) *inter.Node {
	if to.IsReal() || !to.IsArithmetic() {
		return value
	}
	if to.Scale != 1 {
		value = r.Call("REAL_NUMBER_TY_Times", value, r.real(float64(to.Scale)))
	}
	return r.Call("REAL_NUMBER_TY_to_NUMBER_TY", value)
}

// compare tests one of Inform 6's six comparisons on values of any kinds that have an order.
func (r *Routine) compare(op inter.Op, left, right model.Expression) *inter.Node {
	table := r.Story.Kinds
	leftKind, rightKind := left.Kind(), right.Kind()
	kind := leftKind
	switch {
	case leftKind.IsFromKit() || rightKind.IsFromKit():
		return r.compareByKit(op, left, right)
	case leftKind.IsReal() || rightKind.IsReal():
		kind = table.Real
	case leftKind == table.Text || rightKind == table.Text:
		kind = table.Text
	case !kind.IsDefinite():
		kind = rightKind
	}
	x, y := r.Value(left, kind), r.Value(right, kind)
	if kind.OnHeap() || kind.IsReal() {
		return r.Binary(op, r.CallValue(r.Data.KindRoutine(kind, CompareRoutine), x, y), r.Number(0))
	}
	return r.Binary(op, x, y)
}
