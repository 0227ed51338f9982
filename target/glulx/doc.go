// Package glulx turns a linked program straight into a Glulx story file.
//
// The file has the tables that Inform 6 would give it (objects, properties, dictionary, grammar), so the run-time and
// the interpreters' accelerated functions work unchanged. Code is generated in one pass over each routine. Anything
// whose address is not yet known is a symbol, patched when the segments are laid end to end; strings are then
// compressed with one Huffman code. The routines that compiled code calls unasked are in veneer.i6.
//
// Operands are evaluated as Inform 6 does it: those that need code from right to left, and plain variables last.
//
// This package is internal to nib and is not offered as an API.
package glulx
