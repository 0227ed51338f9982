// Package zmachine is a Z-machine for versions 5 and 8, the two that Inform makes, to version 1.1 of the
// standard. It decodes each instruction as it runs it. The upper window is the display's status rows;
// sound, pictures and timed input are declared missing in the header.
//
// This package is internal to nib and is not offered as an API.
package zmachine

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"

	"nib/tools/player/display"
	"nib/tools/player/limit"
	"nib/tools/player/probe"
	"nib/tools/player/random"
	"nib/tools/player/storage"
)

// The offsets of the header's fields.
const (
	headerFlags         = 0x01
	headerRelease       = 0x02
	headerStart         = 0x06
	headerDictionary    = 0x08
	headerObjects       = 0x0A
	headerGlobals       = 0x0C
	headerStaticMemory  = 0x0E
	headerRequests      = 0x11
	headerSerial        = 0x12
	headerAbbreviations = 0x18
	headerFileSize      = 0x1A
	headerChecksum      = 0x1C
	headerInterpreter   = 0x1E
	headerScreen        = 0x20
	headerColours       = 0x2C
	headerStandard      = 0x32
	headerAlphabet      = 0x34
	headerExtension     = 0x36
	headerSize          = 0x40
)

const (
	offersStyles      = 0x1C // bold, italic and fixed pitch
	offersColours     = 0x01
	requestTranscript = 0x01
	requestFixed      = 0x02
	requestsKept      = 0x03 // these outlast a restart or a restore
	requestsRefused   = 0xA8 // pictures, the mouse and sound

	deepestStack = 1 << 16
)

// A Machine is one run of a story.
type Machine struct {
	story, memory []byte
	staticStart   int
	packing       int // the unit of packed addresses
	pc            int
	stack         []uint16
	frames        []frame
	undo          []snapshot
	executed      uint64
	finished      bool
	input         input
	probe         *probe.Probe

	chance *random.Generator
	files  storage.Store
	screen
	transcript
	characters []rune // those that the ZSCII codes from 155 stand for
	alphabet   []byte
}

// A frame's locals lie on the stack, under its values.
type frame struct {
	returnPC              int
	base, locals          int
	result, argumentCount uint8
	discards              bool
}

// A stop carries the reason for ending play out of the depths of an instruction.
type stop struct {
	reason error
}

// Is reports whether data begins as a Z-machine file does.
func Is(data []byte) bool {
	return len(data) > 0 && data[0] >= 1 && data[0] <= 8
}

// New checks a story file and makes a machine ready to run it.
func New(story []byte, shown display.Display, files storage.Store, chance *random.Generator) (*Machine, error) {
	if len(story) < headerSize {
		return nil, errors.New("it is cut short inside its header")
	}
	m := &Machine{story: story, memory: slices.Clone(story), files: files, chance: chance, packing: 4}
	m.display = shown
	if story[0] == 8 {
		m.packing = 8
	} else if story[0] != 5 {
		return nil, fmt.Errorf("it needs version %d of the Z-machine, and this player has 5 and 8", story[0])
	}
	m.staticStart = m.address(headerStaticMemory)
	switch size := m.address(headerFileSize) * m.packing; {
	case size > len(story):
		return nil, fmt.Errorf("it is cut short: %d bytes of %d", len(story), size)
	case m.staticStart < headerSize || m.staticStart > size:
		return nil, errors.New("the sizes in its header are impossible")
	}
	return m, nil
}

func (m *Machine) verify() bool {
	sum := uint16(0)
	for _, value := range m.story[headerSize : int(binary.BigEndian.Uint16(m.story[headerFileSize:]))*m.packing] {
		sum += uint16(value)
	}
	return sum == m.word(headerChecksum)
}

// Run plays the story to its end.
func (m *Machine) Run(limits limit.Limits) (err error) {
	m.probe = limits.Probe
	defer func() { m.probe.End(err, m.callers) }()
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case stop:
			err = cause.reason
		case runtime.Error:
			// Go's own bounds checks guard the story's memory, which saves making each check twice.
			err = fmt.Errorf("the story crashed near %#x: it reached outside its memory (%w)", m.pc, cause)
		default:
			panic(cause)
		}
		if saveErr := m.saveTranscript(); err == nil || errors.Is(err, io.EOF) {
			err = saveErr
		}
	}()
	m.loadCharacterTables()
	if m.Waiting() {
		m.take(m.input)
	} else {
		m.restart()
	}
	for allowed := uint64(0); !m.finished; m.executed++ {
		if m.executed >= allowed {
			if allowed, err = limits.Extend(m.executed); err != nil {
				return err
			}
		}
		if m.probe != nil {
			m.look(m.pc)
		}
		m.step()
	}
	return nil
}

