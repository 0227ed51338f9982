package remote

import (
	"time"

	"nib/tools/player/checkpoint"
	"nib/tools/player/display"
)

// A Machine is a run of a story that can be set aside while it waits.
type Machine interface {
	Waiting() bool
	Checkpoint(*checkpoint.Coder)
}

// Attach names the machine that uses the screen. Both carry on from a checkpoint, if there is one.
func (s *Screen) Attach(machine Machine, from []byte) error {
	if s.machine = machine; from == nil {
		return nil
	}
	return checkpoint.Read(from, s.checkpoint)
}

// takeCheckpoint gives nothing in the middle of an instruction, as when the story is asking for the name of a file.
func (s *Screen) takeCheckpoint() []byte {
	if !s.machine.Waiting() {
		return nil
	}
	return checkpoint.Write(s.checkpoint)
}

func (s *Screen) checkpoint(c *checkpoint.Coder) {
	s.machine.Checkpoint(c)
	c.Files(s.files.Memory)
	checkpoint.List(c, &s.past, func(change *Change) { change.checkpoint(c) })

	moment := s.clock.UnixMicro()
	checkpoint.Numbers(c, &moment)
	s.clock = time.UnixMicro(moment).In(s.clock.Location())
	checkpoint.Numbers(c, &s.Metrics.Width, &s.Metrics.Height)
	for _, face := range []*Type{&s.Metrics.Grid, &s.Metrics.Buffer} {
		c.Floats(&face.Width, &face.Height)
		checkpoint.Numbers(c, &face.MarginX, &face.MarginY)
	}
	checkpoint.Numbers(c, &s.next.Timer, &s.Main, &s.lines)
	checkpoint.Numbers(c, &s.page)
	checkpoint.List(c, &s.status, func(row *[]display.Cell) { display.CheckpointCells(c, row) })
	c.Flags(&s.written)
}

// checkpoint leaves out Data, which no lasting change has.
func (change *Change) checkpoint(c *checkpoint.Coder) {
	checkpoint.Texts(c, &change.Action)
	checkpoint.Texts(c, &change.Text, &change.Ink, &change.Paper)
	checkpoint.Numbers(c, &change.Target, &change.Class, &change.Link, &change.Medium, &change.Alignment,
		&change.Notice, &change.Volume, &change.Duration)
	checkpoint.Numbers(c, &change.Repeats)
	c.Flags(&change.Bold, &change.Italic, &change.Reverse, &change.Fixed)
	change.Box.Checkpoint(c)
}

// Checkpoint codes a rectangle.
func (b *Box) Checkpoint(c *checkpoint.Coder) {
	checkpoint.Numbers(c, &b.X, &b.Y, &b.Width, &b.Height)
}
