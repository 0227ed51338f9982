package glulx

import "nib/inter"

// branch goes to a label if a condition's truth is as wanted, and otherwise runs on.
func (f *function) branch(condition *inter.Node, wanted bool, target label) {
	operands := condition.Operands
	switch op := condition.Op; {
	case op == inter.OpNot:
		f.branch(operands[0], !wanted, target)
	case op == inter.OpAnd && !wanted, op == inter.OpOr && wanted:
		f.branch(operands[0], wanted, target)
		f.branch(operands[1], wanted, target)
	case op == inter.OpAnd, op == inter.OpOr:
		settled := f.newLabel()
		f.branch(operands[0], !wanted, settled)
		f.branch(operands[1], wanted, target)
		f.place(settled)
	case op == inter.OpSequence:
		for _, step := range operands[:len(operands)-1] {
			f.value(step, nowhere())
		}
		f.branch(operands[len(operands)-1], wanted, target)
	case op.IsComparison():
		f.comparison(condition, wanted, target)
	default:
		f.test(f.operand(condition), wanted, target)
	}
}

// test branches on whether an operand is other than zero.
func (f *function) test(value operand, wanted bool, target label) {
	switch {
	case value.mode == constant:
		if (value != operand{}) == wanted {
			f.jump(target)
		}
	case wanted:
		f.emitBranch(opJnz, target, value)
	default:
		f.emitBranch(opJz, target, value)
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

func alternatives(list []*inter.Node, node *inter.Node) []*inter.Node {
	if node.Op != inter.OpAlternative {
		return append(list, node)
	}
	for _, operand := range node.Operands {
		list = alternatives(list, operand)
	}
	return list
}

func (f *function) comparison(condition *inter.Node, wanted bool, target label) {
	op, denies := positive(condition.Op)
	wanted = wanted != denies
	left, right := condition.Operands[0], condition.Operands[1]
	if right.Op != inter.OpAlternative {
		other := f.rightOperand(op, right)
		f.compare(op, f.operand(left), other, wanted, target)
		return
	}
	subject, others, matched := f.held(left), alternatives(nil, right), target
	if !wanted {
		matched = f.newLabel()
	}
	for _, other := range others[:len(others)-1] {
		f.compare(op, subject, f.rightOperand(op, other), true, matched)
	}
	f.compare(op, subject, f.rightOperand(op, others[len(others)-1]), wanted, target)
	if !wanted {
		f.place(matched)
	}
}

func (f *function) rightOperand(op inter.Op, node *inter.Node) operand {
	if op == inter.OpHas {
		return f.attributeBit(node)
	}
	return f.operand(node)
}

// attributeBit gives the number of an attribute's bit in an object, whose first byte is its type.
func (f *function) attributeBit(attribute *inter.Node) operand {
	const bitsBefore = 8
	value := f.operand(attribute)
	if value.isNumber() {
		return number(int(value.value) + bitsBefore)
	}
	f.emit(opAdd, value, number(bitsBefore), onStack())
	return onStack()
}

// compare branches on a comparison that is not a denial.
func (f *function) compare(op inter.Op, left, right operand, wanted bool, target label) {
	if op <= inter.OpLess && left.isNumber() && right.isNumber() {
		value, _ := inter.Apply(op, left.value, right.value)
		f.test(operand{value: value}, wanted, target)
		return
	}
	var holds, fails opcode
	switch op {
	case inter.OpHas:
		f.emit(opAloadbit, left, right, onStack())
	case inter.OpOfClass:
		f.emit(opCallF+2, f.resolve("OC__Cl", nil), left, right, onStack())
	case inter.OpProvides:
		f.emit(opCallF+2, f.resolve("OP__Pr", nil), left, right, onStack())
	case inter.OpIn:
		f.emit(opAload, left, f.objects.field(parentField), onStack())
		left, holds, fails = onStack(), opJeq, opJne
	case inter.OpEqual:
		holds, fails = opJeq, opJne
	case inter.OpLess:
		holds, fails = opJlt, opJge
	case inter.OpGreater:
		holds, fails = opJgt, opJle
	}
	switch {
	case holds == 0:
		f.test(onStack(), wanted, target)
	case holds == opJeq && right == operand{}:
		f.test(left, !wanted, target)
	case wanted:
		f.emitBranch(holds, target, left, right)
	default:
		f.emitBranch(fails, target, left, right)
	}
}
