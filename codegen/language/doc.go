// Package language generates the routines of adaptive text.
//
// A verb is a routine that prints any of its forms. Nearly every English verb
// follows from five principal parts, so its routine hands just those to the
// run-time; "be", the modals and the contractions get a full table instead.
//
// This package is internal to nib and is not offered as an API.
package language
