// Package recheck finds a story's problems again after an edit, for editors.
//
// An edit inside the body of one rule or phrase cannot change the world, so a Session keeps the last full check and
// reworks it. It lexes the new body into the same text, moves the places of the words that follow, and checks that
// body again, together with any others that have errors, since their messages draw on the whole text. The problems
// are the same as a full check would give.
//
// The few ways in which a body can matter elsewhere are listed in reach.go and in dialects/revise.go. An edit that
// might use one, or that touches anything but a body, gets a full check.
//
// This package is internal to nib and is not offered as an API.
package recheck
