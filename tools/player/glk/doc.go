// Package glk is a Glk library, as a Glulx story sees it: calls arrive as a selector and words,
// and buffers are addresses in the story's memory.
//
// A web page gets all of Glk (page.go). Any other display gets only text: every text buffer window prints
// to the display's one scrolling text, and the text grids are stacked
// above it as its status rows. A display with no status rows gets one window, and any other is refused.
// A file is read whole when it is opened, and written back whole when it is closed or the story waits.
//
// This package is internal to nib and is not offered as an API.
package glk
