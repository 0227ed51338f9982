package glulx

import (
	"slices"

	"nib/tools/player/checkpoint"
	"nib/tools/player/glk"
)

// A selection is a call of glk_select that has yet to return. A run that is resumed begins by making it again.
type selection struct {
	waiting        bool
	destination    destination
	address, event uint32
}

func (m *Machine) callGlk(s *step, function, count uint32) {
	arguments := m.popArguments(count)
	if function == glk.Select && count > 0 {
		m.selection = selection{true, s.destination, s.address, arguments[0]}
	}
	result, err := m.library.Call(function, arguments)
	m.selection.waiting = false
	if err != nil {
		m.executed += uint64(s.counted)
		panic(stop{err})
	}
	m.deliver(s.destination, s.address, result)
}

func (m *Machine) selectAgain() {
	m.Push(m.selection.event)
	m.callGlk(&step{destination: m.selection.destination, address: m.selection.address}, glk.Select, 1)
}

// Waiting reports whether the story is waiting for an event, which is when a checkpoint can be taken.
func (m *Machine) Waiting() bool {
	return m.selection.waiting
}

// Checkpoint codes the state of play. Once it has been read, Run carries on from there.
func (m *Machine) Checkpoint(c *checkpoint.Coder) {
	c.Memory(&m.memory, m.story)
	stack := m.stack[:m.top]
	checkpoint.Words(c, &stack)
	m.top = uint32(copy(m.stack, stack))
	checkpoint.Numbers(c, &m.pc, &m.frame, &m.locals, &m.values, &m.stringTable, &m.outputSystem, &m.outputRock,
		&m.protectedStart, &m.protectedSize, &m.selection.address, &m.selection.event)
	checkpoint.Numbers(c, &m.selection.destination)
	c.Flags(&m.selection.waiting)
	for local := range min(m.values-m.locals, localRegisters) {
		checkpoint.Numbers(c, &m.registers[local])
	}
	m.heap.checkpoint(c)
	checkpoint.List(c, &m.undo, func(saved *snapshot) {
		c.Memory(&saved.ram, m.memory[min(int(m.ramStart), len(m.memory)):])
		checkpoint.Words(c, &saved.stack)
		saved.heap.checkpoint(c)
	})
	m.checkpointVeneer(c)
	m.chance.Checkpoint(c)
	m.library.Checkpoint(c)
}

func (h *heap) checkpoint(c *checkpoint.Coder) {
	checkpoint.Numbers(c, &h.start)
	checkpoint.List(c, &h.blocks, func(used *block) { checkpoint.Numbers(c, &used.address, &used.size) })
}

func (m *Machine) checkpointVeneer(c *checkpoint.Coder) {
	for index := range m.veneer {
		checkpoint.Numbers(c, &m.veneer[index])
	}
	functions := slices.Clone(m.replaced)
	checkpoint.List(c, &functions, func(function *uint32) {
		number := uint32(m.accelerated(*function))
		if checkpoint.Numbers(c, function, &number); c.Reading() {
			m.accelerate(number, *function)
		}
	})
}
