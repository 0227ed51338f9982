// Package leniencies is the one table of what nib accepts and Inform 10.1.2 refuses.
//
// A stage that reads such a form carries on as usual, and says so by name, as in
// text.Lenient(leniencies.SpacedTable, span). That does nothing unless the compilation is strict. A stage that has to
// do work to find out asks text.Strict() first.
//
// This package is internal to nib and is not offered as an API.
package leniencies

// A Leniency is a form that does not carry over to Inform.
type Leniency uint8

// An Entry describes a leniency to an author.
type Entry struct {
	// Form completes the sentence "Inform 10.1.2 refuses ...".
	Form string
	// Portable says what both compilers accept.
	Portable string
}

// Entry gives the description of a leniency.
func (l Leniency) Entry() Entry {
	return table[l]
}
