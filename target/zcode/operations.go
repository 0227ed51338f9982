package zcode

import (
	"nib/inter"
	"nib/inter/zop"
	"nib/target/assembly"
)

func (m *machine) Copy(from, to operand) {
	if to.Mode == assembly.Stack {
		m.emit(zop.Push, from)
	} else {
		m.emit(zop.Store, m.reference(to), from)
	}
}

func (m *machine) Compute(op inter.Op, left, right, to operand) {
	inPlace := left == to && right == assembly.Number(1) && (to.Mode == assembly.Local || to.Mode == assembly.Global)
	switch {
	case op == inter.OpPlus && inPlace:
		m.emit(zop.Inc, m.reference(to))
		return
	case op == inter.OpMinus && inPlace:
		m.emit(zop.Dec, m.reference(to))
		return
	}
	switch op {
	case inter.OpPlus, inter.OpMinus, inter.OpTimes, inter.OpDivide, inter.OpModulo:
		m.emit(zop.Add+zop.Code(op-inter.OpPlus), left, right)
	case inter.OpBitwiseAnd:
		m.emit(zop.And, left, right)
	case inter.OpBitwiseOr:
		m.emit(zop.Or, left, right)
	case inter.OpBitwiseNot:
		m.emit(zop.Not, right)
	case inter.OpUnaryMinus:
		m.emit(zop.Sub, assembly.Number(0), right)
	case inter.OpLookup:
		m.emit(zop.Loadw, left, right)
	case inter.OpLookupByte:
		m.emit(zop.Loadb, left, right)
	case inter.OpPropertyValue:
		if !m.isPlain(right) || m.builder.wide[right.Value] {
			m.CallForProperty(op, left, right, to)
			return
		}
		m.emit(zop.GetProp, left, right)
	default:
		if !m.isPlain(right) || op == inter.OpPropertyLength { // Older interpreters mistake the length of what is missing.
			m.CallForProperty(op, left, right, to)
			return
		}
		m.emit(zop.GetPropAddr, left, right)
	}
	m.result(to)
}

// isPlain reports whether the machine's own instructions can find a property. Unlike the veneer, they check nothing.
func (m *machine) isPlain(property operand) bool {
	return property.IsNumber() && property.Value > 0 && property.Value < firstIndividualProperty && !m.Checking()
}

func (m *machine) Store(op inter.Op, array, index, value operand) {
	if op == inter.OpLookup {
		m.emit(zop.Storew, array, index, value)
	} else {
		m.emit(zop.Storeb, array, index, value)
	}
}

func (m *machine) Follow(link assembly.Function, object, to operand) {
	m.emit([...]zop.Code{assembly.Parent: zop.GetParent, assembly.Sibling: zop.GetSibling, assembly.Child: zop.GetChild}[link], object)
	if m.result(to); link != assembly.Parent {
		m.branch(true, assembly.NoLabel)
	}
}

func (m *machine) Advance(link assembly.Function, variable operand, target label) {
	if link == assembly.Next {
		m.emit(zop.IncChk, m.reference(variable), assembly.Number(len(m.Objects.All)))
	} else {
		m.emit(zop.GetSibling, variable)
		m.result(variable)
	}
	m.branch(link != assembly.Next, target)
}

func (m *machine) Call(callee operand, arguments []operand, to operand) {
	operands := [1 + mostArguments]operand{callee}
	count := copy(operands[1:], arguments)
	storing, discarding := zop.CallVs2, zop.CallVn2
	switch count {
	case 0:
		storing, discarding = zop.Call1s, zop.Call1n
	case 1:
		storing, discarding = zop.Call2s, zop.Call2n
	case 2, 3:
		storing, discarding = zop.CallVs, zop.CallVn
	}
	if to.Mode == assembly.Constant {
		m.emit(discarding, operands[:1+count]...)
	} else {
		m.emit(storing, operands[:1+count]...)
		m.result(to)
	}
}

