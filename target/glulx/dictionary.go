package glulx

import (
	"encoding/binary"

	"nib/inter"
	"nib/target/assembly"
)

const dictionaryType = 0x60

type dictionaryShape struct {
	resolution int // the characters of a word that count
	width      int // the bytes of each
}

func shapeOfDictionary(program *inter.Program) dictionaryShape {
	shape := dictionaryShape{program.Setting("DICT_WORD_SIZE", 9), 1}
	if program.Setting("DICT_CHAR_SIZE", 1) == 4 {
		shape.width = 4
	}
	return shape
}

// flagsAt gives the offset of the flags within an entry, whose type takes the room of a character.
func (d dictionaryShape) flagsAt() int { return d.width * (1 + d.resolution) }

func (d dictionaryShape) entrySize() int { return d.flagsAt() + assembly.RoundUp(6, d.width) }

func (d dictionaryShape) spell(spelling []byte, word string) ([]byte, bool) {
	for _, character := range word {
		if character >= 'A' && character <= 'Z' {
			character += 'a' - 'A'
		}
		switch {
		case len(spelling) >= d.width*d.resolution:
			return spelling, false
		case d.width == 4:
			spelling = binary.BigEndian.AppendUint32(spelling, uint32(character))
		case character > 0xFF:
			spelling = append(spelling, '?')
		default:
			spelling = append(spelling, byte(character))
		}
	}
	return spelling, true
}

func (b *builder) defineDictionaryNames() {
	b.dictionaryTable = b.DefineAddress("#dictionary_table")
	b.DefineNumber("dict_entry_bytes", b.dictionary.entrySize())
	for index, name := range [...]string{"#dict_par1", "#dict_par2", "#dict_par3"} {
		b.DefineNumber(name, b.dictionary.flagsAt()+2*index+1)
	}
}

func (b *builder) writeDictionary(a *assembly.Assembler) {
	entries, shape := b.Dictionary(), b.dictionary
	a.Mark(b.dictionaryTable.Symbol())
	a.Long(int32(len(entries)))
	for _, entry := range entries {
		a.Mark(entry.Symbol)
		a.Zeros(shape.entrySize())
		bytes := a.Bytes[a.Here()-shape.entrySize():]
		bytes[0] = dictionaryType
		copy(bytes[shape.width:], entry.Spelling)
		binary.BigEndian.PutUint16(bytes[shape.flagsAt():], entry.Flags)
		if entry.Verb != nil {
			binary.BigEndian.PutUint16(bytes[shape.flagsAt()+2:], uint16(0xFFFF-entry.Verb.Number))
		}
	}
}

func (b *builder) writeGrammar(a *assembly.Assembler) {
	a.Mark(b.grammar.Symbol())
	a.Long(int32(len(b.Verbs)))
	a.Grammar(func(action int, reverse bool) {
		if a.Short(action); reverse {
			a.Byte(1)
		} else {
			a.Byte(0)
		}
	})
	a.Mark(b.actions.Symbol())
	a.Long(int32(len(b.Actions)))
	a.ActionRoutines()
}
