package inter

import (
	"math/bits"
	"slices"
	"sort"
	"sync"

	"nib/flat"
)

// Within a sort, the definitions stand in these groups.
const (
	libraryByName = iota
	storyByName
	byRank
	groupsInSort

	groups = (int(SortVerb) + 1) * groupsInSort
)

func groupOf(d *Definition) int {
	group := libraryByName
	switch {
	case d.After != "", d.Sort != SortConstant && d.Sort != SortGlobal && d.Sort != SortArray && d.Sort != SortRoutine:
		group = byRank
	case d.Story:
		group = storyByName
	}
	return int(d.Sort)*groupsInSort + group
}

// order fills Definitions. Most of the library's names are in the pack, which has them sorted already. The story's
// arrays, which can be half of all, are sorted in parallel with the rest.
func (p *Program) order() {
	var starts [groups + 1]int
	for _, reached := range p.reached {
		if definition := reached.definition; definition != nil {
			reached.group, reached.unplaced = uint8(groupOf(definition)), true
			if reached.group%groupsInSort == byRank {
				definition.rank = reached.rank
			}
			starts[reached.group+1]++
		} else if len(p.Errors) == 0 {
			p.Report(UnknownName, nil, 0, "no definition was generated for %s", reached.name)
		}
	}
	for group := range groups {
		starts[group+1] += starts[group]
	}
	all, next := make([]*Definition, starts[groups]), starts
	place := func(reached *symbol) {
		all[next[reached.group]], reached.unplaced = reached.definition, false
		next[reached.group]++
	}
	for sorted := p.pack.Sorted; sorted != ""; {
		name := sorted.Int()
		if found := p.packSymbols[name]; found.unplaced && found.group%groupsInSort == libraryByName && found.definition.Name == p.pack.Names.At(name) {
			place(found)
		}
	}
	unsorted := next
	for _, reached := range p.reached {
		if reached.unplaced {
			place(reached)
		}
	}
	const largest, worthSharing = int(SortArray)*groupsInSort + storyByName, 1000
	var apart sync.WaitGroup
	for group := range groups {
		switch part := all[starts[group]:starts[group+1]]; {
		case group%groupsInSort == byRank:
			slices.SortFunc(part, func(a, b *Definition) int { return int(a.rank - b.rank) })
		case group == largest && len(part) >= worthSharing:
			apart.Go(func() { sortRest(part, 0) })
		default:
			sortRest(part, unsorted[group]-starts[group])
		}
	}
	apart.Wait()
	p.Definitions = all
}

// sortRest sorts definitions by name, given how many at the start are in order among themselves.
func sortRest(definitions []*Definition, sorted int) {
	count := len(definitions) - sorted
	rest := sorter{definitions[sorted:], make([]*Definition, count), make([]uint64, count)}
	if rest.sortByName(0); sorted == 0 {
		return
	}
	copy(rest.spare, rest.definitions)
	for before, moved := range slices.Backward(rest.spare) {
		at := sort.Search(sorted, func(index int) bool { return definitions[index].Name > moved.Name })
		copy(definitions[at+before+1:], definitions[at:sorted])
		definitions[at+before], sorted = moved, at
	}
}

// A sorter is some definitions, with as much room again in which to sort them.
type sorter struct {
	definitions, spare []*Definition
	keys               []uint64
}

func (s sorter) part(start, end int) sorter {
	return sorter{s.definitions[start:end], s.spare[start:end], s.keys[start:end]}
}

// sortByName sorts names that agree in their first bytes. It sorts numbers made of the next few bytes and an index,
// which is several times quicker than comparing the names, and then each run that still agrees.
func (s sorter) sortByName(agreed int) {
	indexBytes := (bits.Len(uint(len(s.keys))) + 7) / 8
	indexMask, more := uint64(1)<<(8*indexBytes)-1, false
	for index, definition := range s.definitions {
		s.keys[index] = bytesAt(definition.Name, agreed)&^indexMask | uint64(index)
		more = more || len(definition.Name) > agreed
	}
	if !more {
		return
	}
	slices.Sort(s.keys)
	copy(s.spare, s.definitions)
	for index, key := range s.keys {
		s.definitions[index] = s.spare[key&indexMask]
	}
	for start, end := 0, 1; start < len(s.keys); start, end = end, end+1 {
		for end < len(s.keys) && s.keys[end]^s.keys[start] <= indexMask {
			end++
		}
		if end-start > 1 {
			s.part(start, end).sortByName(agreed + 8 - indexBytes)
		}
	}
}

// bytesAt gives eight bytes of a name as a number, with the first highest and with zeros after its end.
func bytesAt(name string, start int) (key uint64) {
	if start+8 <= len(name) {
		return bits.ReverseBytes64(flat.Eight(name[start:]))
	}
	for index := start; index < len(name); index++ {
		key |= uint64(name[index]) << (56 - 8*(index-start))
	}
	return key
}
