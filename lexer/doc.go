// Package lexer turns source text into words.
//
// A compilation has one Text, which holds every word of every file in one array; a Span is two indexes into it. Each
// distinct word is interned once, folded to lower case, while each occurrence keeps its spelling, its place and the
// white space before it. In
//
//	Instead of taking the lamp: say "It is [hot]."
//
// there are eight words: the colon is one, and so is the quoted text, whose substitutions are lexed only when Pieces
// asks for them. An inclusion (- ... -) is one word too. Comments leave no trace.
//
// The library's words come from a Snapshot, and their places are read where they lie in it.
//
// Lexing more text, interning and Match all change the Text, so another goroutine needs a Fork.
//
// This package is internal to nib and is not offered as an API.
package lexer
