// Package sentences divides words into headings, sentences, tables and the blocks of rule bodies, and reads in the
// extensions that the source includes.
//
// A sentence ends at a full stop, a semicolon, a paragraph break, or a quoted text that closes a sentence and is
// followed by a capital. A colon turns the words before it into a preamble, whose body runs on through semicolons and
// colons. So
//
//	Instead of taking the lamp: say "Hot."; stop. The lamp is lit.
//
// is one Imperative sentence and one Assertion. A body is only skipped over at first; Outline.Body cuts it into blocks
// when it is wanted, so that a library phrase that no story uses costs almost nothing. The library's own sentences are
// taken from a Snapshot.
//
// Headings are applied here: material for another virtual machine, for use with an absent extension, or replaced by an
// "in place of" heading is not in the outline at all, and replacing material stands where the old material stood.
//
// This package is internal to nib and is not offered as an API.
package sentences
