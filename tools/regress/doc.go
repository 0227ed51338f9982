// Package regress runs regression cases: it is the work of "nib test".
//
// Find turns paths into cases. A case is a story with its expected files, a Skein, an
// example in an extension's documentation, or one test of a regtest script.
// Run compiles and plays the cases in parallel, with a fixed seed and date,
// and gives a Result for each, in the order in which they were found.
//
// This package is internal to nib and is not offered as an API.
package regress
