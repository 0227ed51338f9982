// Package data generates what is static in a story: kinds, objects, properties, variables, lists, tables and relations.
// The layouts are those of docs/runtime-values.md and docs/runtime-world.md.
//
// Objects and classes are defined at once, but bare. A property is put on them only when linking reaches its name, so
// "A thing has a text called the motto" costs nothing until something reads a motto. Everything else is promised by
// name and made on demand.
//
// A kind's domain is a constant array, except in a story whose own Inform 6 can clone objects: see clones.go.
//
// This package is internal to nib and is not offered as an API.
package data