// Instructions counts those run so far.
func (m *Machine) Instructions() uint64 {
	return m.executed
}

func (m *Machine) crash(format string, arguments ...any) {
	panic(stop{fmt.Errorf("the story crashed near %#x: %s", m.pc, fmt.Sprintf(format, arguments...))})
}

func (m *Machine) restart() {
	m.replaceMemory(m.story[:m.staticStart])
	m.stack = m.stack[:0]
	m.frames = []frame{{}}
	m.pc = m.address(headerStart)
	m.captures = nil
	m.muted = false
	m.inUpperWindow = false
	m.style = 0
	m.font = normalFont
	m.upperHeight = 0
	m.fitUpperWindow()
}

// replaceMemory loads dynamic memory, and then tells the story again what this interpreter can do.
func (m *Machine) replaceMemory(dynamic []byte) {
	kept := m.memory[headerRequests] & requestsKept
	copy(m.memory, dynamic)
	m.memory[headerRequests] = m.memory[headerRequests]&^(requestsKept|requestsRefused) | kept
	m.memory[headerFlags] = offersStyles
	if m.display.Layout() == display.WithPanes {
		m.memory[headerFlags] |= offersColours
		copy(m.memory[headerColours:], []byte{white, black})
	}
	copy(m.memory[headerInterpreter:], []byte{6, 'N'})
	copy(m.memory[headerStandard:], []byte{1, 1})
	m.measureScreen()
}

func (m *Machine) word(address int) uint16 {
	return binary.BigEndian.Uint16(m.memory[address:])
}

// address reads a word that is used as one.
func (m *Machine) address(at int) int {
	return int(m.word(at))
}

func (m *Machine) setByte(address int, value byte) {
	if address >= m.staticStart {
		m.crash("it wrote to read-only memory at %#x", address)
	}
	m.memory[address] = value
	if address == headerRequests {
		m.noticeTranscriptBit()
	}
}

func (m *Machine) setWord(address int, value uint16) {
	m.setByte(address+1, byte(value))
	m.memory[address] = byte(value >> 8)
}

func (m *Machine) frame() *frame {
	return &m.frames[len(m.frames)-1]
}

func (m *Machine) pop() uint16 {
	last := len(m.stack) - 1
	if running := m.frame(); last < running.base+running.locals {
		m.crash("it took more from the stack than it had put there")
	}
	value := m.stack[last]
	m.stack = m.stack[:last]
	return value
}

// Variable 0 is the stack, the next 15 are locals, and the rest are globals.
func (m *Machine) variable(number uint8) uint16 {
	switch {
	case number == 0:
		return m.pop()
	case number < 16:
		return m.stack[m.frame().base+int(number)-1]
	}
	return m.word(m.address(headerGlobals) + 2*int(number-16))
}

func (m *Machine) setVariable(number uint8, value uint16) {
	switch {
	case number == 0:
		if len(m.stack) > deepestStack {
			m.overflow()
		}
		m.stack = append(m.stack, value)
	case number < 16:
		m.stack[m.frame().base+int(number)-1] = value
	default:
		m.setWord(m.address(headerGlobals)+2*int(number-16), value)
	}
}

// adjust adds to a variable that an operand names; the top of the stack is changed in place.
func (m *Machine) adjust(number, amount uint16) int16 {
	value := m.variable(uint8(number)) + amount
	m.setVariable(uint8(number), value)
	return int16(value)
}

func (m *Machine) assign(number, value uint16) {
	m.variable(uint8(number))
	m.setVariable(uint8(number), value)
}

func (m *Machine) overflow() {
	m.crash("its stack overflowed, perhaps because a rule or phrase calls itself without end")
}

func (m *Machine) call(operands []uint16, discards bool) {
	called := frame{base: len(m.stack), argumentCount: uint8(len(operands) - 1), discards: discards}
	if !discards {
		called.result = m.fetch()
	}
	called.returnPC = m.pc
	m.frames = append(m.frames, called)
	if operands[0] == 0 {
		m.leave(0)
		return
	}
	m.pc = int(operands[0]) * m.packing
	locals := int(m.fetch())
	if locals > 15 {
		m.crash("it called something that is not a routine")
	}
	if len(m.stack)+len(m.frames) > deepestStack {
		m.overflow()
	}
	m.frame().locals = locals
	m.stack = append(m.stack, make([]uint16, locals)...)
	copy(m.stack[called.base:], operands[1:])
}

func (m *Machine) leave(result uint16) {
	if len(m.frames) == 1 {
		m.finished = true
		return
	}
	left := *m.frame()
	m.frames = m.frames[:len(m.frames)-1]
	m.stack = m.stack[:left.base]
	m.pc = left.returnPC
	if !left.discards {
		m.setVariable(left.result, result)
	}
}
