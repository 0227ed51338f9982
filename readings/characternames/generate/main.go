// Command generate writes the table of characters' names to the file that it is given.
package main

import (
	"log"
	"os"
	"slices"

	"golang.org/x/text/unicode/runenames"

	"nib/flat"
	"nib/readings/characternames"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: generate FILE")
	}
	var entries []uint64
	for character := range rune(characternames.Last + 1) {
		// Controls and whole ranges have only a label, such as "<CJK Ideograph>".
		if name := runenames.Name(character); name != "" && name[0] != '<' {
			entries = append(entries, characternames.Entry(name, character))
		}
	}
	slices.Sort(entries)
	var table flat.Writer
	for _, entry := range entries {
		table.Hash(flat.Hash(entry))
	}
	if err := os.WriteFile(os.Args[1], table, 0o666); err != nil {
		log.Fatal(err)
	}
}
