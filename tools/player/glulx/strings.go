package glulx

import "strconv"

// The output systems.
const (
	outputNull = iota
	outputFilter
	outputGlk
)

// The types of string.
const (
	latin1String     = 0xE0
	compressedString = 0xE1
	unicodeString    = 0xE2
)

// The types of node in the table that decodes compressed strings.
const (
	nodeBranch              = 0x00
	nodeEnd                 = 0x01
	nodeCharacter           = 0x02
	nodeLatin1              = 0x03
	nodeUnicodeCharacter    = 0x04
	nodeUnicode             = 0x05
	nodeReference           = 0x08
	nodeDoubleReference     = 0x09
	nodeReferenceWith       = 0x0A // arguments follow the address
	nodeDoubleReferenceWith = 0x0B
)

// A printing is a string or number part of the way through being printed, in the terms of a call stub.
type printing struct {
	kind     destination
	address  uint32 // of the next character; or the number itself
	position uint32 // the next bit of a compressed string, or digit of a number
	nested   bool   // a stub below says what to do when it is finished
}

func (m *Machine) stringAt(address uint32) printing {
	if m.limits.Probe.Watches(address) {
		m.limits.Probe.Reach(address, m.callers)
	}
	if int(address) < len(m.memory) {
		switch m.memory[address] {
		case latin1String:
			return printing{kind: resumeLatin1, address: address + 1}
		case compressedString:
			return printing{kind: resumeCompressed, address: address + 1}
		case unicodeString:
			return printing{kind: resumeUnicode, address: address + 4}
		}
	}
	m.crash("it printed %#x, which is not a string", address)
	return printing{}
}

func (m *Machine) printCharacter(character uint32) {
	switch m.outputSystem {
	case outputGlk:
		m.library.Print(rune(character))
	case outputFilter:
		m.pushStub(toNowhere, 0, m.pc)
		m.call(m.outputRock, []uint32{character})
	}
}

// print goes on until the printing is finished, or has to wait for a function, whose return will resume it.
func (m *Machine) print(p printing) {
	for {
		var character uint32
		var finished bool
		switch p.kind {
		case resumeNumber:
			digits := strconv.Itoa(int(int32(p.address))) + "\x00"
			character = uint32(digits[p.position])
			p.position++
			finished = character == 0
		case resumeLatin1:
			character = uint32(m.memory[p.address])
			p.address++
			finished = character == 0
		case resumeUnicode:
			character = m.word(p.address)
			p.address += 4
			finished = character == 0
		case resumeCompressed:
			switch leaf := m.nextLeaf(&p); m.memory[leaf] {
			case nodeEnd:
				finished = true
			case nodeCharacter:
				character = uint32(m.memory[leaf+1])
			case nodeUnicodeCharacter:
				character = m.word(leaf + 1)
			default:
				m.suspend(p)
				var inner bool
				if p, inner = m.follow(leaf); !inner {
					return
				}
				continue
			}
		default:
			m.crash("its stack is corrupt")
		}
		switch {
		case finished && !p.nested:
			return
		case finished:
			if p.kind, p.position = m.popStub(); p.kind == resumeCode {
				return
			}
			p.address = m.pc
		case m.outputSystem == outputGlk:
			m.library.Print(rune(character))
		case m.outputSystem == outputFilter:
			m.suspend(p)
			m.call(m.outputRock, []uint32{character})
			return
		}
	}
}

func (m *Machine) suspend(p printing) {
	if !p.nested {
		m.pushStub(resumeCode, 0, m.pc)
	}
	m.pushStub(p.kind, p.position, p.address)
}

func (m *Machine) nextLeaf(p *printing) uint32 {
	if m.stringTable == 0 {
		m.crash("it printed a compressed string with no table to decode it")
	}
	node := m.word(m.stringTable + 8)
	for m.memory[node] == nodeBranch {
		bit := uint32(m.memory[p.address]) >> p.position & 1
		p.address += (p.position + 1) / 8
		p.position = (p.position + 1) % 8
		node = m.word(node + 1 + 4*bit)
	}
	return node
}

// follow returns the string that a leaf stands for, or else calls its function.
func (m *Machine) follow(leaf uint32) (inner printing, isString bool) {
	kind := m.memory[leaf]
	switch {
	case kind == nodeLatin1:
		return printing{kind: resumeLatin1, address: leaf + 1, nested: true}, true
	case kind == nodeUnicode:
		return printing{kind: resumeUnicode, address: leaf + 1, nested: true}, true
	case kind < nodeReference || kind > nodeDoubleReferenceWith:
		m.crash("its table for decoding strings is corrupt at %#x", leaf)
	}
	target := m.word(leaf + 1)
	if kind == nodeDoubleReference || kind == nodeDoubleReferenceWith {
		target = m.word(target)
	}
	if m.memory[target] >= latin1String {
		inner = m.stringAt(target)
		inner.nested = true
		return inner, true
	}
	var arguments []uint32
	if kind >= nodeReferenceWith {
		arguments = unpackWords(m.memory[leaf+9:][:4*m.word(leaf+5)])
	}
	m.call(target, arguments)
	return inner, false
}
