package glulx

import (
	"encoding/binary"
	"errors"
	"fmt"
	"runtime"

	"nib/tools/player/glk"
	"nib/tools/player/limit"
	"nib/tools/player/random"
)

// The offsets of the header's fields.
const (
	headerVersion     = 4
	headerRAMStart    = 8
	headerFileSize    = 12
	headerMemorySize  = 16
	headerStackSize   = 20
	headerStart       = 24
	headerStringTable = 28
	headerChecksum    = 32
	headerSize        = 36
)

const (
	pageSize      = 256
	largestMemory = 1 << 28
	largestStack  = 1 << 26
)

// A Machine is one run of a story.
type Machine struct {
	registers [1 << 16]uint32

	story    []byte
	memory   []byte
	ramStart uint32
	pc       uint32

	// The stack is counted in words. A frame holds its layout, then its locals, then its values.
	stack                      []uint32
	top, frame, locals, values uint32

	steps     []step
	entrances []int32 // for each address in ROM: the trace that starts there, or minus an accelerated function
	constants map[uint32]register
	arguments []uint32 // scratch space for calls

	executed, allowed uint64
	limits            limit.Limits
	finished          bool
	selection         selection

	library                       *glk.Library
	chance                        *random.Generator
	stringTable                   uint32
	outputSystem, outputRock      uint32
	heap                          heap
	veneer                        [veneerParameters]uint32
	replaced                      []uint32 // the functions that have been accelerated
	undo                          []snapshot
	protectedStart, protectedSize uint32
}

// A stop carries the reason for ending play out of the depths of an instruction.
type stop struct {
	reason error
}

// Is reports whether data begins as a Glulx file does.
func Is(data []byte) bool {
	return len(data) >= 5 && string(data[:5]) == "Glul\x00"
}

// New checks a story file and makes a machine ready to run it.
func New(story []byte, library *glk.Library, chance *random.Generator) (*Machine, error) {
	if err := check(story); err != nil {
		return nil, err
	}
	m := &Machine{story: story, library: library, chance: chance, constants: map[uint32]register{}}
	m.story = story[:m.header(headerFileSize)]
	m.ramStart = m.header(headerRAMStart)
	m.stack = make([]uint32, m.header(headerStackSize)/4)
	m.entrances = make([]int32, m.ramStart)
	m.steps = make([]step, firstTrace, 1<<14)
	library.Attach(m)
	return m, nil
}

func check(story []byte) error {
	if len(story) < headerSize {
		return errors.New("it is cut short inside its header")
	}
	field := func(offset int) int { return int(binary.BigEndian.Uint32(story[offset:])) }
	version := field(headerVersion)
	switch {
	case version < 0x20000 || version > 0x301FF:
		return fmt.Errorf("it needs version %d.%d of Glulx, and this player has 2.0 to 3.1", version>>16, version>>8&0xFF)
	case field(headerFileSize) > len(story):
		return fmt.Errorf("it is cut short: %d bytes of %d", len(story), field(headerFileSize))
	case field(headerRAMStart) < pageSize, field(headerRAMStart) > field(headerFileSize), field(headerFileSize)%4 != 0,
		field(headerFileSize) > field(headerMemorySize), field(headerMemorySize) > largestMemory,
		field(headerStackSize) < pageSize, field(headerStackSize) > largestStack:
		return errors.New("the sizes in its header are impossible")
	}
	sum := uint32(0)
	for offset := 0; offset < field(headerFileSize); offset += 4 {
		sum += uint32(field(offset))
	}
	if stated := uint32(field(headerChecksum)); sum-stated != stated {
		return errors.New("it is damaged: its checksum is wrong")
	}
	return nil
}

func (m *Machine) header(offset int) uint32 {
	return binary.BigEndian.Uint32(m.story[offset:])
}

// Run plays the story to its end.
func (m *Machine) Run(limits limit.Limits) (err error) {
	m.limits = limits
	defer func() { limits.Probe.End(err, m.callers) }()
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case stop:
			err = cause.reason
		case runtime.Error:
			// Go's own bounds checks guard the story's memory, which saves making each check twice.
			err = fmt.Errorf("the story crashed: it reached outside its memory (%w)", cause)
		default:
			panic(cause)
		}
		if closeErr := m.library.Close(); err == nil || errors.Is(err, glk.ErrExit) {
			err = closeErr
		}
	}()
	if m.Waiting() {
		m.selectAgain()
	} else {
		m.restart()
	}
	m.run()
	return nil
}

// Instructions counts those run so far.
func (m *Machine) Instructions() uint64 {
	return m.executed
}

func (m *Machine) crash(format string, arguments ...any) {
	panic(stop{fmt.Errorf("the story crashed: "+format, arguments...)})
}

func (m *Machine) extendAllowance() {
	var err error
	if m.allowed, err = m.limits.Extend(m.executed); err != nil {
		panic(stop{err})
	}
}

func (m *Machine) restart() {
	fresh := make([]byte, m.header(headerMemorySize))
	copy(fresh, m.story)
	m.keepProtected(fresh[m.ramStart:])
	m.memory = fresh
	m.heap = heap{}
	m.top = 0
	m.stringTable = m.header(headerStringTable)
	m.outputSystem = outputNull
	m.outputRock = 0
	m.enter(m.header(headerStart), nil)
}

// Memory is the story's memory, until it is next resized.
func (m *Machine) Memory() []byte {
	return m.memory
}

func (m *Machine) word(address uint32) uint32 {
	return binary.BigEndian.Uint32(m.memory[address:])
}

func (m *Machine) short(address uint32) uint32 {
	return uint32(binary.BigEndian.Uint16(m.memory[address:]))
}

// writable returns memory from an address on, which must be in RAM.
func (m *Machine) writable(address uint32) []byte {
	if address < m.ramStart {
		m.wroteToROM(address)
	}
	return m.memory[address:]
}

func (m *Machine) wroteToROM(address uint32) {
	m.crash("it wrote to read-only memory at %#x", address)
}

func (m *Machine) resize(size uint32) {
	resized := make([]byte, size)
	copy(resized, m.memory)
	m.memory = resized
}

func truth(condition bool) uint32 {
	if condition {
		return 1
	}
	return 0
}
