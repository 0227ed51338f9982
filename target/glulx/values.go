package glulx

import "nib/inter"

// nowhere is the destination of a value that is not wanted.
func nowhere() operand { return operand{} }

// operand gives a value as it stands, or works it out onto the stack.
func (f *function) operand(node *inter.Node) operand {
	if value, isSimple := f.simple(node, f.routine); isSimple {
		return value
	}
	f.compute(node, onStack())
	return onStack()
}

// operands works values out from right to left, so that an instruction finds them on the stack in order.
func (f *function) operands(buffer []operand, nodes ...*inter.Node) []operand {
	buffer = append(buffer, make([]operand, len(nodes))...)
	values := buffer[len(buffer)-len(nodes):]
	for index := len(nodes) - 1; index >= 0; index-- {
		values[index] = f.operand(nodes[index])
	}
	return buffer
}

// held gives a value in a form that can be read more than once.
func (f *function) held(node *inter.Node) operand {
	if value, isSimple := f.simple(node, f.routine); isSimple && value.mode != stack {
		return value
	}
	temporary := f.temporary()
	f.value(node, temporary)
	return temporary
}

func (f *function) copy(from, to operand) {
	if to.mode != constant && from != to || from.mode == stack && to.mode != stack {
		f.emit(opCopy, from, to)
	}
}

// value puts a value in a destination.
func (f *function) value(node *inter.Node, to operand) {
	if value, isSimple := f.simple(node, f.routine); isSimple {
		f.copy(value, to)
	} else {
		f.compute(node, to)
	}
}

// apply runs an instruction on some values and a destination.
func (f *function) apply(op opcode, to operand, nodes ...*inter.Node) {
	var buffer [6]operand
	f.emit(op, append(f.operands(buffer[:0], nodes...), to)...)
}

// compute is value for a tree that is known to need code.
func (f *function) compute(node *inter.Node, to operand) {
	switch operands := node.Operands; node.Op {
	case inter.OpPlus, inter.OpMinus, inter.OpTimes, inter.OpDivide, inter.OpModulo:
		f.apply(opAdd+opcode(node.Op-inter.OpPlus), to, operands...)
	case inter.OpBitwiseAnd:
		f.apply(opBitAnd, to, operands...)
	case inter.OpBitwiseOr:
		f.apply(opBitOr, to, operands...)
	case inter.OpBitwiseNot:
		f.apply(opBitNot, to, operands...)
	case inter.OpUnaryMinus:
		f.apply(opNeg, to, operands...)
	case inter.OpLookup:
		f.apply(opAload, to, operands...)
	case inter.OpLookupByte:
		f.apply(opAloadb, to, operands...)
	case inter.OpPropertyValue:
		f.callVeneer("RV__Pr", to, operands...)
	case inter.OpPropertyArray:
		f.callVeneer("RA__Pr", to, operands...)
	case inter.OpPropertyLength:
		f.callVeneer("RL__Pr", to, operands...)
	case inter.OpSuperclass:
		f.callVeneer("RA__Sc", to, operands...)
	case inter.OpSequence:
		for _, step := range operands[:len(operands)-1] {
			f.value(step, nowhere())
		}
		f.value(operands[len(operands)-1], to)
	case inter.OpStore:
		f.store(operands[0], operands[1], to)
	case inter.OpPreIncrement, inter.OpPreDecrement, inter.OpPostIncrement, inter.OpPostDecrement:
		f.step(node, to)
	case inter.OpCall:
		f.call(operands[0], operands[1:], to)
	default:
		if node.Op < inter.OpNot || node.Op > inter.OpProvides {
			f.report(inter.BadSyntax, firstName(node),
				"%s has something that is not a value where a value should be", f.routine.Name)
			return
		}
		f.truth(node, to)
	}
}

// truth makes a condition into 1 or 0.
func (f *function) truth(condition *inter.Node, to operand) {
	otherwise, end := f.newLabel(), f.newLabel()
	f.branch(condition, false, otherwise)
	if to.mode != constant {
		f.copy(number(1), to)
		f.jump(end)
	}
	f.place(otherwise)
	f.copy(number(0), to)
	f.place(end)
}

// variable gives the operand for a name that is assigned to.
func (f *function) variable(place *inter.Node) operand {
	variable, isSimple := f.simple(place, f.routine)
	if !isSimple || variable.mode == constant {
		f.report(inter.BadSyntax, firstName(place), "only a variable can be changed, and %s is not one", describe(place))
		return f.temporary()
	}
	return variable
}

func isCell(place *inter.Node) bool { return place.IsPlace() && place.Op != inter.OpName }

// write stores into an array or a property, given the two halves of the place and then the value.
func (f *function) write(place *inter.Node, operands ...operand) {
	switch place.Op {
	case inter.OpLookup:
		f.emit(opAstore, operands...)
	case inter.OpLookupByte:
		f.emit(opAstoreb, operands...)
	default:
		f.emit(opCallF+3, f.resolve("WV__Pr", nil), operands[0], operands[1], operands[2], nowhere())
	}
}

