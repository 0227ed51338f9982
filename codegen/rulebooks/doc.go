// Package rulebooks generates the tables through which the run-time follows
// rulebooks, carries out activities, shares variables and issues responses.
//
// Rulebooks and activities are numbers that index tables. A rulebook is a list
// of rule routines in which each run of rules about particular actions is a
// block of (action, rule) pairs. The run-time searches a block with one
// instruction, so "Instead of waving" costs nothing when the action is taking.
// Everything is promised by name and generated only if the linker reaches it.
// The layouts are in docs/runtime-values.md.
//
// This package is internal to nib and is not offered as an API.
package rulebooks
