// Package assembly is what the writers of Glulx and Z-machine story files have in common.
//
// A [Story] gives every name a meaning once, in a slice, and numbers the objects, properties and actions. Its routines
// and arrays are then cut into runs of a fixed length, which an [Assembler] on each core turns into segments. A
// [Segment] depends on no other: whatever has no address yet is a [Symbol], to be patched in, and its texts and
// dictionary words are listed beside it. Segments are gathered in order, so the file is the same on any number of cores.
// A piece is one definition's share of a segment, which [Story.Precompile] stores for use in other stories.
//
// An Assembler makes one pass over a routine. It deals with control flow and the order of evaluation, and leaves the
// choice of instructions to a [Machine]. Operands are evaluated as Inform 6 does it: those that need code from right to
// left, and plain variables last. The routines that compiled code calls unasked are in veneer.i6, here and in each
// machine's package, and are assembled only if they are used.
//
// This package is internal to nib and is not offered as an API.
package assembly