// LongCall is left with only messages, since other long calls have been lowered.
func (m *machine) LongCall(_ *inter.Node, arguments []*inter.Node, _ operand) {
	m.Report(inter.OverLimit, assembly.FirstName(arguments[0]), "%s sends a message with %d arguments, and the Z-machine allows %d",
		m.Routine.Name, len(arguments)-2, mostArguments-2)
}

// Function can only be Random.
func (m *machine) Function(_ assembly.Function, arguments []*inter.Node, to operand) {
	if len(arguments) == 1 {
		m.emit(zop.Random, m.Operand(arguments[0]))
	} else {
		m.emit(zop.Random, assembly.Number(len(arguments)))
		m.result(assembly.OnStack())
		choices := m.List(m.Statics(arguments))
		choices.Value -= 2 // The instruction counts from 1.
		m.emit(zop.Loadw, choices, assembly.OnStack())
	}
	m.result(to)
}

func (m *machine) Return(value operand) {
	switch value {
	case assembly.Number(0):
		m.emit(zop.Rfalse)
	case assembly.Number(1):
		m.emit(zop.Rtrue)
	case assembly.OnStack():
		m.emit(zop.RetPopped)
	default:
		m.emit(zop.Ret, value)
	}
}

func (m *machine) Test(value operand, wanted bool, target label) {
	m.emit(zop.Jz, value)
	m.branch(!wanted, target)
}

func (m *machine) Compare(op inter.Op, left, right operand, wanted bool, target label) {
	m.emit([...]zop.Code{inter.OpEqual: zop.Je, inter.OpLess: zop.Jl, inter.OpGreater: zop.Jg, inter.OpHas: zop.TestAttr,
		inter.OpIn: zop.Jin}[op], left, right)
	m.branch(wanted, target)
}

func (m *machine) Among(subject operand, others []operand, wanted bool, target label) {
	operands := [4]operand{subject}
	m.emit(zop.Je, operands[:1+copy(operands[1:], others)]...)
	m.branch(wanted, target)
}

func (m *machine) Statement(node *inter.Node) bool {
	var code zop.Code
	switch node.Op {
	case inter.OpPrintNumber:
		code = zop.PrintNum
	case inter.OpPrintChar:
		code = zop.PrintChar
	case inter.OpPrintString:
		code = zop.PrintPaddr
	case inter.OpPrintObject:
		code = zop.PrintObj
	case inter.OpPrintWord:
		code = zop.PrintAddr
	case inter.OpRemove:
		code = zop.RemoveObj
	case inter.OpMove:
		code = zop.InsertObj
	case inter.OpGive:
		code = zop.SetAttr
	case inter.OpTakeAway:
		code = zop.ClearAttr
	default:
		return m.otherStatement(node)
	}
	var operands [2]operand
	m.Operands(operands[:], node.Operands)
	m.emit(code, operands[:len(node.Operands)]...)
	return true
}

func (m *machine) otherStatement(node *inter.Node) bool {
	switch node.Op {
	case inter.OpPrint:
		m.print(node.Text)
	case inter.OpVersion:
		m.print("6.41")
	case inter.OpSetString:
		m.setString(node.Operands[0], node.Operands[1])
	case inter.OpStyle:
		m.emit(zop.SetTextStyle, assembly.Number(textStyle(node.Text)))
	case inter.OpFont:
		const normal, fixedPitch = 1, 4
		if node.Text == "on" {
			m.emit(zop.SetFont, assembly.Number(normal))
		} else {
			m.emit(zop.SetFont, assembly.Number(fixedPitch))
		}
		m.result(assembly.Nowhere())
	case inter.OpQuit:
		m.emit(zop.Quit)
	case inter.OpAssembly:
		m.assembly(node)
	default:
		return false
	}
	return true
}

func textStyle(word string) int {
	switch word {
	case "reverse":
		return 1
	case "bold":
		return 2
	case "underline":
		return 4
	case "fixed":
		return 8
	}
	return 0
}
