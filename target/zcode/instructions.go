package zcode

import (
	"nib/inter"
	"nib/inter/zop"
	"nib/target/assembly"
)

// The types of operand.
const (
	largeConstant byte = iota
	smallConstant
	variable
	omitted
)

// A machine chooses and encodes the instructions for one assembler.
type machine struct {
	*assembly.Assembler
	builder *builder
	speller speller
	relaxer relaxer
}

func (b *builder) newMachine(a *assembly.Assembler) assembly.Machine {
	return &machine{Assembler: a, builder: b, speller: speller{spellings: b.texts.spellings}}
}

func (m *machine) Align() { m.Segment.Align(packing) }

func (m *machine) Begin(bool) {
	m.Byte(0)
	m.relaxer.forms = m.relaxer.forms[:0]
}

func (m *machine) End() bool {
	m.Bytes[m.Start()] = byte(m.Locals)
	if !m.relaxer.fillIn(m.Assembler) {
		m.Report(inter.TooLarge, nil, "the routine %s has %d bytes, and a jump can cross only half of 65536", m.Routine.Name, m.Here()-m.Start())
	}
	return true
}

// variableNumber gives the number of a variable. A value that is not wanted has to go somewhere.
func (m *machine) variableNumber(o operand) byte {
	switch o.Mode {
	case assembly.Stack:
		return 0
	case assembly.Local:
		return byte(1 + o.Value)
	case assembly.Global:
		return byte(firstGlobal + o.Value)
	}
	return m.variableNumber(m.Named("Unwanted__Value"))
}

// reference gives the operand for an instruction that is told which variable to use.
func (m *machine) reference(o operand) operand { return assembly.Number(int(m.variableNumber(o))) }

func typeOf(o operand) byte {
	switch {
	case o.Mode != assembly.Constant:
		return variable
	case o.Symbol == 0 && uint32(o.Value) <= 0xFF:
		return smallConstant
	}
	return largeConstant
}

// emit adds an instruction as far as its last operand.
func (m *machine) emit(code zop.Code, operands ...operand) {
	m.emitWith(code, code == zop.CallVs2 || code == zop.CallVn2, operands)
}

func (m *machine) emitWith(code zop.Code, eightTypes bool, operands []operand) {
	if !m.Reachable {
		return
	}
	switch {
	case code >= zop.Extended:
		m.Byte(byte(zop.ExtendedMark))
		m.Byte(byte(code - zop.Extended))
		m.types(operands, eightTypes)
	case code >= zop.AnyOperands:
		m.Byte(byte(code))
		m.types(operands, eightTypes)
	case code >= zop.NoOperands:
		m.Byte(byte(code))
	case code >= zop.OneOperand:
		m.Byte(byte(code) | typeOf(operands[0])<<4)
	case len(operands) == 2 && typeOf(operands[0]) != largeConstant && typeOf(operands[1]) != largeConstant:
		m.Byte(byte(code) | typeOf(operands[0])/variable<<6 | typeOf(operands[1])/variable<<5)
	default:
		m.Byte(byte(code) | 0xC0)
		m.types(operands, false)
	}
	for _, o := range operands {
		switch typeOf(o) {
		case largeConstant:
			m.Word(o)
		case smallConstant:
			m.Byte(byte(o.Value))
		default:
			m.Byte(m.variableNumber(o))
		}
	}
	switch code {
	case zop.Rtrue, zop.Rfalse, zop.Ret, zop.RetPopped, zop.PrintRet, zop.Quit:
		m.Reachable = false
	}
}

func (m *machine) types(operands []operand, eight bool) {
	types := 0
	for index := range 8 {
		if types <<= 2; index < len(operands) {
			types |= int(typeOf(operands[index]))
		} else {
			types |= int(omitted)
		}
	}
	if m.Byte(byte(types >> 8)); eight {
		m.Byte(byte(types))
	}
}

// result adds the variable in which an instruction stores.
func (m *machine) result(to operand) {
	if m.Reachable {
		m.Byte(m.variableNumber(to))
	}
}

// branch ends an instruction with where to go if its outcome is as wanted.
func (m *machine) branch(wanted bool, target label) {
	if !m.Reachable {
		return
	}
	var sense byte
	if wanted {
		sense = onSuccess
	}
	switch {
	case target == assembly.NoLabel:
		m.Byte(shortForm | 2)
	case target <= assembly.ReturnTrue:
		m.Byte(sense | shortForm | byte(target))
	default:
		m.Bytes = append(m.Bytes, sense, 0)
		m.NoteBranch(target)
		m.relaxer.forms = append(m.relaxer.forms, shortBranch)
	}
}

func (m *machine) Jump(target label) {
	if m.Reachable {
		m.Bytes = append(m.Bytes, byte(zop.Jump), 0, 0)
		m.NoteBranch(target)
		m.relaxer.forms = append(m.relaxer.forms, plainJump)
		m.Reachable = false
	}
}
