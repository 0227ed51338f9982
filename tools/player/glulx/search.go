package glulx

import (
	"bytes"
	"encoding/binary"
)

// The options of a search.
const (
	keyIndirect       = 1
	zeroKeyTerminates = 2
	returnIndex       = 4
)

// key returns the bytes to look for, using space if they are given as a value.
func (m *Machine) key(value, size, options uint32, space *[4]byte) []byte {
	if options&keyIndirect != 0 {
		return m.memory[value:][:size]
	}
	if size != 1 && size != 2 && size != 4 {
		m.crash("it searched for a direct key of %d bytes", size)
	}
	binary.BigEndian.PutUint32(space[:], value)
	return space[4-size:]
}

func found(index, address, options uint32) uint32 {
	if options&returnIndex != 0 {
		return index
	}
	return address
}

func notFound(options uint32) uint32 {
	return found(^uint32(0), 0, options)
}

func endsSearch(candidate []byte, options uint32) bool {
	return options&zeroKeyTerminates != 0 && len(bytes.TrimLeft(candidate, "\x00")) == 0
}

func (m *Machine) linearSearch(operands *[8]uint32) uint32 {
	start, stride, count, offset, options := operands[2], operands[3], operands[4], operands[5], operands[6]
	key := m.key(operands[0], operands[1], options, new([4]byte))
	for index := range count {
		address := start + index*stride
		candidate := m.memory[address+offset:][:len(key)]
		if bytes.Equal(candidate, key) {
			return found(index, address, options)
		}
		if endsSearch(candidate, options) {
			break
		}
	}
	return notFound(options)
}

func (m *Machine) binarySearch(operands *[8]uint32) uint32 {
	start, stride, count, offset, options := operands[2], operands[3], operands[4], operands[5], operands[6]
	key := m.key(operands[0], operands[1], options, new([4]byte))
	for low, high := uint32(0), count; low < high; {
		middle := low + (high-low)/2
		address := start + middle*stride
		switch bytes.Compare(m.memory[address+offset:][:len(key)], key) {
		case 0:
			return found(middle, address, options)
		case -1:
			low = middle + 1
		default:
			high = middle
		}
	}
	return notFound(options)
}

func (m *Machine) linkedSearch(operands *[8]uint32) uint32 {
	offset, nextOffset, options := operands[3], operands[4], operands[5]
	key := m.key(operands[0], operands[1], options, new([4]byte))
	for address, visited := operands[2], 0; address != 0; address = m.word(address + nextOffset) {
		candidate := m.memory[address+offset:][:len(key)]
		if bytes.Equal(candidate, key) {
			return address
		}
		if endsSearch(candidate, options) {
			break
		}
		if visited++; visited > len(m.memory) {
			m.crash("it searched a list that runs in a circle")
		}
	}
	return 0
}
