package lexer

import (
	"math/bits"

	"nib/flat"
)

// recentWords finds the short words that a file has used already. It takes sixteen bytes at a time, and so is spared the
// dictionary's loops, whose ends the processor cannot foresee.
type recentWords [1 << recentBits]recentWord

const recentBits, longestRecent = 10, 16

type recentWord struct {
	// letters is the word in lower case, followed by zeros.
	letters [2]uint64
	word    Word
}

// find measures the run of letters, digits, hyphens and underscores that starts a text of at least sixteen bytes, and
// gives the place for it, whose word is NoWord if the run is new.
func (r *recentWords) find(text string) (place *recentWord, length int) {
	first, length := leadingLetters(flat.Eight(text))
	second, more := leadingLetters(flat.Eight(text[8:]))
	if length < 8 {
		second, more = 0, 0
	}
	const scatter = 0x9E3779B97F4A7C15
	place = &r[(first+second<<1)*scatter>>(64-recentBits)]
	if place.letters[0] != first || place.letters[1] != second {
		place.letters[0], place.letters[1], place.word = first, second, NoWord
	}
	return place, length + more
}

// leadingLetters folds and counts such characters at the start of eight bytes.
func leadingLetters(eight uint64) (folded uint64, count int) {
	// Adding to eight bytes at once carries into the top bit of each that is at least some code.
	const ones, tops = 0x0101010101010101, 0x8080808080808080
	between := func(bytes, least, most uint64) uint64 {
		return (bytes + (0x80-least)*ones) &^ (bytes + (0x7F-most)*ones)
	}
	low := eight &^ tops
	letters := between(low|0x20*ones, 'a', 'z') & tops
	others := (^(letters | between(low, '0', '9') | between(low, '-', '-') | between(low, '_', '_')) | eight) & tops
	return (low | letters>>2) & (others&-others>>7 - 1), bits.TrailingZeros64(others) / 8
}
