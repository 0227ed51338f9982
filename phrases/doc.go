// Package phrases reads the preambles of definitions: "To" phrases, adjectives and rules. It leaves their bodies to
// package typecheck.
//
// The work follows the stages of package world. Names of rules and adjectives are declared as their sentences are met,
// since assertions may use them. Wordings and domains are read once every kind has a name. When the world is complete,
// the phrases are ranked, and then each rule's preamble is divided:
//
//	Instead of taking a container when the lamp is lit during Night
//
// is filed in the instead rulebook, with an action pattern and a scene. Rules are placed one at a time, each ahead of
// the first that is less specific, and the "is listed" sentences are obeyed last.
//
// This package is internal to nib and is not offered as an API.
package phrases
