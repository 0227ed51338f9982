package inter

import (
	"math/bits"
	"slices"
	"sync"

	"nib/flat"
)

// Within a sort, the definitions stand in these groups.
const (
	libraryByName = iota
	storyByName
	byRank
	groupsInSort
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

// order fills Definitions. The story's arrays, which can be half of all, are sorted in parallel with the rest.
func (p *Program) order() {
	const groups = (int(SortVerb) + 1) * groupsInSort
	var starts [groups + 1]int
	groupsOf := make([]uint8, len(p.reached))
	for index, reached := range p.reached {
		if definition := reached.definition; definition != nil {
			definition.rank, groupsOf[index] = reached.rank, uint8(groupOf(definition))
			starts[groupsOf[index]+1]++
		} else if len(p.Errors) == 0 {
			p.Report(UnknownName, nil, 0, "no definition was generated for %s", reached.name)
		}
	}
	for group := range groups {
		starts[group+1] += starts[group]
	}
	count, next := starts[groups], starts
	all := sorter{make([]*Definition, count), make([]*Definition, count), make([]uint64, count)}
	for index, reached := range p.reached {
		if group := groupsOf[index]; reached.definition != nil {
			all.definitions[next[group]] = reached.definition
			next[group]++
		}
	}
	const largest, worthSharing = int(SortArray)*groupsInSort + storyByName, 1000
	var apart sync.WaitGroup
	if part := all.part(starts[largest], starts[largest+1]); len(part.keys) < worthSharing {
		part.sortByName(0)
	} else {
		apart.Go(func() { part.sortByName(0) })
	}
	for group := range groups {
		switch part := all.part(starts[group], starts[group+1]); {
		case group%groupsInSort == byRank:
			slices.SortFunc(part.definitions, func(a, b *Definition) int { return int(a.rank - b.rank) })
		case group != largest:
			part.sortByName(0)
		}
	}
	apart.Wait()
	p.Definitions = all.definitions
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
