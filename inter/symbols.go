package inter

import "nib/flat"

// A symbol is what is known of one name.
type symbol struct {
	name       string
	definition *Definition
	generate   Generator
	rank       int32
	claims     int32 // the times that Claim has been asked for it
	precedence Precedence
	declared   bool
	reached    bool
	late       bool
	postponed  bool
	// builtIn is set once linking has found that the back end gives the name a meaning.
	builtIn bool
	// These are for putting the definitions in order.
	group    uint8
	unplaced bool
}

// slabSize makes a slab a whole number of the allocator's pages.
const slabSize = 1024

// A symbolTable is a hash table that ignores case. Names are looked up so often that folding them for a map was the
// greatest single cost of a compilation.
type symbolTable struct {
	slots []slot // a power of two, at most three quarters full
	slabs []*[slabSize]symbol
	count uint32
	// latest is what intern last gave. A name is usually defined straight after it is claimed.
	latest *symbol
}

// A slot is kept small, since most of the cost of a search is that of fetching it from memory.
type slot struct {
	hash   uint32
	number uint32 // of the symbol, counted from 1
}

// hashName takes eight bytes at a time, setting in each the bit that makes a letter lower case.
func hashName(name string) uint32 {
	const lowerCase, multiplier = 0x2020202020202020, 0x9E3779B97F4A7C15
	sum := uint64(len(name))
	for ; len(name) >= 8; name = name[8:] {
		sum = (sum ^ (flat.Eight(name) | lowerCase)) * multiplier
		sum ^= sum >> 32
	}
	var rest uint64
	for index := range len(name) {
		rest = rest<<8 | uint64(name[index])
	}
	return uint32((sum ^ (rest | lowerCase)) * multiplier >> 32)
}

// slotFor gives the slot that holds a name, with its symbol, or else the empty slot where it would go.
func (t *symbolTable) slotFor(name string, hash uint32) (*slot, *symbol) {
	for index := int(hash); ; index++ {
		candidate := &t.slots[index&(len(t.slots)-1)]
		if candidate.number == 0 {
			return candidate, nil
		}
		if candidate.hash != hash {
			continue
		}
		if found := t.at(candidate.number - 1); SameName(found.name, name) {
			return candidate, found
		}
	}
}

func (t *symbolTable) at(index uint32) *symbol { return &t.slabs[index/slabSize][index%slabSize] }

// find gives the symbol of a name that is declared, or nil.
func (t *symbolTable) find(name string) *symbol {
	if _, found := t.slotFor(name, hashName(name)); found != nil && found.declared {
		return found
	}
	return nil
}

// intern gives the symbol of a name, which is new and undeclared if need be.
func (t *symbolTable) intern(name string) *symbol {
	if t.latest == nil || t.latest.name != name {
		t.latest = t.findOrAdd(name)
	}
	return t.latest
}

func (t *symbolTable) findOrAdd(name string) *symbol {
	hash := hashName(name)
	place, found := t.slotFor(name, hash)
	if found != nil {
		return found
	}
	if t.count%slabSize == 0 {
		t.slabs = append(t.slabs, new([slabSize]symbol))
	}
	added := t.at(t.count)
	added.name = name
	t.count++
	if *place = (slot{hash, t.count}); 4*int(t.count) > 3*len(t.slots) {
		t.grow()
	}
	return added
}

func (t *symbolTable) grow() {
	old := t.slots
	t.slots = make([]slot, 2*len(old))
	for _, moved := range old {
		if moved.number == 0 {
			continue
		}
		index := int(moved.hash)
		for t.slots[index&(len(t.slots)-1)].number != 0 {
			index++
		}
		t.slots[index&(len(t.slots)-1)] = moved
	}
}
