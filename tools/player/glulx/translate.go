package glulx

import (
	"encoding/binary"
	"strings"

	"nib/inter/glulxop"
)

// A register indexes the locals, then the temporaries, then the constants.
type register uint16

const (
	localRegisters = 1024
	firstTemporary = localRegisters
	firstOperand   = 2048 // where a general step finds its operands, and leaves its results
	firstConstant  = firstOperand + 8

	longestTrace = 64 // in instructions; none needs more than a dozen temporaries
)

// An action is what a step does. Those that are Glulx instructions keep their opcodes.
type action = glulxop.Code

// The actions of our own lie in gaps between the opcodes, which keeps the loop's jump table dense.
const (
	doPush action = iota + 1
	doPop
	doConstant   // a = address
	doLoad       // a = the word at address
	doStore      // the word at address = a
	doCall       // the function a, with as many of b, c and d as argumentCount says
	doGeneral    // the instruction in opcode, which goes on to the next step
	doTransfer   // the instruction in opcode, which may go anywhere
	doJumpOffset // branch by the offset in a
	doProbe      // the instruction at address is watched
)

// A step is a unit of translated code. Registers are read in the order a, b, c, and a result goes in the
// first that is not read.
type step struct {
	action        action
	a, b, c, d    register
	opcode        glulxop.Code
	counted       uint8 // the instructions from the start of the trace to here
	destination   destination
	argumentCount uint8
	address       uint32 // of a global, a result's destination, or a branch's target
	next          uint32 // the address of the following instruction
	target        int32  // the step that a branch goes to, once it is known
}

// Code in RAM may change, so it is translated afresh each time, an instruction at a time, into the steps
// before the first trace. Step zero is unused, so that zero can mean "not translated".
const (
	scratchTrace = 1
	firstTrace   = 64
)

// The addressing modes, by their top two bits. The low two give the size of what follows.
const (
	modeConstant = 0
	modeMemory   = 4
	modeLocal    = 8 // with no size, the stack
	modeRAM      = 12
)

type operand struct {
	place destination // toNowhere for a constant
	value uint32
}

type translator struct {
	*Machine
	address   uint32
	trace     []step
	counted   uint8
	temporary register
	pushed    []register // values that are due on the stack, unless they are popped first
	exits     []exit
}

// An exit is a conditional branch that returns, or whose offset is computed. It goes to a step of its own
// after the end of the trace.
type exit struct {
	branch int
	step   step
}

// entrance returns the first step for the code at an address.
func (m *Machine) entrance(address uint32) int32 {
	if int(address) < len(m.entrances) && m.entrances[address] > 0 {
		return m.entrances[address]
	}
	return m.translate(address)
}

func (m *Machine) translate(address uint32) int32 {
	t := translator{Machine: m, address: address, trace: m.steps, temporary: firstTemporary}
	length := uint8(longestTrace)
	if address >= m.ramStart {
		t.trace = m.steps[:scratchTrace]
		length = 1
	}
	start := int32(len(t.trace))
	for t.watch(); t.instruction(); t.watch() {
		if t.counted == length || t.address >= m.ramStart {
			t.flush()
			t.emit(step{action: glulxop.Jump, address: t.address})
			break
		}
	}
	for _, exit := range t.exits {
		t.trace[exit.branch].target = int32(len(t.trace))
		t.trace = append(t.trace, exit.step)
	}
	if address < m.ramStart {
		m.steps = t.trace
		m.entrances[address] = start
	}
	return start
}

// watch adds a step for the probe, so that code which it does not watch runs as fast as ever.
func (t *translator) watch() {
	if t.limits.Probe.Watches(t.address) {
		t.emit(step{action: doProbe, address: t.address})
	}
}

func (t *translator) fetch(size uint32) uint32 {
	bytes := t.memory[t.address:]
	t.address += size
	switch size {
	case 1:
		return uint32(bytes[0])
	case 2:
		return uint32(binary.BigEndian.Uint16(bytes))
	case 4:
		return binary.BigEndian.Uint32(bytes)
	}
	return 0
}

func (t *translator) fetchOpcode() uint32 {
	switch first := t.memory[t.address]; {
	case first < 0x80:
		return t.fetch(1)
	case first < 0xC0:
		return t.fetch(2) - 0x8000
	}
	return t.fetch(4) - 0xC0000000
}

