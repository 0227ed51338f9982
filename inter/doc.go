// Package inter is the intermediate code that every back end reads, and its linker.
//
// Code is a tree of [Node] values whose operations follow the primitives of Inform's Inter. One tree may stand in
// several places, so none is reshaped once made; the linker only notes on each name what it means. A name in a tree means the routine's local of that name if there
// is one, and otherwise a [Definition]; case is ignored.
//
// A [Program] links on demand. Most names are only promised, with a function that can make the definition. Linking
// starts from the roots, makes each definition that it meets, and follows the names in it, so a phrase or run-time
// routine that the story cannot reach costs one map entry. Names that are postponed wait for all the others, and tables of
// whatever was reached are made last.
//
// A [Pack] holds definitions that were made ahead of time. They link from lists of names, and have no trees until
// something asks.
//
// An [Onlooker] may read finished definitions on another goroutine while linking goes on.
//
// This package is internal to nib and is not offered as an API.
package inter
