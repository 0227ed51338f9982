// Package lsp serves editors through the Language Server Protocol.
//
// One goroutine reads messages and one answers them. Each open document belongs to a story: its own, or that of the
// project which includes it. An edit only marks the stories that read the document as stale; they are checked when
// no edit is waiting, or when a request needs it, so a burst of edits costs one check, and package recheck makes most
// checks small. Every answer comes from the latest check's own model, lexicon and typed trees. Making code takes most
// of the time and seldom finds a fault, so it waits for a pause, and then runs in the background.
//
// This package is internal to nib and is not offered as an API.
package lsp
