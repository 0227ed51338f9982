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

// find measures the run of letters and hyphens that a text of at least sixteen bytes starts with, and gives the place
// for it, whose word is NoWord if the run is new.
func (r *recentWords) find(text string) (place *recentWord, length int) {
	first, length := leadingLetters(flat.Eight(text))
	second, more := leadingLetters(flat.Eight(text[8:]))
	if length < 8 {
		second, more = 0, 0
	}
	const scatter = 0x9E3779B97F4A7C15
	place = &r[(first+second<<1)*scatter>>(64-recentBits)]
	if letters := [2]uint64{first, second}; place.letters != letters {
		*place = recentWord{letters: letters}
	}
	return place, length + more
}

// leadingLetters folds and counts the letters and hyphens that eight bytes start with.
func leadingLetters(eight uint64) (folded uint64, count int) {
	// Adding to eight bytes at once carries into the top bit of each that is at least some code.
	const ones, tops = 0x0101010101010101, 0x8080808080808080
	low := eight &^ tops
	folded = low | 0x20*ones
	letters := (folded + (0x80-'a')*ones) &^ (folded + (0x80-'z'-1)*ones)
	hyphens := (low + (0x80-'-')*ones) &^ (low + (0x80-'-'-1)*ones)
	others := (^(letters | hyphens) | eight) & tops
	return folded & (others&-others>>7 - 1), bits.TrailingZeros64(others) / 8
}
