package glulx

import (
	"slices"
	"strings"

	"nib/inter"
)

const (
	dictionaryType = 0x60

	verbFlags       uint16 = 0x41
	metaFlag        uint16 = 0x02
	pluralFlag      uint16 = 0x04
	prepositionFlag uint16 = 0x08
	nounFlag        uint16 = 0x80
)

type entry struct {
	symbol
	spelling string
	flags    uint16
	verb     *verb
}

type dictionary struct {
	entries    map[string]*entry
	resolution int // the characters of a word that count
	unicode    bool
}

func (d *dictionary) prepare(program *inter.Program) {
	d.entries = make(map[string]*entry, 512)
	d.resolution = program.Setting("DICT_WORD_SIZE", 9)
	d.unicode = program.Setting("DICT_CHAR_SIZE", 1) == 4
}

// flagsAt gives the offset of the flags within an entry.
func (d *dictionary) flagsAt() int {
	if d.unicode {
		return 4 + 4*d.resolution
	}
	return 1 + d.resolution
}

func (d *dictionary) entrySize() int {
	if d.unicode {
		return d.flagsAt() + 8
	}
	return d.flagsAt() + 6
}

func (d *dictionary) add(word string, flags uint16) *entry {
	count := 0
	spelling := strings.Map(func(character rune) rune {
		switch count++; {
		case count > d.resolution:
			return -1
		case character >= 'A' && character <= 'Z':
			return character + 'a' - 'A'
		case character > 0xFF && !d.unicode:
			return '?'
		}
		return character
	}, word)
	if count > d.resolution {
		// Inform 6 stops reading a long word before it reaches the plural mark, and stories depend on that.
		flags &^= pluralFlag
	}
	found := d.entries[spelling]
	if found == nil {
		found = &entry{spelling: spelling}
		d.entries[spelling] = found
	}
	found.flags |= flags
	return found
}

func (b *builder) writeDictionary() {
	d, data := &b.dictionary, &b.data
	entries := make([]*entry, 0, len(d.entries))
	for _, found := range d.entries {
		entries = append(entries, found)
	}
	slices.SortFunc(entries, func(a, b *entry) int { return strings.Compare(a.spelling, b.spelling) })
	data.align(4)
	data.mark(b.table("#dictionary_table"))
	data.word(int32(len(entries)))
	for _, current := range entries {
		data.mark(&current.symbol)
		data.byte(dictionaryType)
		if d.unicode {
			data.zeros(3)
		}
		for _, character := range current.spelling {
			if d.unicode {
				data.word(character)
			} else {
				data.byte(byte(character))
			}
		}
		data.zeros(int(current.offset) + d.flagsAt() - len(data.bytes))
		data.short(int(current.flags))
		if current.verb != nil {
			data.short(0xFFFF - current.verb.number)
		}
		data.zeros(int(current.offset) + d.entrySize() - len(data.bytes))
	}
}
