package lexer

import "nib/flat"

// An occurrence is the place of a word, and how it was written.
type occurrence struct {
	start, end   int32 // bytes in the buffer
	buffer       int32
	gap          Gap
	tabs, spaces uint8 // the indentation of the line, if the word is the first on it
	capital      bool  // the first letter is one
}

// storedPlaces are occurrences that are read where they lie. Each has a byte for its gap, capital and tabs, one for its
// spaces, one for its buffer, two for its length and three for its start.
type storedPlaces string

const (
	storedSize = 8

	gapMask, capitalBit, tabsShift = 7, 8, 4
)

func (o occurrence) store(record *flat.Writer) {
	layout := uint32(o.gap) | uint32(o.tabs)<<tabsShift
	if o.capital {
		layout |= capitalBit
	}
	length := uint32(o.end - o.start)
	record.Pair(layout|uint32(o.spaces)<<8|uint32(o.buffer)<<16|length<<24, length>>8|uint32(o.start)<<8)
}

func (s storedPlaces) count() int { return len(s) / storedSize }

func (s storedPlaces) extent(index int32) (holder, start, end int32) {
	packed := flat.Eight(string(s[index*storedSize:]))
	start = int32(packed >> 40)
	return int32(uint8(packed >> 16)), start, start + int32(uint16(packed>>24))
}

// extent gives the buffer that holds a word, and its bytes there.
func (t *Text) extent(index int32) (holder, start, end int32) {
	own := int(index) - t.stored.count()
	if own < 0 {
		return t.stored.extent(index)
	}
	place := &t.occurrences[own]
	return place.buffer, place.start, place.end
}

// Gap gives the white space before a word.
func (t *Text) Gap(index int32) Gap {
	if own := int(index) - t.stored.count(); own >= 0 {
		return t.occurrences[own].gap
	}
	return Gap(t.stored[index*storedSize] & gapMask)
}

// Capitalised reports whether a word was written with a capital first letter.
func (t *Text) Capitalised(index int32) bool {
	if own := int(index) - t.stored.count(); own >= 0 {
		return t.occurrences[own].capital
	}
	return t.stored[index*storedSize]&capitalBit != 0
}

// Indentation counts the tabs and spaces before a word that begins a line.
func (t *Text) Indentation(index int32) (tabs, spaces int) {
	if own := int(index) - t.stored.count(); own >= 0 {
		return int(t.occurrences[own].tabs), int(t.occurrences[own].spaces)
	}
	return int(t.stored[index*storedSize] >> tabsShift), int(t.stored[index*storedSize+1])
}

func (t *Text) occurrence(index int32) (place occurrence) {
	tabs, spaces := t.Indentation(index)
	place.buffer, place.start, place.end = t.extent(index)
	place.gap, place.tabs, place.spaces, place.capital = t.Gap(index), uint8(tabs), uint8(spaces), t.Capitalised(index)
	return place
}

// isInFile is false for a word that was made up.
func (t *Text) isInFile(index int32) bool {
	holder, _, _ := t.extent(index)
	return t.buffers[holder].file != nil
}

// addCopies adds the words of a span again, and gives the place of the first, for its layout to be changed.
func (t *Text) addCopies(span Span) *occurrence {
	first := len(t.occurrences)
	t.words = append(t.words, t.Words(span)...)
	for index := span.Start; index < span.End; index++ {
		t.occurrences = append(t.occurrences, t.occurrence(index))
	}
	return &t.occurrences[first]
}
