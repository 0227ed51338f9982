package assembly

import (
	"slices"

	"nib/inter"
)

func isCondition(op inter.Op) bool { return op >= inter.OpNot && op <= inter.OpProvides }

// branch goes to a label if a condition's truth is as wanted, and otherwise runs on.
func (a *Assembler) branch(condition *inter.Node, wanted bool, target Label) {
	operands := condition.Operands
	switch op := condition.Op; {
	case op.IsComparison():
		a.comparison(condition, wanted, target)
	case op == inter.OpNot:
		a.branch(operands[0], !wanted, target)
	case op == inter.OpAnd && !wanted, op == inter.OpOr && wanted:
		a.branch(operands[0], wanted, target)
		a.branch(operands[1], wanted, target)
	case op == inter.OpAnd, op == inter.OpOr:
		settled := a.NewLabel()
		a.branch(operands[0], !wanted, settled)
		a.branch(operands[1], wanted, target)
		a.Place(settled)
	case op == inter.OpSequence:
		for _, step := range operands[:len(operands)-1] {
			a.Value(step, Nowhere())
		}
		a.branch(operands[len(operands)-1], wanted, target)
	default:
		a.test(a.Operand(condition), wanted, target)
	}
}

// test branches on whether an operand is other than zero.
func (a *Assembler) test(value Operand, wanted bool, target Label) {
	if !value.IsNumber() {
		a.machine.Test(value, wanted, target)
	} else if (value.Value != 0) == wanted {
		a.GoTo(target)
	}
}

// positive gives the comparison that another denies. With alternatives, "x ~= a or b" denies "x == a or b".
func positive(op inter.Op) (inter.Op, bool) {
	switch op {
	case inter.OpNotEqual:
		return inter.OpEqual, true
	case inter.OpGreaterOrEqual:
		return inter.OpLess, true
	case inter.OpLessOrEqual:
		return inter.OpGreater, true
	case inter.OpHasnt:
		return inter.OpHas, true
	case inter.OpNotIn:
		return inter.OpIn, true
	}
	return op, false
}

func (a *Assembler) comparison(condition *inter.Node, wanted bool, target Label) {
	if a.checking {
		condition = a.checked(condition)
	}
	op, denies := positive(condition.Op)
	wanted = wanted != denies
	left, right := condition.Operands[0], condition.Operands[1]
	switch {
	case right.Op != inter.OpAlternative:
		other := a.rightOperand(op, right)
		a.compare(op, a.Operand(left), other, wanted, target)
	case a.groupSize(op, right.Operands) == len(right.Operands): // The subject is read only once.
		a.matchAny(op, a.Operand(left), right.Operands, wanted, target)
	default:
		inUse := a.inUse
		a.matchAny(op, a.Held(left), right.Operands, wanted, target)
		a.inUse = inUse
	}
}

// groupSize gives how many of the first of some values one instruction can compare with, or 0 if it is not several.
func (a *Assembler) groupSize(op inter.Op, others []*inter.Node) int {
	if a.chooser == nil || op != inter.OpEqual {
		return 0
	}
	others = others[:min(len(others), mostAmong)]
	if size := slices.IndexFunc(others, func(other *inter.Node) bool { return !other.IsLeaf() }); size >= 0 {
		others = others[:size]
	}
	if len(others) < 2 {
		return 0
	}
	return len(others)
}

// matchAny branches on whether a comparison holds with any of some values or ranges.
func (a *Assembler) matchAny(op inter.Op, subject Operand, others []*inter.Node, wanted bool, target Label) {
	matched := target
	if !wanted {
		matched = a.NewLabel()
	}
	for len(others) > 0 {
		group := others[:max(1, a.groupSize(op, others))]
		if others = others[len(group):]; len(others) == 0 {
			a.matchGroup(op, subject, group, wanted, target)
		} else {
			a.matchGroup(op, subject, group, true, matched)
		}
	}
	if !wanted {
		a.Place(matched)
	}
}

func (a *Assembler) matchGroup(op inter.Op, subject Operand, group []*inter.Node, wanted bool, target Label) {
	switch other := group[0]; {
	case len(group) > 1:
		for index, each := range group {
			a.passing[index] = a.leaf(each)
		}
		a.chooser.Among(subject, a.passing[:len(group)], wanted, target)
	case other.Op == inter.OpAlternative:
		a.matchAny(op, subject, other.Operands, wanted, target)
	case other.Op == inter.OpRange:
		below := target
		if wanted {
			below = a.NewLabel()
		}
		a.compare(inter.OpLess, subject, a.Operand(other.Operands[0]), true, below)
		if a.compare(inter.OpGreater, subject, a.Operand(other.Operands[1]), !wanted, target); wanted {
			a.Place(below)
		}
	default:
		a.compare(op, subject, a.rightOperand(op, other), wanted, target)
	}
}

func (a *Assembler) rightOperand(op inter.Op, node *inter.Node) Operand {
	if op == inter.OpHas {
		return a.Attribute(node)
	}
	return a.Operand(node)
}

// Attribute gives the number of an attribute's bit in an object.
func (a *Assembler) Attribute(attribute *inter.Node) Operand {
	if a.AttributeBits == 0 {
		return a.Operand(attribute)
	}
	return a.arithmetic(inter.OpPlus, a.Operand(attribute), Number(a.AttributeBits), OnStack())
}

// compare branches on a comparison that is not a denial.
func (a *Assembler) compare(op inter.Op, left, right Operand, wanted bool, target Label) {
	switch {
	case op <= inter.OpLess && left.IsNumber() && right.IsNumber():
		value, _ := inter.Apply(op, left.Value, right.Value)
		a.test(Operand{Value: value}, wanted, target)
	case op == inter.OpEqual && right.IsZero():
		a.test(left, !wanted, target)
	case op == inter.OpOfClass:
		a.Call(a.Use(a.helpers.ofClass), OnStack(), left, right)
		a.machine.Test(OnStack(), wanted, target)
	case op == inter.OpProvides:
		a.Call(a.Use(a.helpers.provides), OnStack(), left, right)
		a.machine.Test(OnStack(), wanted, target)
	default:
		a.machine.Compare(op, left, right, wanted, target)
	}
}
