package inter

import (
	"cmp"
	"encoding/binary"
	"slices"
	"sync"
)

// order fills Definitions. The arrays, which are half of all, are sorted in parallel with the rest.
func (p *Program) order() {
	var starts [SortVerb + 2]int
	for _, reached := range p.reached {
		if reached.definition != nil {
			starts[reached.definition.Sort+1]++
		} else if len(p.Errors) == 0 {
			p.Report(UnknownName, nil, 0, "no definition was generated for %s", reached.name)
		}
	}
	for sort := range SortVerb + 1 {
		starts[sort+1] += starts[sort]
	}
	entries, next := make([]entry, starts[SortVerb+1]), starts
	p.Definitions = make([]*Definition, len(entries))
	for _, reached := range p.reached {
		if definition := reached.definition; definition != nil {
			definition.rank = reached.rank
			entries[next[definition.Sort]] = entry{key: keyOf(definition), definition: definition}
			next[definition.Sort]++
		}
	}
	arrange := func(sort Sort) {
		own := entries[starts[sort]:starts[sort+1]]
		sortEntries(own, bytesInFirstKey)
		for index, each := range own {
			p.Definitions[starts[sort]+index] = each.definition
		}
	}
	var arrays sync.WaitGroup
	arrays.Go(func() { arrange(SortArray) })
	for sort := range SortVerb + 1 {
		if sort != SortArray {
			arrange(sort)
		}
	}
	arrays.Wait()
}

// An entry is a definition with a number by which to sort it, so that sorting seldom has to look at a name.
type entry struct {
	key        uint64
	definition *Definition
}

// The first key of a definition begins with one of these.
const (
	libraryByName = iota << 56
	storyByName
	byRank
)

const bytesInFirstKey = 7

func keyOf(d *Definition) uint64 {
	switch {
	case d.After != "", d.Sort != SortConstant && d.Sort != SortGlobal && d.Sort != SortArray && d.Sort != SortRoutine:
		return byRank | uint64(d.rank)
	case d.Story:
		return storyByName | bytesAt(d.Name, 0)>>8
	}
	return libraryByName | bytesAt(d.Name, 0)>>8
}

// bytesAt gives eight bytes of a name as a number, with zeros after its end.
func bytesAt(name string, start int) (key uint64) {
	if start+8 <= len(name) {
		return binary.BigEndian.Uint64([]byte(name[start : start+8]))
	}
	for index := start; index < len(name); index++ {
		key |= uint64(name[index]) << (56 - 8*(index-start))
	}
	return key
}

// sortEntries sorts by key, and then each run of equal keys by the next bytes of the names.
func sortEntries(entries []entry, bytesUsed int) {
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.key, b.key) })
	for start, end := 0, 1; start < len(entries); start, end = end, end+1 {
		for end < len(entries) && entries[end].key == entries[start].key {
			end++
		}
		if end-start == 1 {
			continue
		}
		run, goesOn := entries[start:end], false
		for index := range run {
			run[index].key = bytesAt(run[index].definition.Name, bytesUsed)
			goesOn = goesOn || run[index].key != 0
		}
		if goesOn {
			sortEntries(run, bytesUsed+8)
		}
	}
}
