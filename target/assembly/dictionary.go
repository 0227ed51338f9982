package assembly

import (
	"maps"
	"slices"
	"strings"
)

const (
	verbFlags       uint16 = 0x41
	metaFlag        uint16 = 0x02
	pluralFlag      uint16 = 0x04
	prepositionFlag uint16 = 0x08
	nounFlag        uint16 = 0x80
)

// An Entry is a word of the dictionary, which the machine is to mark with its symbol.
type Entry struct {
	Symbol   Symbol
	Spelling string // as Target.Spell gave it
	Flags    uint16
	Verb     *Verb
}

type dictionary struct {
	entries  map[string]*Entry
	spelling []byte
}

func (s *Story) addWord(word string, flags uint16) *Entry {
	d := &s.dictionary
	var whole bool
	if d.spelling, whole = s.Spell(d.spelling[:0], word); !whole {
		// Inform 6 stops reading a long word before it reaches the plural mark, and stories depend on that.
		flags &^= pluralFlag
	}
	found := d.entries[string(d.spelling)]
	if found == nil {
		found = &Entry{Symbol: s.NewSymbol(), Spelling: string(d.spelling)}
		d.entries[found.Spelling] = found
	}
	found.Flags |= flags
	return found
}

// Dictionary gives the words in order, once everything that mentions any has been assembled.
func (s *Story) Dictionary() []*Entry {
	entries := slices.AppendSeq(make([]*Entry, 0, len(s.dictionary.entries)), maps.Values(s.dictionary.entries))
	slices.SortFunc(entries, func(a, b *Entry) int { return strings.Compare(a.Spelling, b.Spelling) })
	return entries
}
