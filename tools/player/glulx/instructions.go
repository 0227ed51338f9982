package glulx

import (
	"errors"

	"nib/tools/player/quetzal"
)

const interpreterVersion = 0x00010000

// transfer runs an instruction that may carry on somewhere other than the next.
func (m *Machine) transfer(s *step, first, second uint32) {
	switch s.opcode {
	case opCatch:
		m.catch(s.destination, s.address, first)
	case opThrow:
		m.throw(first, second)
	case opTailcall:
		arguments := m.popArguments(second)
		m.top = m.frame
		m.call(first, arguments)
	case opJumpabs:
		m.pc = first
	case opStreamchar:
		m.printCharacter(first & 0xFF)
	case opStreamunichar:
		m.printCharacter(first)
	case opStreamnum:
		m.print(printing{kind: resumeNumber, address: first})
	case opStreamstr:
		m.print(m.stringAt(first))
	case opQuit:
		m.finished = true
	case opRestart:
		m.restart()
	case opSave:
		m.pushStub(s.destination, s.address, m.pc)
		m.resume(truth(!m.library.WriteStream(first, m.encode(m.capture(nil)))))
	case opSaveundo:
		m.pushStub(s.destination, s.address, m.pc)
		m.saveUndo()
		m.resume(0)
	case opRestore:
		saved, err := m.decode(m.library.ReadStream(first))
		if errors.Is(err, quetzal.ErrOtherBuild) {
			m.library.Explain(err)
		}
		if err == nil {
			m.restore(saved)
		} else {
			m.deliver(s.destination, s.address, 1)
		}
	case opRestoreundo:
		if saved, found := m.takeUndo(); found {
			m.restore(saved)
		} else {
			m.deliver(s.destination, s.address, 1)
		}
	}
}

// general runs an instruction that replaces its operands with its results.
func (m *Machine) general(s *step, operands *[8]uint32) {
	first, second := operands[0], operands[1]
	result := &operands[0]
	switch s.opcode {
	case opStkcount:
		*result = m.top - m.values
	case opStkpeek:
		*result = m.topValues(first + 1)[0]
	case opStkswap:
		m.roll(2, 1)
	case opStkroll:
		m.roll(first, int32(second))
	case opStkcopy:
		for _, value := range m.topValues(first) {
			m.Push(value)
		}
	case opGlk:
		var err error
		if *result, err = m.library.Call(first, m.popArguments(second)); err != nil {
			m.executed += uint64(s.counted)
			panic(stop{err})
		}
	case opGestalt:
		*result = m.gestalt(first, second)
	case opDebugtrap:
		m.crash("it reached debugging trap %d", first)
	case opRandom:
		*result = m.random(int32(first))
	case opSetrandom:
		m.chance.Seed(first)
	case opVerify:
		*result = truth(check(m.story) != nil)
	case opProtect:
		m.protectedStart = first
		m.protectedSize = second
	case opHasundo:
		*result = truth(len(m.undo) == 0)
	case opDiscardundo:
		m.takeUndo()
	case opGetstringtbl:
		*result = m.stringTable
	case opSetstringtbl:
		m.stringTable = first
	case opGetiosys:
		operands[0] = m.outputSystem
		operands[1] = m.outputRock
	case opSetiosys:
		m.outputSystem = first * truth(first <= outputGlk)
		m.outputRock = second
	case opLinearsearch:
		*result = m.linearSearch(operands)
	case opBinarysearch:
		*result = m.binarySearch(operands)
	case opLinkedsearch:
		*result = m.linkedSearch(operands)
	case opGetmemsize:
		*result = uint32(len(m.memory))
	case opSetmemsize:
		*result = truth(!m.setMemorySize(first))
	case opMzero:
		if first != 0 {
			clear(m.writable(second)[:first])
		}
	case opMcopy:
		if first != 0 {
			copy(m.writable(operands[2])[:first], m.memory[second:][:first])
		}
	case opMalloc:
		*result = m.allocate(first)
	case opMfree:
		m.free(first)
	case opAccelfunc:
		m.accelerate(first, second)
	case opAccelparam:
		if first < veneerParameters {
			m.veneer[first] = second
		}
	default:
		if s.opcode < opNumtod {
			floatInstruction(s.opcode, operands)
		} else {
			doubleInstruction(s.opcode, operands)
		}
	}
}

func (m *Machine) random(limit int32) uint32 {
	value := m.chance.Next()
	switch {
	case limit > 0:
		return value % uint32(limit)
	case limit < 0:
		return -(value % uint32(-limit))
	}
	return value
}

const (
	gestaltGlulxVersion = iota
	gestaltInterpreterVersion
	gestaltResizeMemory
	gestaltUndo
	gestaltOutputSystem
	gestaltUnicode
	gestaltMemoryCopy
	gestaltAllocation
	gestaltHeapStart
	gestaltAcceleration
	gestaltAcceleratedFunction
	gestaltFloat
	gestaltExtendedUndo
	gestaltDouble
)

func (m *Machine) gestalt(question, detail uint32) uint32 {
	switch question {
	case gestaltGlulxVersion:
		return 0x00030103
	case gestaltInterpreterVersion:
		return interpreterVersion
	case gestaltOutputSystem:
		return truth(detail <= outputGlk)
	case gestaltHeapStart:
		return m.heap.start
	case gestaltAcceleratedFunction:
		return truth(detail >= veneerRegion && detail <= lastVeneerFunction)
	case gestaltResizeMemory, gestaltUndo, gestaltUnicode, gestaltMemoryCopy, gestaltAllocation, gestaltAcceleration,
		gestaltFloat, gestaltExtendedUndo, gestaltDouble:
		return 1
	}
	return 0
}
