package glulx

import "encoding/binary"

// run is the inner loop. It is one function, with one flat switch, because that is what makes it fast.
func (m *Machine) run() {
	r := &m.registers
	index := m.entrance(m.pc)
	for {
		s := &m.steps[index]
		index++
		switch s.action {
		case opCopy:
			r[s.b] = r[s.a]
		case doConstant:
			r[s.a] = s.address
		case doLoad:
			r[s.a] = m.word(s.address)
		case doStore:
			binary.BigEndian.PutUint32(m.writable(s.address), r[s.a])
		case doPush:
			m.Push(r[s.a])
		case doPop:
			r[s.a] = m.Pop()

		case opAdd:
			r[s.c] = r[s.a] + r[s.b]
		case opSub:
			r[s.c] = r[s.a] - r[s.b]
		case opMul:
			r[s.c] = r[s.a] * r[s.b]
		case opDiv:
			r[s.c] = uint32(int32(r[s.a]) / m.divisor(r[s.b]))
		case opMod:
			r[s.c] = uint32(int32(r[s.a]) % m.divisor(r[s.b]))
		case opNeg:
			r[s.b] = -r[s.a]
		case opBitand:
			r[s.c] = r[s.a] & r[s.b]
		case opBitor:
			r[s.c] = r[s.a] | r[s.b]
		case opBitxor:
			r[s.c] = r[s.a] ^ r[s.b]
		case opBitnot:
			r[s.b] = ^r[s.a]
		case opShiftl:
			r[s.c] = r[s.a] << r[s.b]
		case opSshiftr:
			r[s.c] = uint32(int32(r[s.a]) >> r[s.b])
		case opUshiftr:
			r[s.c] = r[s.a] >> r[s.b]
		case opSexs:
			r[s.b] = uint32(int16(r[s.a]))
		case opSexb:
			r[s.b] = uint32(int8(r[s.a]))

		case opAload:
			r[s.c] = m.word(r[s.a] + 4*r[s.b])
		case opAloads:
			r[s.c] = m.short(r[s.a] + 2*r[s.b])
		case opAloadb:
			r[s.c] = uint32(m.memory[r[s.a]+r[s.b]])
		case opAloadbit:
			r[s.c] = uint32(m.memory[r[s.a]+uint32(int32(r[s.b])>>3)]) >> (r[s.b] & 7) & 1
		case opAstore:
			binary.BigEndian.PutUint32(m.writable(r[s.a]+4*r[s.b]), r[s.c])
		case opAstores:
			binary.BigEndian.PutUint16(m.writable(r[s.a]+2*r[s.b]), uint16(r[s.c]))
		case opAstoreb:
			m.writable(r[s.a] + r[s.b])[0] = byte(r[s.c])
		case opAstorebit:
			bits := &m.writable(r[s.a] + uint32(int32(r[s.b])>>3))[0]
			*bits = *bits&^(1<<(r[s.b]&7)) | byte(truth(r[s.c] != 0))<<(r[s.b]&7)

		case opJump:
			goto branched
		case opJz:
			if r[s.a] == 0 {
				goto branched
			}
		case opJnz:
			if r[s.a] != 0 {
				goto branched
			}
		case opJeq:
			if r[s.a] == r[s.b] {
				goto branched
			}
		case opJne:
			if r[s.a] != r[s.b] {
				goto branched
			}
		case opJlt:
			if int32(r[s.a]) < int32(r[s.b]) {
				goto branched
			}
		case opJge:
			if int32(r[s.a]) >= int32(r[s.b]) {
				goto branched
			}
		case opJgt:
			if int32(r[s.a]) > int32(r[s.b]) {
				goto branched
			}
		case opJle:
			if int32(r[s.a]) <= int32(r[s.b]) {
				goto branched
			}
		case opJltu:
			if r[s.a] < r[s.b] {
				goto branched
			}
		case opJgeu:
			if r[s.a] >= r[s.b] {
				goto branched
			}
		case opJgtu:
			if r[s.a] > r[s.b] {
				goto branched
			}
		case opJleu:
			if r[s.a] <= r[s.b] {
				goto branched
			}

		case doCall:
			arguments := [...]uint32{r[s.b], r[s.c], r[s.d]}
			m.callFrom(s, r[s.a], arguments[:s.argumentCount])
			goto moved
		case opCall:
			m.callFrom(s, r[s.a], m.popArguments(r[s.b]))
			goto moved
		case opReturn:
			m.leave(r[s.a])
			goto moved
		case doJumpOffset:
			m.pc = s.next
			m.branch(r[s.a])
			goto moved
		case doTransfer:
			m.pc = s.next
			m.transfer(s, r[s.a], r[s.b])
			goto moved
		case doGeneral:
			m.general(s, (*[8]uint32)(r[firstOperand:]))
		}
		continue

	branched:
		m.count(s)
		if s.target == 0 {
			index = m.link(index - 1)
		} else {
			index = s.target
		}
		continue

	moved:
		m.count(s)
		if m.finished {
			return
		}
		index = m.entrance(m.pc)
	}
}

// count adds up the instructions of a trace on leaving it.
func (m *Machine) count(last *step) {
	m.executed += uint64(last.counted)
	if m.executed >= m.allowed {
		m.extendAllowance()
	}
}

// link finds where a branch goes, the first time that it is taken.
func (m *Machine) link(branch int32) int32 {
	target := m.entrance(m.steps[branch].address)
	if branch >= firstTrace && target >= firstTrace {
		m.steps[branch].target = target
	}
	return target
}

func (m *Machine) divisor(value uint32) int32 {
	if value == 0 {
		m.crash("it divided by zero")
	}
	return int32(value)
}

func (m *Machine) callFrom(s *step, function uint32, arguments []uint32) {
	if number := m.accelerated(function); number != 0 {
		m.pc = s.next
		m.deliver(s.destination, s.address, m.runVeneer(number, arguments))
		return
	}
	m.pushStub(s.destination, s.address, s.next)
	m.enter(function, arguments)
}
