// Package readings holds the lexicon of declared names and wordings, and finds
// every way in which a span of words can be cut up according to them.
//
// It never looks inside the pieces that it cuts. For "number of things in the
// box" it offers the phrase "number of (S)" with the span "things in the box";
// asked about that span, it offers the preposition "in". Package typecheck
// drives the recursion, remembers the answers, and keeps what makes sense.
//
// Exact names, verb forms and prepositions share one trie of words. Phrase
// wordings have a trie in which a token is an edge. Objects, which answer to
// any selection of their words, have a trie of sorted words that deepens only
// where many names share words. No lookup grows with the size of the story.
//
// A digest of the library's passages lets a lexicon say which of them a story's own names and phrases could disturb.
// Few names can: once the world is built, those of the authors are hidden from the library, except in its texts.
//
// This package is internal to nib and is not offered as an API.
package readings
