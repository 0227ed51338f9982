package lexer

import "nib/flat"

// A look is the Gap before a word, and some flags. These are asked for far more often than its place, and so are kept
// apart from that.
type look uint8

const (
	gapBits look = 7
	// capital is set if the first letter is one.
	capital look = 8
	// adjoining is set if at most a space stands between the word and the one at the index before.
	adjoining look = 16
)

// Gap gives the white space before a word.
func (t *Text) Gap(index int32) Gap { return Gap(t.looks[index] & gapBits) }

// Capitalised reports whether a word was written with a capital first letter.
func (t *Text) Capitalised(index int32) bool { return t.looks[index]&capital != 0 }

// A place is where a word was written.
type place struct {
	start, end   int32 // bytes in the buffer
	buffer       int32
	tabs, spaces uint8 // the indentation of the line, if the word is the first on it
}

// storedPlaces are read where they lie. Each has three bytes for its start, two for its length, and one each for its
// buffer, its tabs and its spaces.
type storedPlaces string

const storedSize = 8

func (p place) store(record *flat.Writer) {
	length := uint32(p.end - p.start)
	record.Pair(uint32(p.start)|length<<24, length>>8|uint32(p.buffer)<<8|uint32(p.tabs)<<16|uint32(p.spaces)<<24)
}

func (s storedPlaces) count() int { return len(s) / storedSize }

func (t *Text) placeOf(index int32) place {
	if own := int(index) - t.stored.count(); own >= 0 {
		return t.places[own]
	}
	packed := flat.Eight(string(t.stored[index*storedSize:]))
	start := int32(packed & (1<<24 - 1))
	return place{start, start + int32(uint16(packed>>24)), int32(uint8(packed >> 40)), uint8(packed >> 48), uint8(packed >> 56)}
}

// Indentation counts the tabs and spaces before a word that begins a line.
func (t *Text) Indentation(index int32) (tabs, spaces int) {
	at := t.placeOf(index)
	return int(at.tabs), int(at.spaces)
}

// isInFile is false for a word that was made up.
func (t *Text) isInFile(index int32) bool { return t.buffers[t.placeOf(index).buffer].file != nil }

// A store has what is known of each word of a Text. A NoWord stands before and after each run of lexed text, so that
// looking one word beyond any span is safe.
type store struct {
	words []Word
	looks []look
	// The places of the first words may be in a snapshot, and the list then has only the rest.
	stored storedPlaces
	places []place
}

// grow makes sure of room for some more words.
func (s *store) grow(room int) {
	s.words, s.looks, s.places = withRoom(s.words, room), withRoom(s.looks, room), withRoom(s.places, room)
}

// room gives how many words there can be before any list must move.
func (s *store) room() int { return min(cap(s.words), cap(s.looks), s.stored.count()+cap(s.places)) }

// part gives the first words, with room for so many in all.
func (s *store) part(length, room int) store {
	before := s.stored.count()
	return store{s.words[:length:room], s.looks[:length:room], s.stored, s.places[: length-before : room-before]}
}

func (s *store) add(word Word, written look, at place) {
	s.words, s.looks, s.places = append(s.words, word), append(s.looks, written), append(s.places, at)
}

// addCopies adds the words of a span again, with another gap before the first. It gives the new place of that.
func (t *Text) addCopies(span Span, gap Gap) *place {
	first, firstPlace := len(t.words), len(t.places)
	for index := span.Start; index < span.End; index++ {
		t.add(t.words[index], t.looks[index], t.placeOf(index))
	}
	t.looks[first] = t.looks[first]&capital | look(gap)
	return &t.places[firstPlace]
}

// withRoom is slices.Grow, but for leaving new memory untouched until it is used.
func withRoom[T any](list []T, room int) []T {
	if cap(list)-len(list) >= room {
		return list
	}
	return append(make([]T, 0, max(len(list)+room, len(list)*5/4)), list...)
}
