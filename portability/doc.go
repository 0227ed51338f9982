// Package portability looks over a finished story for what Inform 10.1.2 has no room for: the limits that nib lifts, and
// the names that Inform keeps for itself.
//
// It runs only in a strict compilation. A leniency that depends on how some words were read is recorded by the stage
// that read them; see package leniencies.
//
// This package is internal to nib and is not offered as an API.
package portability
