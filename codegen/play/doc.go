// Package play generates the tables that interactive fiction adds to Basic
// Inform: actions, the map, scenes, timed events, test scripts and credits.
// docs/runtime-world.md gives the layout of each.
//
// This package is internal to nib and is not offered as an API.
package play
