package glulx

import (
	"cmp"
	"slices"
)

// The heap lies past the memory that the story began with, and exists only while it holds a block.
type heap struct {
	start  uint32
	blocks []block // those in use, by address
}

type block struct {
	address, size uint32
}

func (m *Machine) setMemorySize(size uint32) bool {
	if m.heap.start != 0 || size%pageSize != 0 || size < m.header(headerMemorySize) || size > largestMemory {
		return false
	}
	m.resize(size)
	return true
}

// allocate takes the first gap that is large enough, and returns zero if memory cannot grow to hold one.
func (m *Machine) allocate(size uint32) uint32 {
	if size == 0 || size > largestMemory {
		return 0
	}
	start := cmp.Or(m.heap.start, uint32(len(m.memory)))
	address, index := start, 0
	for ; index < len(m.heap.blocks) && m.heap.blocks[index].address-address < size; index++ {
		address = m.heap.blocks[index].address + m.heap.blocks[index].size
	}
	if end := address + size; int(end) > len(m.memory) {
		if end > largestMemory {
			return 0
		}
		// Doubling keeps the cost of copying in proportion to the heap's size.
		end = min(max(end, 2*uint32(len(m.memory))-start), largestMemory)
		m.resize((end + pageSize - 1) &^ (pageSize - 1))
	}
	m.heap.start = start
	m.heap.blocks = slices.Insert(m.heap.blocks, index, block{address, size})
	return address
}

func (m *Machine) free(address uint32) {
	index, allocated := slices.BinarySearchFunc(m.heap.blocks, address, func(candidate block, address uint32) int {
		return cmp.Compare(candidate.address, address)
	})
	if !allocated {
		m.crash("it freed %#x, which was not allocated", address)
	}
	m.heap.blocks = slices.Delete(m.heap.blocks, index, index+1)
	if len(m.heap.blocks) == 0 {
		m.resize(m.heap.start)
		m.heap.start = 0
	}
}
