package readings

import "nib/lexer"

// branches leads from a node of a trie to its children. Most nodes have only one, and most searches fail, so it is
// several times smaller and quicker than a map.
type branches[N any] struct {
	first branch[N]
	rest  *branchTable[N]
}

type branch[N any] struct {
	word  lexer.Word
	child *N
}

// A branchTable is an open hash table.
type branchTable[N any] struct {
	slots []branch[N] // as many as a power of two, and at most half in use
	count int
}

func (b *branches[N]) isEmpty() bool { return b.first.child == nil }

// get gives the child for a word, or nil.
func (b *branches[N]) get(word lexer.Word) *N {
	switch {
	case b.first.word == word:
		return b.first.child
	case b.rest == nil:
		return nil
	}
	return b.rest.slotFor(word).child
}

// add gives a word its child, which it must not have yet.
func (b *branches[N]) add(word lexer.Word, child *N) {
	if b.isEmpty() {
		b.first = branch[N]{word, child}
		return
	}
	if b.rest == nil {
		b.rest = &branchTable[N]{}
	}
	table := b.rest
	if table.count++; 2*table.count > len(table.slots) {
		old := table.slots
		table.slots = make([]branch[N], max(4, 4*len(old)))
		for _, moved := range old {
			if moved.child != nil {
				*table.slotFor(moved.word) = moved
			}
		}
	}
	*table.slotFor(word) = branch[N]{word, child}
}

func (t *branchTable[N]) slotFor(word lexer.Word) *branch[N] {
	const scatter = 0x9E3779B97F4A7C15
	for at := int(uint64(word) * scatter >> 40); ; at++ {
		if slot := &t.slots[at&(len(t.slots)-1)]; slot.word == word || slot.child == nil {
			return slot
		}
	}
}
