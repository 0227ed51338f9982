package zmachine

import (
	"slices"

	"nib/inter/zop"
)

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
func (m *Machine) decode(into *operands) zop.Code {
	first := m.fetch()
	code := zop.Code(first)
	var types uint16
	switch {
	case first < 0x80:
		code &= 0x1F
		types = uint16(first>>6&1+1)<<14 | uint16(first>>5&1+1)<<12 | 0x0FFF
	case code == zop.ExtendedMark:
		code = zop.Extended + zop.Code(m.fetch())
		types = uint16(m.fetch())<<8 | 0xFF
	case first < 0xC0:
		types = uint16(first>>4&3)<<14 | 0x3FFF
		if code < zop.NoOperands {
			code &= 0x8F
		}
	case code == zop.CallVs2 || code == zop.CallVn2:
		types = m.fetchWord()
	default:
		types = uint16(m.fetch())<<8 | 0xFF
		if code < zop.AnyOperands {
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
	case zop.Je:
		m.branch(slices.Contains(all[1:], a))
	case zop.Jl:
		m.branch(int16(a) < int16(b))
	case zop.Jg:
		m.branch(int16(a) > int16(b))
	case zop.Jz:
		m.branch(a == 0)
	case zop.Test:
		m.branch(a&b == b)
	case zop.Jump:
		m.pc += int(int16(a)) - 2
	case zop.DecChk:
		m.branch(m.adjust(a, 0xFFFF) < int16(b))
	case zop.IncChk:
		m.branch(m.adjust(a, 1) > int16(b))
	case zop.Inc:
		m.adjust(a, 1)
	case zop.Dec:
		m.adjust(a, 0xFFFF)
	case zop.Load:
		m.store(uint16(m.adjust(a, 0)))
	case zop.Store:
		m.assign(a, b)
	case zop.Push:
		m.setVariable(0, a)
	case zop.Pull:
		m.assign(a, m.pop())

	case zop.Or:
		m.store(a | b)
	case zop.And:
		m.store(a & b)
	case zop.Not:
		m.store(^a)
	case zop.Add:
		m.store(a + b)
	case zop.Sub:
		m.store(a - b)
	case zop.Mul:
		m.store(a * b)
	case zop.Div:
		m.store(uint16(int16(a) / m.divisor(b)))
	case zop.Mod:
		m.store(uint16(int16(a) % m.divisor(b)))
	case zop.LogShift:
		m.store(shift(int(a), int16(b)))
	case zop.ArtShift:
		m.store(shift(int(int16(a)), int16(b)))
	case zop.Random:
		m.store(m.random(int16(a)))

	case zop.Loadw:
		m.store(m.word(int(a + 2*b)))
	case zop.Loadb:
		m.store(uint16(m.memory[a+b]))
	case zop.Storew:
		m.setWord(int(a+2*b), c)
	case zop.Storeb:
		m.setByte(int(a+b), byte(c))
	case zop.ScanTable:
		m.storeAndBranch(m.scanTable(&given))
	case zop.CopyTable:
		m.copyTable(int(a), int(b), int(int16(c)))

	case zop.Call1s, zop.Call2s, zop.CallVs, zop.CallVs2:
		m.call(all, false)
	case zop.Call1n, zop.Call2n, zop.CallVn, zop.CallVn2:
		m.call(all, true)
	case zop.Ret:
		m.leave(a)
	case zop.Rtrue:
		m.leave(1)
	case zop.Rfalse:
		m.leave(0)
	case zop.RetPopped:
		m.leave(m.pop())
	case zop.Catch:
		m.store(uint16(len(m.frames)))
	case zop.Throw:
		m.frames = m.frames[:b:len(m.frames)]
		m.leave(a)
	case zop.CheckArgCount:
		m.branch(a <= uint16(m.frame().argumentCount))

	case zop.Jin, zop.TestAttr, zop.SetAttr, zop.ClearAttr, zop.InsertObj, zop.RemoveObj, zop.GetSibling, zop.GetChild, zop.GetParent,
		zop.GetProp, zop.GetPropAddr, zop.GetNextProp, zop.GetPropLen, zop.PutProp:
		m.objectInstruction(code, a, b, c)

	case zop.Save:
		m.store(truth(m.save(&given)))
	case zop.Restore:
		m.store(m.restore(&given))
	case zop.SaveUndo:
		m.saveUndo()
		m.store(1)
	case zop.RestoreUndo:
		m.store(m.restoreUndo())
	case zop.Restart:
		m.restart()
	case zop.Quit:
		m.finished = true
	case zop.Verify:
		m.branch(m.verify())
	case zop.Piracy:
		m.branch(true)
	case zop.Nop, zop.ShowStatus, zop.BufferMode, zop.InputStream, zop.SoundEffect:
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
