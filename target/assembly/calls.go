package assembly

import (
	"slices"

	"nib/inter"
)

// Call calls a routine with arguments that have been worked out.
func (a *Assembler) Call(callee, to Operand, arguments ...Operand) {
	a.machine.Call(callee, a.passing[:copy(a.passing[:], arguments)], to)
}

// CallNamed calls one of the veneer's routines.
func (a *Assembler) CallNamed(name string, to Operand, arguments ...*inter.Node) {
	var buffer [len(a.passing)]Operand
	a.Operands(buffer[:], arguments)
	a.Call(a.Named(name), to, buffer[:len(arguments)]...)
}

// Operands works values out from right to left, so that an instruction finds them on the stack in order.
func (a *Assembler) Operands(into []Operand, nodes []*inter.Node) {
	for index := len(nodes) - 1; index >= 0; index-- {
		into[index] = a.Operand(nodes[index])
	}
}

func (a *Assembler) call(callee *inter.Node, arguments []*inter.Node, to Operand) {
	var routine Operand
	if callee.Op == inter.OpPropertyValue {
		callee, arguments = a.nodes.Name("CA__Pr"), slices.Concat(callee.Operands, arguments)
	}
	if callee.Op == inter.OpName {
		if routine = a.name(callee); routine.Mode == function {
			a.function(Function(routine.Value), callee, arguments, to)
			return
		}
	}
	if len(arguments) > a.Arguments {
		a.machine.LongCall(callee, arguments, to)
		return
	}
	var buffer [len(a.passing)]Operand
	a.Operands(buffer[:], arguments)
	if callee.Op != inter.OpName {
		routine = a.Operand(callee)
	}
	a.Call(routine, to, buffer[:len(arguments)]...)
}

func (a *Assembler) function(which Function, callee *inter.Node, arguments []*inter.Node, to Operand) {
	switch {
	case len(arguments) == 0:
		a.Report(inter.BadSyntax, callee, "%s needs an argument", callee.Text)
	case which == indirect && arguments[0].Op == inter.OpPropertyValue: // It is the value that is called; this is no message.
		a.call(a.nodes.New(inter.OpSequence, arguments[0]), arguments[1:], to)
	case which == indirect:
		a.call(arguments[0], arguments[1:], to)
	case which <= Child:
		a.machine.Follow(which, a.Operand(arguments[0]), to)
	default:
		a.machine.Function(which, arguments, to)
	}
}

// callSavingSpares keeps on the stack the globals that stand in for temporaries, since the callee may use them too.
func (a *Assembler) callSavingSpares(callee *inter.Node, arguments []*inter.Node, to Operand) {
	spares, result := a.inUse-a.Target.Locals, a.Named("temp_global")
	for index := range spares {
		a.Copy(a.spareGlobal(index), OnStack())
	}
	a.call(callee, arguments, result)
	for index := spares - 1; index >= 0; index-- {
		a.Copy(OnStack(), a.spareGlobal(index))
	}
	a.Copy(result, to)
}

// Push puts arguments on the stack, the first on top. Variables must be read after anything that could change them.
func (a *Assembler) Push(arguments []*inter.Node) {
	first := slices.IndexFunc(arguments, mayChangeVariables)
	if first < 0 || !slices.ContainsFunc(arguments[first+1:], a.isVariable) {
		for _, argument := range slices.Backward(arguments) {
			a.Value(argument, OnStack())
		}
		return
	}
	inUse, values := a.inUse, make([]Operand, 0, 16)
	for _, argument := range slices.Backward(arguments) {
		values = append(values, a.Held(argument))
	}
	for _, value := range values {
		a.Copy(value, OnStack())
	}
	a.inUse = inUse
}

func (a *Assembler) isVariable(node *inter.Node) bool {
	return node.Op == inter.OpName && a.name(node).Mode != Constant
}

func mayChangeVariables(node *inter.Node) bool {
	return node.Op == inter.OpCall || node.Op >= inter.OpStore && node.Op <= inter.OpPostDecrement ||
		slices.ContainsFunc(node.Operands, mayChangeVariables)
}
