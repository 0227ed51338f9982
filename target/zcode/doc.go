// Package zcode turns a linked program straight into a story file for version 8 of the Z-machine.
//
// Package lowering first makes the program fit the machine's numbers of variables and arguments, and package assembly
// does the work that is the same for any machine. This one chooses the instructions, shortens the branches, and lays out
// the tables as Inform 6 would, so that the run-time and authors' inclusions work unchanged.
//
// All the texts are surveyed before any code is made. That gives the abbreviations, and shows which texts are cheaper
// written into the instruction that prints them than stored once among the strings.
//
// This package is internal to nib and is not offered as an API.
package zcode