func (f *function) store(place, value *inter.Node, to operand) {
	if !isCell(place) {
		variable := f.variable(place)
		f.value(value, variable)
		if to.mode != constant {
			f.copy(variable, to)
		}
		return
	}
	var stored operand
	if to.mode == constant {
		stored = f.operand(value)
	} else {
		stored = f.held(value)
	}
	var buffer [3]operand
	f.write(place, append(f.operands(buffer[:0], place.Operands...), stored)...)
	if to.mode != constant {
		f.copy(stored, to)
	}
}

// step adds or subtracts one.
func (f *function) step(node *inter.Node, to operand) {
	place, op := node.Operands[0], opAdd
	if node.Op == inter.OpPreDecrement || node.Op == inter.OpPostDecrement {
		op = opSub
	}
	var variable, owner, key operand
	if isCell(place) {
		key = f.held(place.Operands[1])
		owner = f.held(place.Operands[0])
		variable = f.temporary()
		switch place.Op {
		case inter.OpLookup:
			f.emit(opAload, owner, key, variable)
		case inter.OpLookupByte:
			f.emit(opAloadb, owner, key, variable)
		default:
			f.emit(opCallF+2, f.resolve("RV__Pr", nil), owner, key, variable)
		}
	} else {
		variable = f.variable(place)
	}
	result := variable
	if node.Op >= inter.OpPostIncrement && to.mode != constant {
		result = onStack()
		f.copy(variable, result)
	}
	f.emit(op, variable, number(1), variable)
	if isCell(place) {
		f.write(place, owner, key, variable)
	}
	f.copy(result, to)
}

func (f *function) callVeneer(name string, to operand, arguments ...*inter.Node) {
	f.callRoutine(&inter.Node{Op: inter.OpName, Text: name}, arguments, to)
}

func (f *function) call(callee *inter.Node, arguments []*inter.Node, to operand) {
	switch {
	case callee.Op == inter.OpPropertyValue:
		f.callVeneer("CA__Pr", to, append(callee.Operands[:2:2], arguments...)...)
	case callee.Op != inter.OpName || len(arguments) == 0 || !f.systemFunction(callee.Text, arguments, to):
		f.callRoutine(callee, arguments, to)
	}
}

func (f *function) callRoutine(callee *inter.Node, arguments []*inter.Node, to operand) {
	const mostInline = 3
	if len(arguments) > mostInline {
		f.push(arguments)
		f.emit(opCall, f.operand(callee), number(len(arguments)), to)
		return
	}
	var buffer [mostInline + 2]operand
	operands := f.operands(buffer[:1], arguments...)
	operands[0] = f.operand(callee)
	f.emit(opCallF+opcode(len(arguments)), append(operands, to)...)
}

// push puts arguments on the stack, the first on top. Variables must be read after anything that could change them.
func (f *function) push(arguments []*inter.Node) {
	changes, early := false, false
	for _, argument := range arguments {
		value, isSimple := f.simple(argument, f.routine)
		if early = isSimple && changes && value.mode != constant; early {
			break
		}
		argument.Walk(func(node *inter.Node) {
			changes = changes || node.Op == inter.OpCall || node.Op >= inter.OpStore && node.Op <= inter.OpPostDecrement
		})
	}
	values := make([]operand, len(arguments))
	for index := len(arguments) - 1; index >= 0; index-- {
		if early {
			values[index] = f.held(arguments[index])
		} else {
			f.value(arguments[index], onStack())
		}
	}
	for index := len(arguments) - 1; index >= 0 && early; index-- {
		f.copy(values[index], onStack())
	}
}

// systemFunction compiles a call to one of the functions built into Inform 6 that need no routine.
func (f *function) systemFunction(name string, arguments []*inter.Node, to operand) bool {
	field := fieldCount
	switch name {
	case "parent":
		field = parentField
	case "child", "eldest":
		field = childField
	case "sibling", "younger":
		field = siblingField
	case "random", "glk", "indirect":
	default:
		return false
	}
	if f.routine.Local(name) >= 0 || f.program.Reached(name) {
		return false
	}
	switch {
	case field != fieldCount:
		f.emit(opAload, f.operand(arguments[0]), f.objects.field(field), to)
	case name == "indirect":
		f.callRoutine(arguments[0], arguments[1:], to)
	case name == "glk":
		f.push(arguments[1:])
		f.emit(opGlk, f.operand(arguments[0]), number(len(arguments)-1), to)
	case len(arguments) == 1:
		f.callVeneer("Random__Number", to, arguments...)
	default:
		f.emit(opRandom, number(len(arguments)), onStack())
		f.emit(opAload, f.list(arguments), onStack(), to)
	}
	return true
}

// list gives the address of a new array of constants.
func (f *function) list(values []*inter.Node) operand {
	start := &symbol{}
	f.data.mark(start)
	for _, value := range values {
		f.data.constant(f.static(value))
	}
	return addressOf(start)
}
