// Package skein keeps a story's Skein: a tree of what was typed, with the replies that the author has approved.
//
// The tree is stored as text (format.go), or read from the Inform applications' XML (import.go). A Player plays it on
// the screen that the web page uses, with a fixed size, seed and date, so that "nib test" and the page agree about every
// reply. It takes a checkpoint where the tree forks, and so plays each turn once.
//
// This package is internal to nib and is not offered as an API.
package skein
