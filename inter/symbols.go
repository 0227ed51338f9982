package inter

import "encoding/binary"

// A symbol is what is known of one name.
type symbol struct {
	name       string
	definition *Definition
	generate   func() *Definition
	rank       int32
	claims     int32 // the times that Claim has been asked for it
	precedence Precedence
	declared   bool
	reached    bool
	late       bool
}

// A symbolTable is a hash table that ignores case. Names are looked up so often that folding them for a map was the
// greatest single cost of a compilation.
type symbolTable struct {
	slots []slot // a power of two, at most half full
	count int
	spare []symbol
}

type slot struct {
	hash   uint32
	symbol *symbol
}

// hashName takes eight bytes at a time, setting in each the bit that makes a letter lower case.
func hashName(name string) uint32 {
	const lowerCase, multiplier = 0x2020202020202020, 0x9E3779B97F4A7C15
	sum := uint64(len(name))
	for ; len(name) >= 8; name = name[8:] {
		sum = (sum ^ (binary.LittleEndian.Uint64([]byte(name[:8])) | lowerCase)) * multiplier
		sum ^= sum >> 32
	}
	var rest uint64
	for index := range len(name) {
		rest = rest<<8 | uint64(name[index])
	}
	return uint32((sum ^ (rest | lowerCase)) * multiplier >> 32)
}

// slotFor gives the slot that holds a name, or the empty one where it would go.
func (t *symbolTable) slotFor(name string, hash uint32) *slot {
	for index := int(hash); ; index++ {
		candidate := &t.slots[index&(len(t.slots)-1)]
		if candidate.symbol == nil || candidate.hash == hash && SameName(candidate.symbol.name, name) {
			return candidate
		}
	}
}

// find gives the symbol of a name that is declared, or nil.
func (t *symbolTable) find(name string) *symbol {
	if found := t.slotFor(name, hashName(name)).symbol; found != nil && found.declared {
		return found
	}
	return nil
}

// intern gives the symbol of a name, which is new and undeclared if need be.
func (t *symbolTable) intern(name string) *symbol {
	hash := hashName(name)
	place := t.slotFor(name, hash)
	if place.symbol != nil {
		return place.symbol
	}
	if len(t.spare) == 0 {
		t.spare = make([]symbol, slabSize)
	}
	added := &t.spare[0]
	t.spare = t.spare[1:]
	added.name = name
	*place = slot{hash, added}
	if t.count++; 2*t.count > len(t.slots) {
		t.grow()
	}
	return added
}

func (t *symbolTable) grow() {
	old := t.slots
	t.slots = make([]slot, 4*len(old))
	for _, moved := range old {
		if moved.symbol == nil {
			continue
		}
		index := int(moved.hash)
		for t.slots[index&(len(t.slots)-1)].symbol != nil {
			index++
		}
		t.slots[index&(len(t.slots)-1)] = moved
	}
}