func (t *translator) fetchOperands(operands []operand) {
	modes := t.memory[t.address:]
	t.address += uint32(len(operands)+1) / 2
	for i := range operands {
		mode := modes[i/2] >> (i % 2 * 4) & 0xF
		size := uint32(1) << (mode & 3) / 2
		value := t.fetch(size)
		switch {
		case mode&^3 == modeConstant:
			unused := 32 - 8*size
			operands[i] = operand{toNowhere, uint32(int32(value<<unused) >> unused)}
		case mode == modeLocal:
			operands[i] = operand{place: toStack}
		case mode&^3 == modeLocal:
			operands[i] = operand{toLocal, value}
		case mode&^3 == modeMemory:
			operands[i] = operand{toMemory, value}
		case mode&^3 == modeRAM:
			operands[i] = operand{toMemory, value + t.ramStart}
		}
	}
}

func (t *translator) emit(added step) {
	added.counted = t.counted
	added.next = t.address
	t.trace = append(t.trace, added)
}

func (t *translator) newTemporary() register {
	t.temporary++
	return t.temporary - 1
}

func (t *translator) constant(value uint32) register {
	if known, found := t.constants[value]; found {
		return known
	}
	free := firstConstant + len(t.constants)
	if free == len(t.registers) {
		temporary := t.newTemporary()
		t.emit(step{action: doConstant, a: temporary, address: value})
		return temporary
	}
	t.registers[free] = value
	t.constants[value] = register(free)
	return register(free)
}

func (t *translator) load(from operand) register {
	switch {
	case from.place == toNowhere:
		return t.constant(from.value)
	case from.place == toLocal:
		return register(from.value / 4 % localRegisters)
	case from.place == toStack && len(t.pushed) > 0:
		last := t.pushed[len(t.pushed)-1]
		t.pushed = t.pushed[:len(t.pushed)-1]
		return last
	}
	fetching := step{action: doLoad, a: t.newTemporary(), address: from.value}
	if from.place == toStack {
		fetching.action = doPop
	}
	t.emit(fetching)
	return fetching.a
}

// resultRegister chooses where to compute a value that store will then send on.
func (t *translator) resultRegister(to operand) register {
	if to.place == toLocal {
		return t.load(to)
	}
	return t.newTemporary()
}

func (t *translator) store(to operand, value register) {
	switch {
	case to.place == toMemory:
		t.emit(step{action: doStore, a: value, address: to.value})
	case to.place == toLocal && t.load(to) != value:
		t.emit(step{action: glulxop.Copy, a: value, b: t.load(to)})
	case to.place == toStack:
		if value < firstTemporary || value >= firstOperand && value < firstConstant {
			// This register may change before the value is popped.
			kept := t.newTemporary()
			t.emit(step{action: glulxop.Copy, a: value, b: kept})
			value = kept
		}
		t.pushed = append(t.pushed, value)
	}
}

// flush makes the real stack true, before a step that looks at it or leaves the trace.
func (t *translator) flush() {
	for _, value := range t.pushed {
		t.emit(step{action: doPush, a: value})
	}
	t.pushed = t.pushed[:0]
}

// instruction translates one instruction, and reports whether the trace goes on after it.
func (t *translator) instruction() bool {
	start := t.address
	number := t.fetchOpcode()
	code := glulxop.Code(number)
	form, known := glulxop.Find(code)
	if !known || number != uint32(code) {
		if t.counted == 0 {
			t.crash("it reached the unknown opcode %#x at %#x", number, start)
		}
		// This may be data that a branch always skips.
		t.flush()
		t.emit(step{action: glulxop.Jump, address: start})
		return false
	}
	t.counted++
	var space [8]operand
	operands := space[:len(form.Operands)]
	loads := len(operands) - strings.Count(form.Operands, "S")
	t.fetchOperands(operands)
	if code == glulxop.Catch { // It alone has a store before a load.
		operands[0], operands[1] = operands[1], operands[0]
	}
	if code == glulxop.Copys || code == glulxop.Copyb {
		t.copyPart(code, operands[0], operands[1])
		return true
	}
	var inputs [8]register
	for i, from := range operands[:loads] {
		if from.place != toNowhere || form.Operands[i] != 'B' {
			inputs[i] = t.load(from)
		}
	}
	return t.operation(code, inputs, operands[:loads], operands[loads:])
}

func branches(code glulxop.Code) bool {
	form, _ := glulxop.Find(code)
	return strings.HasSuffix(form.Operands, "B")
}

