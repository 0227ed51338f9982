package glulx

import "nib/inter"

// largestArray keeps a mistaken size from exhausting memory.
const largestArray = 1 << 26

func (b *builder) writeArray(array *inter.Definition) {
	data := &b.data
	length := len(array.Entries)
	if length == 0 {
		size := b.static(array.Size)
		if length = int(size.value); !size.isNumber() || length < 0 || length > largestArray {
			b.report(inter.OverLimit, firstName(array.Size), "the array %s cannot have %d entries", array.Name, length)
			length = 0
		}
	}
	data.mark(b.meaningOf(array, nil).symbol)
	switch array.Layout {
	case inter.TableArray, inter.BufferArray:
		data.word(int32(length))
	case inter.StringArray:
		data.byte(byte(length))
	}
	holdsWords := array.Layout == inter.WordArray || array.Layout == inter.TableArray
	width := 1
	if holdsWords {
		width = 4
	}
	if len(array.Entries) == 0 { // Even an empty array needs an address of its own.
		data.zeros(width * max(length, 1))
	}
	for _, entry := range array.Entries {
		switch value := b.static(entry); {
		case holdsWords:
			data.constant(value)
		case value.isNumber():
			data.byte(byte(value.value))
		default:
			b.report(inter.BadSyntax, firstName(entry), "the array %s holds bytes, and an address does not fit in one", array.Name)
		}
	}
}

// writeGlobals gives the variables their first values. They come first in writable memory, where operands are shortest.
func (b *builder) writeGlobals() {
	b.variables.mark(b.table("#globals_array"))
	for index := 0; index < len(b.globals); index++ {
		b.variables.constant(b.static(b.globals[index].Value))
		// A first value may be the only mention of a routine, which may be the only user of another variable.
		b.compileRoutines()
	}
}
