// Package glulx turns a linked program straight into a Glulx story file.
//
// Package assembly does the work that is the same for any machine; this one chooses the instructions and lays out the
// tables. They are those that Inform 6 would give the file (objects, properties, dictionary, grammar), so the run-time
// and the interpreters' accelerated functions work unchanged. Strings are compressed with one Huffman code.
//
// In the library's routines, a number that differs from story to story, such as a property's or a global's, takes two
// bytes and is patched in. Each such routine can therefore be assembled ahead of time: see [Precompile].
//
// This package is internal to nib and is not offered as an API.
package glulx
