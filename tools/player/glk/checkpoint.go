package glk

import (
	"nib/tools/player/checkpoint"
	"nib/tools/player/display"
	"nib/tools/player/storage"
)

// Select is the number of the function in which a story waits.
const Select = uint32(callSelect)

// Checkpoint codes all that is open. The store of files and the display are for their owners to code.
func (l *Library) Checkpoint(c *checkpoint.Coder) {
	// Objects refer to each other, so all are made before any is filled in.
	l.windows.checkpoint(c)
	l.streams.checkpoint(c)
	l.references.checkpoint(c)
	l.channels.checkpoint(c)
	c.Files(l.temporaries)
	for _, entry := range l.windows {
		entry.object.identity = entry.identity
		l.checkpointWindow(c, entry.object)
	}
	for _, entry := range l.streams {
		entry.object.identity = entry.identity
		l.checkpointStream(c, entry.object)
	}
	for _, entry := range l.references {
		l.checkpointReference(c, entry.object)
	}
	checkpoint.Numbers(c, &l.lastID)
	l.windows.links(c, &l.root, &l.main)
	l.streams.links(c, &l.current)
	l.bufferHints.checkpoint(c)
	l.gridHints.checkpoint(c)
}

func (r *registry[T]) checkpoint(c *checkpoint.Coder) {
	checkpoint.List(c, r, func(entry *registered[T]) {
		if checkpoint.Numbers(c, &entry.id, &entry.rock); c.Reading() {
			entry.object = new(T)
		}
	})
}

// links codes pointers to the registry's objects.
func (r registry[T]) links(c *checkpoint.Coder, fields ...**T) {
	for _, field := range fields {
		id := uint32(0)
		for _, entry := range r {
			if entry.object == *field {
				id = entry.id
			}
		}
		checkpoint.Numbers(c, &id)
		*field = r.find(id)
	}
}

func (l *Library) checkpointWindow(c *checkpoint.Coder, w *window) {
	l.windows.links(c, &w.parent, &w.constrained, &w.other, &w.key)
	l.streams.links(c, &w.stream, &w.echo)
	checkpoint.Numbers(c, &w.kind)
	checkpoint.Numbers(c, &w.width, &w.height)
	checkpoint.Numbers(c, &w.style, &w.direct, &w.ground)
	checkpoint.Numbers(c, &w.method, &w.splitSize)
	w.box.Checkpoint(c)
	w.hints.checkpoint(c)
	w.grid.Checkpoint(c)
	display.CheckpointCells(c, &w.text)

	waiting := &w.request
	waiting.line.checkpoint(c)
	checkpoint.Numbers(c, &waiting.kind)
	checkpoint.Numbers(c, &waiting.prefilled, &waiting.serial)
	checkpoint.Words(c, &waiting.terminators)
	c.Flags(&waiting.shown, &waiting.silent, &waiting.link, &waiting.mouse)
}

func (s *styleSheet) checkpoint(c *checkpoint.Coder) {
	for style := range s {
		for which := range s[style] {
			checkpoint.Numbers(c, &s[style][which].value)
			c.Flags(&s[style][which].given)
		}
	}
}

func (b *buffer) checkpoint(c *checkpoint.Coder) {
	checkpoint.Numbers(c, &b.address, &b.length)
	c.Flags(&b.wide)
}

func (l *Library) checkpointStream(c *checkpoint.Coder, s *stream) {
	l.windows.links(c, &s.window)
	checkpoint.Numbers(c, &s.mode)
	checkpoint.Numbers(c, &s.readCount, &s.writeCount, &s.position, &s.end)
	s.memory.checkpoint(c)
	hasFile := s.file != nil
	if c.Flags(&hasFile); !hasFile {
		return
	}
	if c.Reading() {
		s.file = &openFile{}
	}
	l.checkpointReference(c, &s.file.fileReference)
	c.Flags(&s.file.wide, &s.file.changed)
	c.Bytes(&s.file.data)
	checkpoint.Numbers(c, &s.file.position)
}

// temporaryStore is the type of the store of temporary files, which tells it from any other.
type temporaryStore struct {
	storage.Memory
}

func (l *Library) checkpointReference(c *checkpoint.Coder, file *fileReference) {
	_, isTemporary := file.store.(temporaryStore)
	c.Flags(&isTemporary, &file.text)
	checkpoint.Texts(c, &file.name)
	if file.store = l.files; isTemporary {
		file.store = temporaryStore{l.temporaries}
	}
}
