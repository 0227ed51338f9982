package glulx

import (
	"encoding/binary"
	"math"
	"slices"

	"nib/inter"
	"nib/inter/glulxop"
	"nib/target/assembly"
)

// The types of function.
const (
	argumentsOnStack  = 0xC0
	argumentsInLocals = 0xC1
)

// A machine chooses and encodes the instructions for one assembler.
type machine struct {
	*assembly.Assembler
	fields [fieldCount]assembly.Name
	wide   bool // branches take four bytes
	groups int  // of locals, that the routine's header has room for
}

// localGroups gives how many pairs of bytes it takes to count the locals.
func (m *machine) localGroups() int { return (m.Locals + math.MaxUint8 - 1) / math.MaxUint8 }

func (m *machine) Align() {}

func (m *machine) Begin(again bool) {
	m.wide, m.groups = m.wide && again, m.localGroups()
	counts := len(m.Routine.Locals) > 0 && inter.SameName(m.Routine.Locals[0], "_vararg_count")
	if counts {
		m.Byte(argumentsOnStack)
	} else {
		m.Byte(argumentsInLocals)
	}
	if m.Zeros(2*m.groups + 2); counts {
		m.Copy(assembly.OnStack(), operand{Mode: assembly.Local})
	}
}

func (m *machine) End() bool {
	if m.localGroups() != m.groups {
		return false
	}
	for group := range m.groups {
		binary.BigEndian.PutUint16(m.Bytes[m.Start()+1+2*group:], uint16(4<<8|min(m.Locals-group*math.MaxUint8, math.MaxUint8)))
	}
	for _, branch := range m.Branches {
		switch distance := m.Offset(branch.Target) - branch.End + 2; {
		case m.wide:
			binary.BigEndian.PutUint32(m.Bytes[branch.End-4:], uint32(distance))
		case distance < math.MinInt16 || distance > math.MaxInt16:
			m.wide = true
			return false
		default:
			binary.BigEndian.PutUint16(m.Bytes[branch.End-2:], uint16(distance))
		}
	}
	return true
}

// emitBranch adds an instruction that has a label after its operands.
func (m *machine) emitBranch(code glulxop.Code, target label, operands ...operand) {
	if !m.Reachable {
		return
	}
	// The encoder chooses an operand's size by its value.
	room := operand{Value: math.MaxInt16}
	if target <= assembly.ReturnTrue {
		room.Value = int32(target)
	} else if m.wide {
		room.Value = math.MaxInt32
	}
	var buffer [4]operand
	if m.emit(code, append(append(buffer[:0], operands...), room)...); target > assembly.ReturnTrue {
		m.NoteBranch(target)
	}
}

// emit adds an instruction, with each operand in the fewest bytes.
func (m *machine) emit(code glulxop.Code, operands ...operand) {
	if !m.Reachable {
		return
	}
	m.Reachable = code != glulxop.Jump && code != glulxop.Return && code != glulxop.Quit
	const longestOpcode, longestOperand = 4, 5
	start := len(m.Bytes)
	if room := longestOpcode + longestOperand*len(operands); cap(m.Bytes)-start < room {
		m.Bytes = slices.Grow(m.Bytes, room)
	}
	out, at := m.Bytes[:cap(m.Bytes)], start
	switch {
	case code < 0x80:
		out[at] = byte(code)
		at++
	case code < 0x4000:
		binary.BigEndian.PutUint16(out[at:], uint16(code)|0x8000)
		at += 2
	default:
		binary.BigEndian.PutUint32(out[at:], uint32(code)|0xC0000000)
		at += 4
	}
	modes := at
	at += (len(operands) + 1) / 2
	for index, o := range operands {
		mode, value := encoding(o)
		switch mode & 3 {
		case 1:
			out[at] = byte(value)
			at++
		case 2:
			if binary.BigEndian.PutUint16(out[at:], uint16(value)); o.Symbol != 0 {
				m.Patch(at, o.Symbol, true)
			}
			at += 2
		case 3:
			if binary.BigEndian.PutUint32(out[at:], uint32(value)); o.Symbol != 0 {
				m.Patch(at, o.Symbol, false)
			}
			at += 4
		}
		if index%2 == 0 {
			out[modes+index/2] = mode
		} else {
			out[modes+index/2] |= mode << 4
		}
	}
	m.Bytes = m.Bytes[:at]
}

// encoding gives an operand's addressing mode, whose lowest two bits say how many bytes follow, and those bytes.
func encoding(o operand) (mode byte, value int32) {
	value = o.Value
	// An offset has no sign, so it fits wherever half of it would as a number.
	size := value
	switch o.Mode {
	case assembly.Stack:
		return 0x8, 0
	case assembly.Local:
		mode, value, size = 0x8, 4*value, 2*value
	case assembly.Global:
		mode, size = 0xC, value>>1
	}
	switch {
	case o.Short:
		return mode + 2, value
	case o.Symbol != 0 || size != int32(int16(size)):
		return mode + 3, value
	case size != int32(int8(size)):
		return mode + 2, value
	case size == 0 && mode == 0:
		return 0, 0
	}
	return mode + 1, value
}
