package zmachine

import "nib/tools/player/checkpoint"

// An input is an instruction that is waiting for a line or a key. A run that is resumed begins by doing it again.
type input struct {
	waiting, wantsKey       bool
	textBuffer, parseBuffer int
}

func (m *Machine) take(wanted input) {
	m.input = wanted
	if wanted.wantsKey {
		m.store(m.readKey())
	} else {
		m.read(wanted.textBuffer, wanted.parseBuffer)
		m.store(zsciiNewline)
	}
	m.input.waiting = false
}

// Waiting reports whether the story is waiting for a line or a key, which is when a checkpoint can be taken.
func (m *Machine) Waiting() bool {
	return m.input.waiting
}

// Checkpoint codes the state of play. Once it has been read, Run carries on from there.
func (m *Machine) Checkpoint(c *checkpoint.Coder) {
	present := snapshot{m.memory, m.stack, m.frames, m.pc}
	present.checkpoint(c, m.story)
	m.memory, m.stack, m.frames, m.pc = present.memory, present.stack, present.frames, present.pc
	checkpoint.List(c, &m.undo, func(saved *snapshot) { saved.checkpoint(c, m.memory) })

	c.Flags(&m.input.waiting, &m.input.wantsKey, &m.inUpperWindow, &m.muted)
	checkpoint.Numbers(c, &m.input.textBuffer, &m.input.parseBuffer, &m.upperHeight, &m.seenHeight)
	checkpoint.Numbers(c, &m.style)
	checkpoint.Numbers(c, &m.font)
	checkpoint.Words(c, &m.captures)
	checkpoint.Texts(c, &m.transcriptName)
	c.Bytes(&m.transcribed)
	m.upper.Checkpoint(c)
	m.chance.Checkpoint(c)
}

func (s *snapshot) checkpoint(c *checkpoint.Coder, base []byte) {
	c.Memory(&s.memory, base)
	checkpoint.Words(c, &s.stack)
	checkpoint.Numbers(c, &s.pc)
	checkpoint.List(c, &s.frames, func(f *frame) {
		checkpoint.Numbers(c, &f.returnPC, &f.base, &f.locals)
		checkpoint.Numbers(c, &f.result, &f.argumentCount)
		c.Flags(&f.discards)
	})
}
