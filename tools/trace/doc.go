// Package trace relates a running story to its source text: it says what led to a run-time problem, and what play
// never reached.
//
// The code generator notes the first word of each of the authors' statements, and the back end says at which
// addresses those statements, the routines and the strings lie. The player is then asked to report when it comes to
// certain addresses. The story file is the same as ever, and runs the same instructions.
//
// This package is internal to nib and is not offered as an API.
package trace
