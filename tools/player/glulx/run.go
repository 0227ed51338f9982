package glulx

import (
	"encoding/binary"

	"nib/inter/glulxop"
)

// run is the inner loop. It is one function, with one flat switch, because that is what makes it fast.
func (m *Machine) run() {
	r := &m.registers
	index := m.entrance(m.pc)
	for {
		s := &m.steps[index]
		index++
		switch s.action {
		case glulxop.Copy:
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

		case glulxop.Add:
			r[s.c] = r[s.a] + r[s.b]
		case glulxop.Sub:
			r[s.c] = r[s.a] - r[s.b]
		case glulxop.Mul:
			r[s.c] = r[s.a] * r[s.b]
		case glulxop.Div:
			r[s.c] = uint32(int32(r[s.a]) / m.divisor(r[s.b]))
		case glulxop.Mod:
			r[s.c] = uint32(int32(r[s.a]) % m.divisor(r[s.b]))
		case glulxop.Neg:
			r[s.b] = -r[s.a]
		case glulxop.Bitand:
			r[s.c] = r[s.a] & r[s.b]
		case glulxop.Bitor:
			r[s.c] = r[s.a] | r[s.b]
		case glulxop.Bitxor:
			r[s.c] = r[s.a] ^ r[s.b]
		case glulxop.Bitnot:
			r[s.b] = ^r[s.a]
		case glulxop.Shiftl:
			r[s.c] = r[s.a] << r[s.b]
		case glulxop.Sshiftr:
			r[s.c] = uint32(int32(r[s.a]) >> r[s.b])
		case glulxop.Ushiftr:
			r[s.c] = r[s.a] >> r[s.b]
		case glulxop.Sexs:
			r[s.b] = uint32(int16(r[s.a]))
		case glulxop.Sexb:
			r[s.b] = uint32(int8(r[s.a]))

		case glulxop.Aload:
			r[s.c] = m.word(r[s.a] + 4*r[s.b])
		case glulxop.Aloads:
			r[s.c] = m.short(r[s.a] + 2*r[s.b])
		case glulxop.Aloadb:
			r[s.c] = uint32(m.memory[r[s.a]+r[s.b]])
		case glulxop.Aloadbit:
			r[s.c] = uint32(m.memory[r[s.a]+uint32(int32(r[s.b])>>3)]) >> (r[s.b] & 7) & 1
		case glulxop.Astore:
			binary.BigEndian.PutUint32(m.writable(r[s.a]+4*r[s.b]), r[s.c])
		case glulxop.Astores:
			binary.BigEndian.PutUint16(m.writable(r[s.a]+2*r[s.b]), uint16(r[s.c]))
		case glulxop.Astoreb:
			m.writable(r[s.a] + r[s.b])[0] = byte(r[s.c])
		case glulxop.Astorebit:
			bits := &m.writable(r[s.a] + uint32(int32(r[s.b])>>3))[0]
			*bits = *bits&^(1<<(r[s.b]&7)) | byte(truth(r[s.c] != 0))<<(r[s.b]&7)

		case glulxop.Jump:
			goto branched
		case glulxop.Jz:
			if r[s.a] == 0 {
				goto branched
			}
		case glulxop.Jnz:
			if r[s.a] != 0 {
				goto branched
			}
		case glulxop.Jeq:
			if r[s.a] == r[s.b] {
				goto branched
			}
		case glulxop.Jne:
			if r[s.a] != r[s.b] {
				goto branched
			}
		case glulxop.Jlt:
			if int32(r[s.a]) < int32(r[s.b]) {
				goto branched
			}
		case glulxop.Jge:
			if int32(r[s.a]) >= int32(r[s.b]) {
				goto branched
			}
		case glulxop.Jgt:
			if int32(r[s.a]) > int32(r[s.b]) {
				goto branched
			}
		case glulxop.Jle:
			if int32(r[s.a]) <= int32(r[s.b]) {
				goto branched
			}
		case glulxop.Jltu:
			if r[s.a] < r[s.b] {
				goto branched
			}
		case glulxop.Jgeu:
			if r[s.a] >= r[s.b] {
				goto branched
			}
		case glulxop.Jgtu:
			if r[s.a] > r[s.b] {
				goto branched
			}
		case glulxop.Jleu:
			if r[s.a] <= r[s.b] {
				goto branched
			}

		case doCall:
			arguments := [...]uint32{r[s.b], r[s.c], r[s.d]}
			m.callFrom(s, r[s.a], arguments[:s.argumentCount])
			goto moved
		case glulxop.Call:
			m.callFrom(s, r[s.a], m.popArguments(r[s.b]))
			goto moved
		case glulxop.Return:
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
		case doProbe:
			m.limits.Probe.Reach(s.address, m.callers)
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