func (t *translator) operation(code glulxop.Code, inputs [8]register, loads, stores []operand) bool {
	simple := step{action: code, a: inputs[0], b: inputs[1], c: inputs[2]}
	switch code {
	case glulxop.Nop:
	case glulxop.Copy:
		t.store(stores[0], inputs[0])
	case glulxop.Neg, glulxop.Bitnot, glulxop.Sexs, glulxop.Sexb:
		simple.b = t.resultRegister(stores[0])
		t.emit(simple)
		t.store(stores[0], simple.b)
	case glulxop.Add, glulxop.Sub, glulxop.Mul, glulxop.Div, glulxop.Mod, glulxop.Bitand, glulxop.Bitor, glulxop.Bitxor, glulxop.Shiftl, glulxop.Sshiftr, glulxop.Ushiftr,
		glulxop.Aload, glulxop.Aloads, glulxop.Aloadb, glulxop.Aloadbit:
		simple.c = t.resultRegister(stores[0])
		t.emit(simple)
		t.store(stores[0], simple.c)
	case glulxop.Astore, glulxop.Astores, glulxop.Astoreb, glulxop.Astorebit:
		t.emit(simple)
	case glulxop.Jump, glulxop.Jz, glulxop.Jnz, glulxop.Jeq, glulxop.Jne, glulxop.Jlt, glulxop.Jge, glulxop.Jgt, glulxop.Jle, glulxop.Jltu, glulxop.Jgeu, glulxop.Jgtu, glulxop.Jleu:
		t.branchStep(simple, loads[len(loads)-1], inputs[len(loads)-1])
		return code != glulxop.Jump
	case glulxop.Return:
		t.emit(simple)
		return false
	case glulxop.Call, glulxop.Callf, glulxop.Callfi, glulxop.Callfii, glulxop.Callfiii:
		t.flush()
		if code != glulxop.Call {
			simple.action = doCall
		}
		simple.d = inputs[3]
		simple.argumentCount = uint8(len(loads) - 1)
		simple.destination = stores[0].place
		simple.address = stores[0].value
		t.emit(simple)
		return false
	case glulxop.Catch, glulxop.Throw, glulxop.Tailcall, glulxop.Streamchar, glulxop.Streamunichar, glulxop.Streamnum, glulxop.Streamstr, glulxop.Jumpabs, glulxop.Quit,
		glulxop.Restart, glulxop.Save, glulxop.Restore, glulxop.Saveundo, glulxop.Restoreundo, glulxop.Glk:
		t.flush()
		simple.action = doTransfer
		simple.opcode = code
		if len(stores) > 0 {
			simple.destination = stores[0].place
			simple.address = stores[0].value
		}
		t.emit(simple)
		return false
	default:
		t.general(code, inputs, loads, stores)
	}
	return true
}

// general translates an instruction that is too rare or too large to be an action.
func (t *translator) general(code glulxop.Code, inputs [8]register, loads, stores []operand) {
	t.flush()
	count := len(loads)
	if branches(code) {
		count--
	}
	for i, input := range inputs[:count] {
		t.emit(step{action: glulxop.Copy, a: input, b: register(firstOperand + i)})
	}
	t.emit(step{action: doGeneral, opcode: code})
	for i, to := range stores {
		t.store(to, register(firstOperand+i))
	}
	if branches(code) {
		t.branchStep(step{action: glulxop.Jnz, a: firstOperand}, loads[count], inputs[count])
	}
}

func (t *translator) branchStep(test step, offset operand, computed register) {
	t.flush()
	leaving := step{action: doJumpOffset, a: computed, next: t.address}
	if offset.place == toNowhere {
		if offset.value >= 2 {
			test.address = t.address + offset.value - 2
			t.emit(test)
			return
		}
		leaving = step{action: glulxop.Return, a: t.constant(offset.value)}
	}
	t.exits = append(t.exits, exit{len(t.trace), leaving})
	t.emit(test)
}

// copyPart translates copys and copyb, whose operands in memory are less than a word wide.
func (t *translator) copyPart(code glulxop.Code, from, to operand) {
	reading, writing, mask := glulxop.Aloads, glulxop.Astores, uint32(0xFFFF)
	if code == glulxop.Copyb {
		reading, writing, mask = glulxop.Aloadb, glulxop.Astoreb, 0xFF
	}
	value := t.newTemporary()
	if from.place == toMemory {
		t.emit(step{action: reading, a: t.constant(from.value), b: t.constant(0), c: value})
	} else {
		t.emit(step{action: glulxop.Bitand, a: t.load(from), b: t.constant(mask), c: value})
	}
	if to.place == toMemory {
		t.emit(step{action: writing, a: t.constant(to.value), b: t.constant(0), c: value})
	} else {
		t.store(to, value)
	}
}
