// Package grammar generates what the command parser knows of one story: the
// lines of each command, the names of objects, topics, and the ways to type a
// value.
//
// Nearly all of it is data. Every sort of grammar becomes an array of lines in
// one layout, which the run-time interprets; routines are made only for
// conditions, descriptions and understood properties. docs/runtime-parser.md
// gives the layouts.
//
// This package is internal to nib and is not offered as an API.
package grammar
