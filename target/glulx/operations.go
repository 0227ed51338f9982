package glulx

import (
	"nib/inter"
	"nib/inter/glulxop"
	"nib/target/assembly"
)

func (m *machine) Copy(from, to operand) { m.emit(glulxop.Copy, from, to) }

func (m *machine) Compute(op inter.Op, left, right, to operand) {
	switch op {
	case inter.OpPlus, inter.OpMinus, inter.OpTimes, inter.OpDivide, inter.OpModulo:
		m.emit(glulxop.Add+glulxop.Code(op-inter.OpPlus), left, right, to)
	case inter.OpBitwiseAnd:
		m.emit(glulxop.Bitand, left, right, to)
	case inter.OpBitwiseOr:
		m.emit(glulxop.Bitor, left, right, to)
	case inter.OpBitwiseNot:
		m.emit(glulxop.Bitnot, right, to)
	case inter.OpUnaryMinus:
		m.emit(glulxop.Neg, right, to)
	case inter.OpLookup:
		m.emit(glulxop.Aload, left, right, to)
	case inter.OpLookupByte:
		m.emit(glulxop.Aloadb, left, right, to)
	default:
		m.CallForProperty(op, left, right, to)
	}
}

func (m *machine) Store(op inter.Op, array, index, value operand) {
	if op == inter.OpLookup {
		m.emit(glulxop.Astore, array, index, value)
	} else {
		m.emit(glulxop.Astoreb, array, index, value)
	}
}

func (m *machine) Follow(link assembly.Function, object, to operand) {
	field := [...]objectField{assembly.Parent: parentField, assembly.Sibling: siblingField, assembly.Child: childField,
		assembly.Next: chainField}[link]
	m.emit(glulxop.Aload, object, m.Use(m.fields[field]), to)
}

func (m *machine) Advance(link assembly.Function, variable operand, target label) {
	m.Follow(link, variable, variable)
	m.Test(variable, true, target)
}

func (m *machine) Call(callee operand, arguments []operand, to operand) {
	operands := [5]operand{callee}
	count := copy(operands[1:], arguments)
	operands[count+1] = to
	m.emit(glulxop.Callf+glulxop.Code(count), operands[:count+2]...)
}

func (m *machine) LongCall(callee *inter.Node, arguments []*inter.Node, to operand) {
	m.Push(arguments)
	m.emit(glulxop.Call, m.Operand(callee), assembly.Number(len(arguments)), to)
}

func (m *machine) Function(which assembly.Function, arguments []*inter.Node, to operand) {
	switch {
	case which == assembly.Glk:
		m.Push(arguments[1:])
		m.emit(glulxop.Glk, m.Operand(arguments[0]), assembly.Number(len(arguments)-1), to)
	case len(arguments) == 1:
		m.CallNamed("Random__Number", to, arguments...)
	default:
		m.emit(glulxop.Random, assembly.Number(len(arguments)), assembly.OnStack())
		m.emit(glulxop.Aload, m.List(m.Statics(arguments)), assembly.OnStack(), to)
	}
}

func (m *machine) Return(value operand) { m.emit(glulxop.Return, value) }

func (m *machine) Jump(target label) { m.emitBranch(glulxop.Jump, target) }

func (m *machine) Test(value operand, wanted bool, target label) {
	if wanted {
		m.emitBranch(glulxop.Jnz, target, value)
	} else {
		m.emitBranch(glulxop.Jz, target, value)
	}
}

func (m *machine) Compare(op inter.Op, left, right operand, wanted bool, target label) {
	holds, fails := glulxop.Jeq, glulxop.Jne
	switch op {
	case inter.OpHas:
		m.emit(glulxop.Aloadbit, left, right, assembly.OnStack())
		m.Test(assembly.OnStack(), wanted, target)
		return
	case inter.OpIn:
		m.Follow(assembly.Parent, left, assembly.OnStack())
		left = assembly.OnStack()
	case inter.OpLess:
		holds, fails = glulxop.Jlt, glulxop.Jge
	case inter.OpGreater:
		holds, fails = glulxop.Jgt, glulxop.Jle
	}
	if !wanted {
		holds = fails
	}
	m.emitBranch(holds, target, left, right)
}

func (m *machine) Statement(node *inter.Node) bool {
	switch operands := node.Operands; node.Op {
	case inter.OpPrint:
		if len(node.Text) == 1 {
			m.emit(glulxop.Streamchar, assembly.Number(int(node.Text[0])))
		} else if node.Text != "" && m.Reachable {
			m.emit(glulxop.Streamstr, m.Text(node.Text))
		}
	case inter.OpVersion:
		m.emit(glulxop.Streamstr, m.Text("6.41"))
	case inter.OpPrintNumber:
		m.emit(glulxop.Streamnum, m.Operand(operands[0]))
	case inter.OpPrintChar:
		m.emit(glulxop.Streamunichar, m.Operand(operands[0]))
	case inter.OpPrintString:
		m.emit(glulxop.Streamstr, m.Operand(operands[0]))
	case inter.OpPrintObject:
		m.emit(glulxop.Aload, m.Operand(operands[0]), m.Use(m.fields[nameField]), assembly.OnStack())
		m.emit(glulxop.Streamstr, assembly.OnStack())
	case inter.OpPrintWord:
		m.CallNamed("Print__Addr", assembly.Nowhere(), operands...)
	case inter.OpSetString:
		m.CallNamed("Dynam__String", assembly.Nowhere(), operands...)
	case inter.OpStyle, inter.OpFont:
		const glkSetStyle = 0x86
		m.Copy(assembly.Number(glkStyle(node.Text)), assembly.OnStack())
		m.emit(glulxop.Glk, assembly.Number(glkSetStyle), assembly.Number(1), assembly.Nowhere())
	case inter.OpMove:
		m.CallNamed("OB__Move", assembly.Nowhere(), operands...)
	case inter.OpRemove:
		m.CallNamed("OB__Remove", assembly.Nowhere(), operands...)
	case inter.OpGive, inter.OpTakeAway:
		bit := m.Attribute(operands[1])
		m.emit(glulxop.Astorebit, m.Operand(operands[0]), bit, assembly.Number(int(inter.OpTakeAway-node.Op)))
	case inter.OpQuit:
		m.emit(glulxop.Quit)
	case inter.OpAssembly:
		m.assembly(node)
	default:
		return false
	}
	return true
}

func glkStyle(word string) int {
	const normal, emphasized, preformatted, subheader, alert = 0, 1, 2, 4, 5
	switch word {
	case "underline":
		return emphasized
	case "fixed", "off":
		return preformatted
	case "bold":
		return subheader
	case "reverse":
		return alert
	}
	return normal
}
