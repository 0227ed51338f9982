// Package codegen turns a checked story into one linked Inter program.
//
// Its subpackages each promise definitions by name: emit for bodies and verbs, data for
// objects, tables and relations, rulebooks for Basic Inform's
// other tables, and play and grammar for interactive fiction. The run-time and
// the story's inclusions promise theirs in the same way. Linking then starts
// from Main, and generates or parses a definition only when it is reached.
//
// Linking begins while the authors' bodies are still being checked, and postpones what is made from them; see early.go.
//
// The library's definitions are taken from its precompiled form wherever the story leaves them as they were.
//
// This package is internal to nib and is not offered as an API.
package codegen
