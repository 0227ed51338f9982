package assembly

import "nib/inter"

// Operand gives a value as it stands, or works it out onto the stack.
func (a *Assembler) Operand(node *inter.Node) Operand { return a.evaluate(node, OnStack()) }

// Value puts a value in a destination.
func (a *Assembler) Value(node *inter.Node, to Operand) { a.Copy(a.evaluate(node, to), to) }

// Held gives a value in a form that can be read more than once.
func (a *Assembler) Held(node *inter.Node) Operand {
	if node.IsLeaf() {
		if value := a.leaf(node); value.Mode != Stack {
			return value
		}
	}
	temporary := a.Temporary()
	a.Value(node, temporary)
	return temporary
}

// Copy moves a value, unless that would change nothing.
func (a *Assembler) Copy(from, to Operand) {
	if from != to && (to.Mode != Constant || from.Mode == Stack) {
		a.machine.Copy(from, to)
	}
}

// evaluate gives a value as it stands if that needs no code, and otherwise puts it in the destination and gives that.
func (a *Assembler) evaluate(node *inter.Node, to Operand) Operand {
	if node == nil {
		return Operand{}
	}
	if node.IsLeaf() {
		if node.Op == inter.OpText && !a.Reachable {
			return Operand{}
		}
		return a.leaf(node)
	}
	if a.checking && !node.Op.IsComparison() {
		node = a.checked(node)
	}
	switch op, operands := node.Op, node.Operands; op {
	case inter.OpPlus, inter.OpMinus, inter.OpTimes, inter.OpDivide, inter.OpModulo, inter.OpBitwiseAnd, inter.OpBitwiseOr:
		right := a.Operand(operands[1])
		return a.arithmetic(op, a.Operand(operands[0]), right, to)
	case inter.OpBitwiseNot, inter.OpUnaryMinus:
		return a.arithmetic(op, Operand{}, a.Operand(operands[0]), to)
	case inter.OpLookup, inter.OpLookupByte, inter.OpPropertyValue, inter.OpPropertyArray, inter.OpPropertyLength:
		right := a.Operand(operands[1])
		a.machine.Compute(op, a.Operand(operands[0]), right, to)
	case inter.OpSuperclass:
		a.CallNamed("RA__Sc", to, operands...)
	case inter.OpSequence:
		for _, step := range operands[:len(operands)-1] {
			a.Value(step, Nowhere())
		}
		a.Value(operands[len(operands)-1], to)
	case inter.OpStore:
		a.store(operands[0], operands[1], to)
	case inter.OpPreIncrement, inter.OpPreDecrement, inter.OpPostIncrement, inter.OpPostDecrement:
		a.step(op, operands[0], to)
	case inter.OpCall:
		if a.inUse > a.Target.Locals {
			a.callSavingSpares(operands[0], operands[1:], to)
		} else {
			a.call(operands[0], operands[1:], to)
		}
	default:
		if isCondition(op) {
			a.truth(node, to)
		} else {
			a.Report(inter.BadSyntax, FirstName(node), "%s has something that is not a value where a value should be", a.Routine.Name)
		}
	}
	return to
}

func (a *Assembler) arithmetic(op inter.Op, left, right, to Operand) Operand {
	if value, folds := a.fold(op, left, right); folds {
		return value
	}
	a.machine.Compute(op, left, right, to)
	return to
}

// truth makes a condition into 1 or 0.
func (a *Assembler) truth(condition *inter.Node, to Operand) {
	otherwise, end := a.NewLabel(), a.NewLabel()
	a.branch(condition, false, otherwise)
	if to.Mode != Constant {
		a.Copy(Number(1), to)
		a.GoTo(end)
	}
	a.Place(otherwise)
	a.Copy(Number(0), to)
	a.Place(end)
}

// Variable gives the operand for a name that is assigned to.
func (a *Assembler) Variable(place *inter.Node) Operand {
	if place.Op == inter.OpName {
		if variable := a.leaf(place); variable.Mode != Constant {
			return variable
		}
	}
	a.Report(inter.BadSyntax, FirstName(place), "only a variable can be changed, and %s is not one", describe(place))
	return OnStack()
}

// IsCell reports whether a place is an entry of an array or a property.
func IsCell(place *inter.Node) bool { return place.IsPlace() && place.Op != inter.OpName }

// StoreIn sets a cell to a value that has been worked out.
func (a *Assembler) StoreIn(cell *inter.Node, value Operand) {
	if a.checking {
		cell = a.checked(cell)
	}
	key := a.Operand(cell.Operands[1])
	a.write(cell.Op, a.Operand(cell.Operands[0]), key, value)
}

func (a *Assembler) write(op inter.Op, owner, key, value Operand) {
	if op == inter.OpPropertyValue {
		a.Call(a.Use(a.helpers.write), Nowhere(), owner, key, value)
	} else {
		a.machine.Store(op, owner, key, value)
	}
}

func (a *Assembler) store(place, value *inter.Node, to Operand) {
	inUse := a.inUse
	var stored Operand
	switch {
	case !IsCell(place):
		stored = a.Variable(place)
		a.Value(value, stored)
	case to.Mode == Constant:
		a.StoreIn(place, a.Operand(value))
	default:
		stored = a.Held(value)
		a.StoreIn(place, stored)
	}
	if to.Mode != Constant {
		a.Copy(stored, to)
	}
	a.inUse = inUse
}

// step adds or subtracts one.
func (a *Assembler) step(op inter.Op, place *inter.Node, to Operand) {
	inUse, change := a.inUse, inter.OpPlus
	if op == inter.OpPreDecrement || op == inter.OpPostDecrement {
		change = inter.OpMinus
	}
	var variable, owner, key Operand
	if IsCell(place) {
		if a.checking {
			place = a.checked(place)
		}
		key = a.Held(place.Operands[1])
		owner = a.Held(place.Operands[0])
		variable = a.Temporary()
		a.machine.Compute(place.Op, owner, key, variable)
	} else {
		variable = a.Variable(place)
	}
	result := variable
	if op >= inter.OpPostIncrement && to.Mode != Constant {
		result = OnStack()
		a.Copy(variable, result)
	}
	a.machine.Compute(change, variable, Number(1), variable)
	if IsCell(place) {
		a.write(place.Op, owner, key, variable)
	}
	a.Copy(result, to)
	a.inUse = inUse
}
