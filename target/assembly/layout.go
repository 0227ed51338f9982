package assembly

import (
	"encoding/binary"

	"nib/inter"
)

// A Layout puts segments end to end. No symbols can be made once there is one.
type Layout struct {
	*Story
	// End is the address of the next byte.
	End int

	packing    int   // the unit in which addresses are given, and to which segments are aligned
	improbable int32 // no symbol may have this value
}

// LayOut begins a layout, after a header.
func (s *Story) LayOut(header int) *Layout {
	s.values = make([]int32, s.symbols+1)
	for index, known := range s.meanings {
		if known.Symbol == 0 {
			s.values[Name(index).Symbol()] = known.Value
		}
	}
	l := &Layout{Story: s, End: header, packing: 1, improbable: -1}
	// The run-time takes this number for a blank. With only 16 bits to a word, an address could well be the same.
	if name, found := s.Find("IMPROBABLE_VALUE"); found && s.WordSize == 2 {
		l.improbable = s.meanings[name].Value
	}
	return l
}

// Pack makes the addresses in later segments count in units of some bytes.
func (l *Layout) Pack(unit int) { l.packing = unit }

// Place adds segments, and gives the address of the first.
func (l *Layout) Place(segments ...*Segment) (start int) {
	start = RoundUp(l.End, l.packing)
	for index, segment := range segments {
		segment.start = RoundUp(l.End, l.packing)
		for !l.giveAddresses(segment) {
			segment.start += max(2, l.packing)
		}
		if l.End = segment.start + len(segment.Bytes); index == 0 {
			start = segment.start
		}
	}
	l.placed = append(l.placed, segments...)
	return start
}

// giveAddresses reports whether the segment can stay where it is.
func (l *Layout) giveAddresses(segment *Segment) bool {
	for _, mark := range segment.marks {
		address := int32(segment.start) + mark.offset
		if l.packing > 1 {
			address /= int32(l.packing)
		}
		if l.values[mark.symbol] = address; address == l.improbable {
			return false
		}
	}
	return true
}

// Value gives the value of a constant, once what it refers to has been placed and the file has been made.
func (l *Layout) Value(constant Operand) int { return int(constant.Value + l.values[constant.Symbol]) }

// File gives the patched segments in a file of some size, with the header still blank.
func (l *Layout) File(size int) []byte {
	for _, alias := range l.aliases {
		l.values[alias.symbol] = int32(l.Value(alias.target))
	}
	const bytesToShare = 1 << 20 // a smaller file is done before another core could start
	file, shares := make([]byte, size), 1+size/bytesToShare
	InParallel(shares, func(_, share int) {
		for _, segment := range l.placed[share*len(l.placed)/shares : (share+1)*len(l.placed)/shares] {
			l.copyInto(file[segment.start:], segment)
		}
	})
	return file
}

func (l *Layout) copyInto(place []byte, segment *Segment) {
	copy(place, segment.Bytes)
	values := l.values
	for _, patch := range segment.patches {
		if at, value := int(patch.at), values[segment.resolve(patch.symbol)]; patch.short {
			bytes := place[at : at+2 : at+2]
			binary.BigEndian.PutUint16(bytes, binary.BigEndian.Uint16(bytes)+uint16(value))
		} else {
			bytes := place[at : at+4 : at+4]
			binary.BigEndian.PutUint32(bytes, binary.BigEndian.Uint32(bytes)+uint32(value))
		}
	}
}

// FillMap fills in the code map, if one was asked for. The function finds the first instruction of a routine.
func (l *Layout) FillMap(firstInstruction func(routine int) int) {
	if l.Map == nil {
		return
	}
	*l.Map = inter.CodeMap{Routines: map[*inter.Definition]uint32{}, Texts: make(map[string]uint32, len(l.Texts))}
	for _, segment := range l.Code {
		for _, stretch := range segment.stretches {
			stretch.Address += uint32(segment.start)
			l.Map.Stretches = append(l.Map.Stretches, stretch)
		}
	}
	for index, definition := range l.definitions {
		if index < len(l.Program.Definitions) { // It may have been lowered.
			definition = l.Program.Definitions[index]
		}
		if address := int(l.values[Name(index).Symbol()]); definition.Sort == inter.SortRoutine && address != 0 {
			l.Map.Routines[definition] = uint32(firstInstruction(l.packing * address))
		}
	}
	for _, text := range l.Texts {
		l.Map.Texts[text.Text] = uint32(l.packing) * uint32(l.values[text.Symbol])
	}
}
