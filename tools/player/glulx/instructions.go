package glulx

import (
	"errors"

	"nib/inter/glulxop"
	"nib/tools/player/quetzal"
)

const interpreterVersion = 0x00010000

// transfer runs an instruction that may carry on somewhere other than the next.
func (m *Machine) transfer(s *step, first, second uint32) {
	switch s.opcode {
	case glulxop.Catch:
		m.catch(s.destination, s.address, first)
	case glulxop.Throw:
		m.throw(first, second)
	case glulxop.Tailcall:
		arguments := m.popArguments(second)
		m.top = m.frame
		m.call(first, arguments)
	case glulxop.Jumpabs:
		m.pc = first
	case glulxop.Streamchar:
		m.printCharacter(first & 0xFF)
	case glulxop.Streamunichar:
		m.printCharacter(first)
	case glulxop.Streamnum:
		m.print(printing{kind: resumeNumber, address: first})
	case glulxop.Streamstr:
		m.print(m.stringAt(first))
	case glulxop.Glk:
		m.callGlk(s, first, second)
	case glulxop.Quit:
		m.finished = true
	case glulxop.Restart:
		m.restart()
	case glulxop.Save:
		m.pushStub(s.destination, s.address, m.pc)
		m.resume(truth(!m.library.WriteStream(first, m.encode(m.capture(nil)))))
	case glulxop.Saveundo:
		m.pushStub(s.destination, s.address, m.pc)
		m.saveUndo()
		m.resume(0)
	case glulxop.Restore:
		saved, err := m.decode(m.library.ReadStream(first))
		if errors.Is(err, quetzal.ErrOtherBuild) {
			m.library.Explain(err)
		}
		if err == nil {
			m.restore(saved)
		} else {
			m.deliver(s.destination, s.address, 1)
		}
	case glulxop.Restoreundo:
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
	case glulxop.Stkcount:
		*result = m.top - m.values
	case glulxop.Stkpeek:
		*result = m.topValues(first + 1)[0]
	case glulxop.Stkswap:
		m.roll(2, 1)
	case glulxop.Stkroll:
		m.roll(first, int32(second))
	case glulxop.Stkcopy:
		for _, value := range m.topValues(first) {
			m.Push(value)
		}
	case glulxop.Gestalt:
		*result = m.gestalt(first, second)
	case glulxop.Debugtrap:
		m.crash("it reached debugging trap %d", first)
	case glulxop.Random:
		*result = m.random(int32(first))
	case glulxop.Setrandom:
		m.chance.Seed(first)
	case glulxop.Verify:
		*result = truth(check(m.story) != nil)
	case glulxop.Protect:
		m.protectedStart = first
		m.protectedSize = second
	case glulxop.Hasundo:
		*result = truth(len(m.undo) == 0)
	case glulxop.Discardundo:
		m.takeUndo()
	case glulxop.Getstringtbl:
		*result = m.stringTable
	case glulxop.Setstringtbl:
		m.stringTable = first
	case glulxop.Getiosys:
		operands[0] = m.outputSystem
		operands[1] = m.outputRock
	case glulxop.Setiosys:
		m.outputSystem = first * truth(first <= outputGlk)
		m.outputRock = second
	case glulxop.Linearsearch:
		*result = m.linearSearch(operands)
	case glulxop.Binarysearch:
		*result = m.binarySearch(operands)
	case glulxop.Linkedsearch:
		*result = m.linkedSearch(operands)
	case glulxop.Getmemsize:
		*result = uint32(len(m.memory))
	case glulxop.Setmemsize:
		*result = truth(!m.setMemorySize(first))
	case glulxop.Mzero:
		if first != 0 {
			clear(m.writable(second)[:first])
		}
	case glulxop.Mcopy:
		if first != 0 {
			copy(m.writable(operands[2])[:first], m.memory[second:][:first])
		}
	case glulxop.Malloc:
		*result = m.allocate(first)
	case glulxop.Mfree:
		m.free(first)
	case glulxop.Accelfunc:
		m.accelerate(first, second)
	case glulxop.Accelparam:
		if first < veneerParameters {
			m.veneer[first] = second
		}
	default:
		if s.opcode < glulxop.Numtod {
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
