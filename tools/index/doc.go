// Package index writes a story's index as web pages that work offline.
//
// Each page is a tree of entries read from the compiled model, and each entry
// links to its line in a copy of the source. The map is laid out on a grid:
// rooms joined by compass directions form an area, found breadth first, and
// areas are then set down next to the rooms from which stairs or ways in lead
// to them. No cell holds two rooms.
//
// This package is internal to nib and is not offered as an API.
package index
