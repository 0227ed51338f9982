// Package dialects holds all that the compiler knows of withdrawn forms of the language.
//
// A Survey reads an outline and finds each old form, as an Edit that would put today's wording in its place:
// "change the fare to 3" becomes "now the fare is 3". The same edits serve three ends. In an old dialect, Adapt
// makes them in the outline, so that later stages see only today's language; "nib migrate" makes them in the
// file; and when a modern story fails, Advise quotes them beside its problems.
//
// Old phrases, actions and rules are not edited for the compiler. They are defined in standardrules/legacy, in
// sections whose headings say when they are wanted, and Adapt drops the sections that are not.
//
// This package is internal to nib and is not offered as an API.
package dialects
