// Package characternames finds the characters that a story can print by their official names. Those are from the Unicode
// Character Database (© Unicode, Inc.), by way of golang.org/x/text. That package's own table would add a megabyte to
// the memory of every compilation, and cannot be searched by name.
//
// This package is internal to nib and is not offered as an API.
package characternames

import (
	_ "embed"
	"sort"
	"strings"

	"nib/flat"
)

//go:generate go run ./generate names.bin

// entries has the Entry of each character that has a name, in eight bytes, and in ascending order.
//
//go:embed names.bin
var entries string

// Last is the highest character that can be found.
const Last = 0xFFFF

// Entry is a hash of a name, with a character in its lowest bits.
func Entry(name string, character rune) uint64 {
	return uint64(flat.Hash(0).Text(strings.ToUpper(name)))&^Last | uint64(character)
}

// Find gives the character that has a name, in either case.
func Find(name string) (character rune, found bool) {
	const size = 8
	wanted := Entry(name, 0)
	at := size * sort.Search(len(entries)/size, func(index int) bool { return flat.Eight(entries[size*index:]) >= wanted })
	if at == len(entries) || flat.Eight(entries[at:])&^Last != wanted {
		return 0, false
	}
	return rune(flat.Eight(entries[at:]) & Last), true
}
