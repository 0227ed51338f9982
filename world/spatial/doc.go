// Package spatial works out where everything is when play begins.
//
// It is told each relationship that the source asserts, such as "the cup is on
// the table" or "the Yard is east of the Hall". From those it deduces kinds
// (what holds things is a container, and what is on the map is a room), and
// then builds the tree of contents and parts, the regions, the map with its
// implied ways back, the sides of doors, and the order of objects.
//
// This package is internal to nib and is not offered as an API.
package spatial
