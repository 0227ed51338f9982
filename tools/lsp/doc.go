// Package lsp serves editors through the Language Server Protocol.
//
// One goroutine reads messages and one answers them. An edit only marks its
// document as stale; the story is compiled when no message is waiting, or when
// a request needs it, so a burst of edits costs one compilation. Every answer
// comes from the latest compilation's own model, lexicon and typed trees, and
// nothing older is kept but the last list of names for completion. Making code
// takes most of the time and seldom finds a fault, so it waits for a pause.
//
// This package is internal to nib and is not offered as an API.
package lsp
