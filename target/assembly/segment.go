package assembly

import (
	"encoding/binary"
	"slices"

	"nib/inter"
)

// A Segment is a run of the story file whose place is not known until the end.
type Segment struct {
	Bytes []byte

	patches  []patch
	marks    []mark
	literals []literal
	lists    [][]Operand // the entries of each literal that is a list, in order
	gathered []Symbol    // what each literal has become

	stretches []inter.Stretch
	faults    []inter.Error
	start     int
}

// A patch adds a symbol's value to some bytes.
type patch struct {
	at     int32
	symbol Symbol
	short  bool // there are two bytes, and not four
}

// A mark says that a symbol is an address in the segment.
type mark struct {
	symbol Symbol
	offset int32
}

// A literal is a constant that is stored elsewhere in the file.
type literal struct {
	text  string
	sort  literalSort
	flags uint16 // of a dictionary word
}

type literalSort uint8

const (
	textLiteral literalSort = iota
	wordLiteral
	listLiteral
)

// Here gives the offset of the next byte.
func (s *Segment) Here() int { return len(s.Bytes) }

// Mark makes a symbol the address of the next byte.
func (s *Segment) Mark(symbol Symbol) { s.marks = append(s.marks, mark{symbol, int32(len(s.Bytes))}) }

// Byte adds a byte.
func (s *Segment) Byte(value byte) { s.Bytes = append(s.Bytes, value) }

// Short adds two bytes.
func (s *Segment) Short(value int) { s.Bytes = binary.BigEndian.AppendUint16(s.Bytes, uint16(value)) }

// Long adds four bytes.
func (s *Segment) Long(value int32) { s.Bytes = binary.BigEndian.AppendUint32(s.Bytes, uint32(value)) }

// Zeros adds some zeros.
func (s *Segment) Zeros(length int) {
	s.Bytes = append(withRoom(s.Bytes, length), make([]byte, length)...)
}

// Align adds zeros until the length is a multiple.
func (s *Segment) Align(multiple int) { s.Zeros(RoundUp(len(s.Bytes), multiple) - len(s.Bytes)) }

// Patch has a symbol's value added to the two or four bytes at an offset.
func (s *Segment) Patch(at int, symbol Symbol, short bool) {
	s.patches = append(withRoom(s.patches, 1), patch{int32(at), symbol, short})
}

// withRoom doubles a slice that is full. Appending would grow a large one by a quarter, and copy it many more times.
func withRoom[T any](items []T, more int) []T {
	if cap(items)-len(items) >= more {
		return items
	}
	return slices.Grow(items, max(more, len(items)))
}

// RoundUp gives the least multiple that is not below a number.
func RoundUp(number, multiple int) int { return (number + multiple - 1) / multiple * multiple }

// Word adds a word of the machine that holds a number or an address.
func (a *Assembler) Word(value Operand) {
	if value.Symbol != 0 {
		a.Patch(len(a.Bytes), value.Symbol, a.WordSize == 2)
	}
	if a.WordSize == 2 {
		a.Short(int(value.Value))
	} else {
		a.Long(value.Value)
	}
}

// SetWord is Word for a place that was left blank.
func (a *Assembler) SetWord(at int, value Operand) {
	whole := a.Bytes
	a.Bytes = whole[:at]
	a.Word(value)
	a.Bytes = whole
}

func (s *Segment) literal(added literal) Operand {
	s.literals = append(s.literals, added)
	return AddressOf(Symbol(-len(s.literals)))
}

// Text gives the address of a printable string.
func (s *Segment) Text(text string) Operand { return s.literal(literal{text: text, sort: textLiteral}) }

// List gives the address of a new array of constants.
func (s *Segment) List(entries []Operand) Operand {
	s.lists = append(s.lists, entries)
	return s.literal(literal{sort: listLiteral})
}

// Cut gives what has been assembled since the last cut.
func (a *Assembler) Cut() *Segment {
	done := a.Segment
	a.Segment = Segment{Bytes: cut(&done.Bytes, 1<<14), patches: cut(&done.patches, 1<<10), marks: cut(&done.marks, runLength),
		literals: cut(&done.literals, 1<<8)}
	return &done
}

// cut takes the spare room from a slice and gives it, so that many segments share an allocation. If there is less than
// a run is likely to want, it gives more.
func cut[T any](used *[]T, wanted int) []T {
	length := len(*used)
	rest := (*used)[length:]
	*used = (*used)[:length:length]
	if cap(rest) < wanted {
		return make([]T, 0, 6*wanted)
	}
	return rest
}

// An extent is how far a segment had got.
type extent struct{ bytes, patches, literals, lists, stretches, faults int }

func (s *Segment) extent() extent {
	return extent{len(s.Bytes), len(s.patches), len(s.literals), len(s.lists), len(s.stretches), len(s.faults)}
}

func (s *Segment) rewind(to extent) {
	s.Bytes, s.patches, s.literals = s.Bytes[:to.bytes], s.patches[:to.patches], s.literals[:to.literals]
	s.lists, s.stretches, s.faults = s.lists[:to.lists], s.stretches[:to.stretches], s.faults[:to.faults]
}

// NewSegment makes a segment that is to have no literals, with room for some marks.
func NewSegment(marks int) *Segment { return &Segment{marks: make([]mark, 0, marks)} }
