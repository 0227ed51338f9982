package glulx

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"

	"nib/target/iff"
	"nib/tools/player/quetzal"
)

const (
	undoDepth     = 8
	identityBytes = 128 // of the story file, which a saved game repeats

	// Inform follows the header with a mark, its versions, the release number and the date.
	informMark             = "Info"
	serialStart, serialEnd = 54, 60
)

// A snapshot is a state of play, with a stub on top of its stack that says where to carry on.
type snapshot struct {
	ram   []byte
	stack []uint32
	heap  heap
}

// capture copies the state of play, reusing spare memory if it is given some.
func (m *Machine) capture(spare []byte) snapshot {
	return snapshot{
		ram:   append(spare[:0], m.memory[m.ramStart:]...),
		stack: slices.Clone(m.stack[:m.top]),
		heap:  heap{m.heap.start, slices.Clone(m.heap.blocks)},
	}
}

func (m *Machine) restore(saved snapshot) {
	m.keepProtected(saved.ram)
	if size := int(m.ramStart) + len(saved.ram); size != len(m.memory) {
		m.resize(uint32(size))
	}
	copy(m.memory[m.ramStart:], saved.ram)
	m.top = uint32(copy(m.stack, saved.stack))
	m.heap = saved.heap
	m.resume(^uint32(0))
}

// keepProtected carries the protected range over into the RAM that is about to replace the present one.
func (m *Machine) keepProtected(ram []byte) {
	start := int(max(m.protectedStart, m.ramStart))
	end := min(int(m.protectedStart)+int(m.protectedSize), int(m.ramStart)+len(ram))
	if start < end {
		// Any part that lies beyond the present memory comes back as new memory does, empty.
		protected := ram[start-int(m.ramStart) : end-int(m.ramStart)]
		clear(protected[copy(protected, m.memory[min(start, len(m.memory)):]):])
	}
}

func (m *Machine) saveUndo() {
	var spare []byte
	if len(m.undo) == undoDepth {
		spare = m.undo[0].ram
		m.undo = slices.Delete(m.undo, 0, 1)
	}
	m.undo = append(m.undo, m.capture(spare))
}

func (m *Machine) takeUndo() (snapshot, bool) {
	if len(m.undo) == 0 {
		return snapshot{}, false
	}
	last := m.undo[len(m.undo)-1]
	m.undo = m.undo[:len(m.undo)-1]
	return last, true
}

// encode writes a snapshot as a Quetzal file.
func (m *Machine) encode(saved snapshot) []byte {
	size := packWords([]uint32{m.ramStart + uint32(len(saved.ram))})
	chunks := []iff.Chunk{
		{Name: "IFhd", Data: m.story[:identityBytes]},
		{Name: "CMem", Data: quetzal.Compress(size, saved.ram, m.story[m.ramStart:])},
		{Name: "Stks", Data: packWords(saved.stack)},
		m.digest(),
	}
	if saved.heap.start != 0 {
		words := []uint32{saved.heap.start, uint32(len(saved.heap.blocks))}
		for _, used := range saved.heap.blocks {
			words = append(words, used.address, used.size)
		}
		chunks = append(chunks, iff.Chunk{Name: "MAll", Data: packWords(words)})
	}
	return iff.Form{Type: quetzal.FormType, Chunks: chunks}.Bytes()
}

// undated gives the start of a story file as it would be with no serial number, which changes every day.
func undated(identity []byte) []byte {
	if len(identity) != identityBytes || !bytes.HasPrefix(identity[headerSize:], []byte(informMark)) {
		return identity
	}
	identity = slices.Clone(identity)
	checksum := binary.BigEndian.Uint32(identity[headerChecksum:])
	for offset := serialStart; offset < serialEnd; offset++ {
		checksum -= uint32(identity[offset]) << (24 - 8*(offset%4))
		identity[offset] = 0
	}
	binary.BigEndian.PutUint32(identity[headerChecksum:], checksum)
	return identity
}

func (m *Machine) digest() iff.Chunk {
	return quetzal.Digest(undated(m.story[:identityBytes]), m.story[identityBytes:])
}

// decode reads a Quetzal file.
func (m *Machine) decode(file []byte) (saved snapshot, err error) {
	form, err := iff.Read(file, quetzal.FormType)
	identity, found := form.Find("IFhd")
	if err != nil || !found {
		return saved, quetzal.ErrDamaged
	}
	if !bytes.Equal(undated(identity), undated(m.story[:identityBytes])) || !quetzal.Agrees(form, m.digest()) {
		return saved, quetzal.ErrOtherBuild
	}
	stack, _ := form.Find("Stks")
	saved.stack = unpackWords(stack)
	if saved.ram, found = m.decodeRAM(form); !found || len(saved.stack) < stubWords || len(saved.stack) > len(m.stack) {
		return saved, quetzal.ErrDamaged
	}
	allocations, _ := form.Find("MAll")
	if words := unpackWords(allocations); len(words) > 2 {
		saved.heap.start = words[0]
		for i := 2; i+1 < len(words); i += 2 {
			saved.heap.blocks = append(saved.heap.blocks, block{words[i], words[i+1]})
		}
		slices.SortFunc(saved.heap.blocks, func(a, b block) int { return cmp.Compare(a.address, b.address) })
	}
	return saved, nil
}

func (m *Machine) decodeRAM(form iff.Form) (ram []byte, valid bool) {
	data, compressed := form.Find("CMem")
	if !compressed {
		data, _ = form.Find("UMem")
	}
	if len(data) < 4 {
		return nil, false
	}
	size := binary.BigEndian.Uint32(data)
	if size < m.header(headerMemorySize) || size > largestMemory {
		return nil, false
	}
	if !compressed {
		return data[4:], len(data)-4 == int(size-m.ramStart)
	}
	ram, err := quetzal.Expand(data[4:], m.story[m.ramStart:], int(size-m.ramStart))
	return ram, err == nil
}

func packWords(words []uint32) []byte {
	data := make([]byte, 0, 4*len(words))
	for _, word := range words {
		data = binary.BigEndian.AppendUint32(data, word)
	}
	return data
}

func unpackWords(data []byte) []uint32 {
	words := make([]uint32, len(data)/4)
	for i := range words {
		words[i] = binary.BigEndian.Uint32(data[4*i:])
	}
	return words
}
