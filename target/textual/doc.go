// Package textual writes a linked program as textual Inter, and reads that back.
//
// What is written has two readers. Inform's own inter tool must be able to load it, and to generate from it Inform 6
// that plays the same; nib's reader must get the program back. Every definition stands in the package main. Where Inter
// has no construct for something, or the tool gives one a meaning that depends on Inform's kits, the Inform 6 is lent
// by target/inform6 and written as a glob. docs/inter.md lists the conventions.
//
// This package is internal to nib and is not offered as an API.
package textual
