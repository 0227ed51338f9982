// Package english inflects English words: plurals of nouns, the forms of verbs
// and adjectives, and numbers written out in words.
//
// Every inflection looks for the word in a list of exceptions and otherwise
// applies spelling rules to its ending. The functions work on plain strings.
// In a name of several words, a noun inflects its last word and a verb its
// first.
//
// This package is internal to nib and is not offered as an API.
package english
