// Package kits reads a project's metadata, and the kits of Inform 6 that it needs.
//
// Gather starts from project_metadata.json and follows each kit's needs until none is new. Inform's own five kits are
// only names here, which choose between Basic Inform and interactive fiction. Every other kit is read from its source,
// and turned into things that the later stages already know:
//
//   - the extensions that it needs, and the text that it inserts, become a preamble to the source text;
//   - each section becomes an inclusion of Inform 6;
//   - each declaration in a Neptune file becomes a built-in kind, and an inclusion that holds its run-time record.
//
// A file that is made in this way keeps the path and the line numbers of the one that it was made from, so problems
// point at the kit. A project with no metadata has an empty Set.
//
// This package is internal to nib and is not offered as an API.
package kits
