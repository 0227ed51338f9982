package zmachine

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math/bits"
	"slices"

	"nib/target/iff"
	"nib/tools/player/prompts"
	"nib/tools/player/quetzal"
	"nib/tools/player/storage"
)

const (
	undoDepth = 8
	restored  = 2 // what a save appears to return when play resumes from it

	frameHeaderSize = 8
	frameDiscards   = 0x10
)

// A snapshot is a state of play. Its pc is at the byte that says where the save's result goes.
type snapshot struct {
	memory []byte
	stack  []uint16
	frames []frame
	pc     int
}

func (m *Machine) resume(saved snapshot) uint16 {
	m.replaceMemory(saved.memory)
	m.stack = saved.stack
	m.frames = saved.frames
	m.pc = saved.pc
	return restored
}

func (m *Machine) saveUndo() {
	if len(m.undo) == undoDepth {
		m.undo = slices.Delete(m.undo, 0, 1)
	}
	m.undo = append(m.undo, snapshot{slices.Clone(m.memory[:m.staticStart]), slices.Clone(m.stack), slices.Clone(m.frames), m.pc})
}

func (m *Machine) restoreUndo() uint16 {
	if len(m.undo) == 0 {
		return 0
	}
	last := m.undo[len(m.undo)-1]
	m.undo = m.undo[:len(m.undo)-1]
	return m.resume(last)
}

// auxiliaryName is the file for a table that is saved on its own.
func (m *Machine) auxiliaryName(address int) string {
	if address == 0 {
		return storage.ChosenByStory("", ".aux")
	}
	return storage.ChosenByStory(string(m.memory[address+1:][:m.memory[address]]), ".aux")
}

func (m *Machine) save(given *operands) bool {
	if given.count > 0 {
		table := m.memory[given.values[0]:][:given.values[1]]
		return m.files.Write(m.auxiliaryName(int(given.values[2])), table) == nil
	}
	name := m.askForFile(savedGames(), prompts.Replace)
	return name != "" && m.files.Write(name, m.encode()) == nil
}

func (m *Machine) restore(given *operands) uint16 {
	if given.count > 0 {
		// A missing file is reported to the story as no bytes read.
		data, _ := m.files.Read(m.auxiliaryName(int(given.values[2])))
		return uint16(copy(m.memory[given.values[0]:m.staticStart:m.staticStart][:given.values[1]], data))
	}
	// A missing file fails as a damaged one does.
	file, _ := m.files.Read(m.askForFile(savedGames(), prompts.Load))
	saved, err := m.decodeSave(file)
	if errors.Is(err, quetzal.ErrOtherBuild) {
		prompts.Explain(m.display, err)
	}
	if err != nil {
		return 0
	}
	return m.resume(saved)
}

func savedGames() prompts.Sort {
	return prompts.Sort{Suffix: ".qzl", Noun: prompts.SavedGame}
}

// The parts of a saved game's header.
const savedSerial, savedChecksum, savedPC = 2, 8, 10

// isOurs passes over the serial number, which changes every day. The checksum does not cover it.
func (m *Machine) isOurs(saved iff.Form, header []byte) bool {
	ours := m.identity()
	return bytes.HasPrefix(header, ours[:savedSerial]) && bytes.HasPrefix(header[savedChecksum:], ours[savedChecksum:]) &&
		quetzal.Agrees(saved, m.digest())
}

func (m *Machine) digest() iff.Chunk {
	return quetzal.Digest(m.story[:headerSerial], m.story[headerAbbreviations:])
}

func (m *Machine) identity() []byte {
	return slices.Concat(m.story[headerRelease:][:2], m.story[headerSerial:][:6], m.story[headerChecksum:][:2])
}

func appendAddress(data []byte, address int) []byte {
	return append(data, byte(address>>16), byte(address>>8), byte(address))
}

func readAddress(data []byte) int {
	return int(data[0])<<16 | int(data[1])<<8 | int(data[2])
}

// encode writes the state of play as a Quetzal file.
func (m *Machine) encode() []byte {
	var stacks []byte
	for i, saving := range m.frames {
		end := len(m.stack)
		if i+1 < len(m.frames) {
			end = m.frames[i+1].base
		}
		flags := byte(saving.locals) | byte(truth(saving.discards))*frameDiscards
		stacks = append(appendAddress(stacks, saving.returnPC), flags, saving.result, 1<<saving.argumentCount-1)
		stacks = binary.BigEndian.AppendUint16(stacks, uint16(end-saving.base-saving.locals))
		for _, value := range m.stack[saving.base:end] {
			stacks = binary.BigEndian.AppendUint16(stacks, value)
		}
	}
	return iff.Form{Type: quetzal.FormType, Chunks: []iff.Chunk{
		{Name: "IFhd", Data: appendAddress(m.identity(), m.pc)},
		{Name: "CMem", Data: quetzal.Compress(nil, m.memory[:m.staticStart], m.story)},
		{Name: "Stks", Data: stacks},
		m.digest(),
	}}.Bytes()
}

// decodeSave reads a Quetzal file.
func (m *Machine) decodeSave(file []byte) (saved snapshot, err error) {
	form, err := iff.Read(file, quetzal.FormType)
	header, _ := form.Find("IFhd")
	if err != nil || len(header) < savedPC+3 {
		return saved, quetzal.ErrDamaged
	}
	if !m.isOurs(form, header) {
		return saved, quetzal.ErrOtherBuild
	}
	saved.pc = readAddress(header[savedPC:])
	saved.memory, _ = form.Find("UMem")
	if packed, found := form.Find("CMem"); found {
		saved.memory, err = quetzal.Expand(packed, m.story, m.staticStart)
	}
	stacks, _ := form.Find("Stks")
	for len(stacks) >= frameHeaderSize {
		read := frame{
			returnPC:      readAddress(stacks),
			base:          len(saved.stack),
			locals:        int(stacks[3] & 0x0F),
			discards:      stacks[3]&frameDiscards != 0,
			result:        stacks[4],
			argumentCount: uint8(bits.OnesCount8(stacks[5])),
		}
		end := frameHeaderSize + 2*(read.locals+int(binary.BigEndian.Uint16(stacks[6:])))
		if end > len(stacks) {
			break
		}
		for i := frameHeaderSize; i < end; i += 2 {
			saved.stack = append(saved.stack, binary.BigEndian.Uint16(stacks[i:]))
		}
		saved.frames = append(saved.frames, read)
		stacks = stacks[end:]
	}
	if err != nil || len(saved.memory) != m.staticStart || len(stacks) > 0 || len(saved.frames) == 0 {
		return saved, quetzal.ErrDamaged
	}
	return saved, nil
}
