package glulx

import (
	"encoding/binary"
	"slices"
)

// The types of function.
const (
	stackArguments = 0xC0
	localArguments = 0xC1
)

// A destination is the type of a call stub: where a result goes, or what printing is to be resumed.
type destination uint8

const (
	toNowhere        destination = 0
	toMemory         destination = 1
	toLocal          destination = 2
	toStack          destination = 3
	resumeCompressed destination = 0x10
	resumeCode       destination = 0x11
	resumeNumber     destination = 0x12
	resumeLatin1     destination = 0x13
	resumeUnicode    destination = 0x14
)

const stubWords = 4

// Push puts a value on the stack.
func (m *Machine) Push(value uint32) {
	if int(m.top) >= len(m.stack) {
		m.overflow()
	}
	m.stack[m.top] = value
	m.top++
}

// Pop takes a value from the running function's stack.
func (m *Machine) Pop() uint32 {
	if m.top <= m.values {
		m.underflow()
	}
	m.top--
	return m.stack[m.top]
}

func (m *Machine) overflow() {
	m.crash("its stack overflowed, perhaps because a rule or phrase calls itself without end")
}

func (m *Machine) underflow() {
	m.crash("it took more from the stack than it had put there")
}

// topValues returns the last values pushed, in place.
func (m *Machine) topValues(count uint32) []uint32 {
	if count > m.top-m.values {
		m.underflow()
	}
	return m.stack[m.top-count : m.top]
}

func (m *Machine) popArguments(count uint32) []uint32 {
	m.arguments = append(m.arguments[:0], m.topValues(count)...)
	slices.Reverse(m.arguments)
	m.top -= count
	return m.arguments
}

func (m *Machine) roll(count uint32, places int32) {
	if count == 0 {
		return
	}
	values := m.topValues(count)
	split := (int(places)%len(values) + len(values)) % len(values)
	slices.Reverse(values)
	slices.Reverse(values[:split])
	slices.Reverse(values[split:])
}

// pushStub records how to come back to the running function, and puts its locals safely in its frame.
func (m *Machine) pushStub(kind destination, address, pc uint32) {
	if int(m.top)+stubWords > len(m.stack) {
		m.overflow()
	}
	// There are too few locals for copy to pay its way.
	locals := m.stack[m.locals:m.values]
	for i := range locals {
		locals[i] = m.registers[register(i)]
	}
	*(*[stubWords]uint32)(m.stack[m.top:]) = [stubWords]uint32{uint32(kind), address, pc, m.frame * 4}
	m.top += stubWords
}

// popStub returns to the frame and the place that the top stub records.
func (m *Machine) popStub() (kind destination, address uint32) {
	m.top -= stubWords
	stub := (*[stubWords]uint32)(m.stack[m.top:])
	m.pc = stub[2]
	m.frame = stub[3] / 4
	m.values = m.frame + m.stack[m.frame]/4
	m.locals = m.frame + m.stack[m.frame+1]/4
	for i, value := range m.stack[m.locals:m.values] {
		m.registers[register(i)] = value
	}
	return destination(stub[0]), stub[1]
}

// resume gives a result to the top stub, or ends play if there is none.
func (m *Machine) resume(result uint32) {
	if m.top == 0 {
		m.finished = true
		return
	}
	kind, address := m.popStub()
	if kind < resumeCompressed {
		m.deliver(kind, address, result)
	} else {
		m.print(printing{kind: kind, address: m.pc, position: address, nested: true})
	}
}

func (m *Machine) deliver(kind destination, address, result uint32) {
	switch kind {
	case toMemory:
		binary.BigEndian.PutUint32(m.writable(address), result)
	case toLocal:
		m.registers[address/4%localRegisters] = result
	case toStack:
		m.Push(result)
	}
}

// call starts a function whose stub is already on the stack.
func (m *Machine) call(function uint32, arguments []uint32) {
	if number := m.accelerated(function); number != 0 {
		m.resume(m.runVeneer(number, arguments))
	} else {
		m.enter(function, arguments)
	}
}

// enter builds a function's frame.
func (m *Machine) enter(function uint32, arguments []uint32) {
	if int(function) >= len(m.memory) || m.memory[function]&^1 != stackArguments {
		m.crash("it called %#x, which is not a function", function)
	}
	layout := m.memory[function+1:]
	count, length := uint32(0), uint32(0)
	for ; layout[length] != 0; length += 2 {
		count += uint32(layout[length+1])
		if layout[length] != 4 || count > localRegisters {
			m.crash("the function at %#x has locals of a size or number that this player does not support", function)
		}
	}
	m.pc = function + 3 + length
	m.frame = m.top
	m.locals = m.frame + 3 + length/4
	m.values = m.locals + count
	m.top = m.values
	if int(m.top) > len(m.stack) {
		m.overflow()
	}
	frame := m.stack[m.frame:m.locals]
	frame[0] = (m.values - m.frame) * 4
	frame[1] = (m.locals - m.frame) * 4
	frame[len(frame)-1] = 0
	for i := uint32(0); i < length; i += 4 {
		frame[2+i/4] = binary.BigEndian.Uint32(layout[i:])
	}
	if m.memory[function] == stackArguments {
		for _, argument := range slices.Backward(arguments) {
			m.Push(argument)
		}
		m.Push(uint32(len(arguments)))
		arguments = nil
	}
	for i := range int(count) {
		value := uint32(0)
		if i < len(arguments) {
			value = arguments[i]
		}
		m.registers[register(i)] = value
	}
}

func (m *Machine) leave(result uint32) {
	m.top = m.frame
	m.resume(result)
}

// branch moves from the end of an instruction by an offset, of which 0 and 1 mean to return that value.
func (m *Machine) branch(offset uint32) {
	if offset < 2 {
		m.leave(offset)
	} else {
		m.pc += offset - 2
	}
}

func (m *Machine) catch(kind destination, address, offset uint32) {
	m.pushStub(kind, address, m.pc)
	m.deliver(kind, address, m.top*4)
	m.branch(offset)
}

func (m *Machine) throw(value, token uint32) {
	if token%4 != 0 || token/4 < stubWords || token/4 > m.top {
		m.crash("it threw to %#x, which is not a catch token", token)
	}
	copy(m.stack[m.locals:m.values], m.registers[:])
	m.top = token / 4
	m.resume(value)
}
