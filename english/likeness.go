package english

import (
	"slices"
	"strings"
)

// Likeness is how strongly the spelling of a word suggests that another was meant.
type Likeness uint8

// The degrees of likeness.
const (
	Unlike Likeness = iota
	// FaintlyAlike is true of many pairs of ordinary words, such as "gold" and "good".
	FaintlyAlike
	Alike
	// VeryAlike words have the same letters, and differ in their order or in a doubling.
	VeryAlike
)

// LikenessOf compares two words in lower case.
func LikenessOf(written, meant string) Likeness {
	const shortestSure, shortestWithNewInitial = 5, 6
	if written == "" || meant == "" || max(len(written)-len(meant), len(meant)-len(written)) > 2 {
		return Unlike
	}
	sameInitial := written[0] == meant[0]
	switch slips := slipsBetween(written, meant); {
	case slips == 1 && sameLetters(written, meant) && (sameInitial || len(written) == len(meant)):
		return VeryAlike
	case slips == 1 && !sameInitial && len(written) < shortestWithNewInitial:
		return Unlike
	case slips == 1 && max(len(written), len(meant)) >= shortestSure, slips == 2 && sameInitial && sameLetters(written, meant):
		return Alike
	case slips == 1, slips == 2 && sameInitial && len(written) >= shortestSure:
		return FaintlyAlike
	}
	return Unlike
}

// Resembles reports whether one name is very likely a misspelling of another.
func Resembles(written, meant string) bool {
	return LikenessOf(strings.ToLower(written), strings.ToLower(meant)) >= Alike
}

func sameLetters(a, b string) bool {
	letters := func(word string) []byte { return slices.Compact(slices.Sorted(slices.Values([]byte(word)))) }
	return slices.Equal(letters(a), letters(b))
}

// slipsBetween counts the letters that must be added, dropped, changed or swapped with the next to turn a into b.
// Any number above two is given as three.
func slipsBetween(a, b string) int {
	const mostCounted = 2
	for slips := range mostCounted + 1 {
		if withinSlips(a, b, slips) {
			return slips
		}
	}
	return mostCounted + 1
}

func withinSlips(a, b string, slips int) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" || slips == 0 {
		return len(a)+len(b) <= slips
	}
	slips--
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return swapped && withinSlips(a[2:], b[2:], slips) ||
		withinSlips(a[1:], b[1:], slips) || withinSlips(a[1:], b, slips) || withinSlips(a, b[1:], slips)
}
