package zmachine

import "slices"

// The types of operand.
const (
	largeConstant = iota
	smallConstant
	variableOperand
	omitted
)

// operands are those of one instruction, padded with zeros.
type operands struct {
	values [8]uint16
	count  int
}

func (m *Machine) fetch() uint8 {
	m.pc++
	return m.memory[m.pc-1]
}

func (m *Machine) fetchWord() uint16 {
	m.pc += 2
	return m.word(m.pc - 2)
}

// decode reads an instruction up to its last operand. Types are taken two bits at a time from the top.
func (m *Machine) decode(into *operands) opcode {
	first := m.fetch()
	code := opcode(first)
	var types uint16
	switch {
	case first < 0x80:
		code &= 0x1F
		types = uint16(first>>6&1+1)<<14 | uint16(first>>5&1+1)<<12 | 0x0FFF
	case code == opExtended:
		code = opSave + opcode(m.fetch())
		types = uint16(m.fetch())<<8 | 0xFF
	case first < 0xC0:
		types = uint16(first>>4&3)<<14 | 0x3FFF
		if code < opRtrue {
			code &= 0x8F
		}
	case code == opCallVs2 || code == opCallVn2:
		types = m.fetchWord()
	default:
		types = uint16(m.fetch())<<8 | 0xFF
		if code < opCallVs {
			code &= 0x1F
		}
	}
	for ; types>>14 != omitted; types = types<<2 | omitted {
		value := &into.values[into.count]
		into.count++
		switch types >> 14 {
		case largeConstant:
			*value = m.fetchWord()
		case smallConstant:
			*value = uint16(m.fetch())
		case variableOperand:
			*value = m.variable(m.fetch())
		}
	}
	return code
}

func (m *Machine) store(value uint16) {
	m.setVariable(m.fetch(), value)
}

func (m *Machine) branch(condition bool) {
	first := m.fetch()
	offset := int(first & 0x3F)
	if first&0x40 == 0 {
		offset = int(int16(offset<<10)>>2) | int(m.fetch())
	}
	switch {
	case condition != (first&0x80 != 0):
	case offset == 0 || offset == 1:
		m.leave(uint16(offset))
	default:
		m.pc += offset - 2
	}
}

func (m *Machine) storeAndBranch(value uint16) {
	m.store(value)
	m.branch(value != 0)
}

func (m *Machine) step() {
	var given operands
	code := m.decode(&given)
	all := given.values[:max(given.count, 1)]
	a, b, c := given.values[0], given.values[1], given.values[2]
	switch code {
	case opJe:
		m.branch(slices.Contains(all[1:], a))
	case opJl:
		m.branch(int16(a) < int16(b))
	case opJg:
		m.branch(int16(a) > int16(b))
	case opJz:
		m.branch(a == 0)
	case opTest:
		m.branch(a&b == b)
	case opJump:
		m.pc += int(int16(a)) - 2
	case opDecChk:
		m.branch(m.adjust(a, 0xFFFF) < int16(b))
	case opIncChk:
		m.branch(m.adjust(a, 1) > int16(b))
	case opInc:
		m.adjust(a, 1)
	case opDec:
		m.adjust(a, 0xFFFF)
	case opLoad:
		m.store(uint16(m.adjust(a, 0)))
	case opStore:
		m.assign(a, b)
	case opPush:
		m.setVariable(0, a)
	case opPull:
		m.assign(a, m.pop())

	case opOr:
		m.store(a | b)
	case opAnd:
		m.store(a & b)
	case opNot:
		m.store(^a)
	case opAdd:
		m.store(a + b)
	case opSub:
		m.store(a - b)
	case opMul:
		m.store(a * b)
	case opDiv:
		m.store(uint16(int16(a) / m.divisor(b)))
	case opMod:
		m.store(uint16(int16(a) % m.divisor(b)))
	case opLogShift:
		m.store(shift(int(a), int16(b)))
	case opArtShift:
		m.store(shift(int(int16(a)), int16(b)))
	case opRandom:
		m.store(m.random(int16(a)))

	case opLoadw:
		m.store(m.word(int(a + 2*b)))
	case opLoadb:
		m.store(uint16(m.memory[a+b]))
	case opStorew:
		m.setWord(int(a+2*b), c)
	case opStoreb:
		m.setByte(int(a+b), byte(c))
	case opScanTable:
		m.storeAndBranch(m.scanTable(&given))
	case opCopyTable:
		m.copyTable(int(a), int(b), int(int16(c)))

	case opCall1s, opCall2s, opCallVs, opCallVs2:
		m.call(all, false)
	case opCall1n, opCall2n, opCallVn, opCallVn2:
		m.call(all, true)
	case opRet:
		m.leave(a)
	case opRtrue:
		m.leave(1)
	case opRfalse:
		m.leave(0)
	case opRetPopped:
		m.leave(m.pop())
	case opCatch:
		m.store(uint16(len(m.frames)))
	case opThrow:
		m.frames = m.frames[:b:len(m.frames)]
		m.leave(a)
	case opCheckArgCount:
		m.branch(a <= uint16(m.frame().argumentCount))

	case opJin, opTestAttr, opSetAttr, opClearAttr, opInsertObj, opRemoveObj, opGetSibling, opGetChild, opGetParent,
		opGetProp, opGetPropAddr, opGetNextProp, opGetPropLen, opPutProp:
		m.objectInstruction(code, a, b, c)

	case opSave:
		m.store(truth(m.save(&given)))
	case opRestore:
		m.store(m.restore(&given))
	case opSaveUndo:
		m.saveUndo()
		m.store(1)
	case opRestoreUndo:
		m.store(m.restoreUndo())
	case opRestart:
		m.restart()
	case opQuit:
		m.finished = true
	case opVerify:
		m.branch(m.verify())
	case opPiracy:
		m.branch(true)
	case opNop, opShowStatus, opBufferMode, opInputStream, opSoundEffect:
	default:
		m.textInstruction(code, &given)
	}
}

func truth(condition bool) uint16 {
	if condition {
		return 1
	}
	return 0
}

func shift(value int, places int16) uint16 {
	if places < 0 {
		return uint16(value >> -int(places))
	}
	return uint16(value << places)
}

func (m *Machine) divisor(value uint16) int16 {
	if value == 0 {
		m.crash("it divided by zero")
	}
	return int16(value)
}

func (m *Machine) random(limit int16) uint16 {
	if limit > 0 {
		return uint16(m.chance.Next()%uint32(limit)) + 1
	}
	m.chance.Seed(uint32(-int(limit)))
	return 0
}

func (m *Machine) scanTable(given *operands) uint16 {
	const ofWords = 0x80
	wanted, address, count, form := given.values[0], given.values[1], given.values[2], given.values[3]
	if given.count < 4 {
		form = ofWords | 2
	}
	for range count {
		value := uint16(m.memory[address])
		if form&ofWords != 0 {
			value = m.word(int(address))
		}
		if value == wanted {
			return address
		}
		address += form &^ ofWords
	}
	return 0
}

// copyTable clears the source if there is no target, and copies forwards regardless if the size is negative.
func (m *Machine) copyTable(source, target, size int) {
	switch {
	case target == 0:
		clear(m.memory[source : source+max(size, -size) : m.staticStart])
	case size >= 0:
		copy(m.memory[target:target+size:m.staticStart], m.memory[source:])
	default:
		for i := range -size {
			m.setByte(target+i, m.memory[source+i])
		}
	}
}
