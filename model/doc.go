// Package model is what a story means, as plain data that the stages share.
//
// Package world fills in the things, kinds and relations, and package phrases
// the definitions and rules. Package typecheck turns words into the typed
// expressions, propositions and statements defined here, and the code
// generator reads all of it. "Now the lamp is lit" becomes a Now statement
// holding a HasAdjective proposition, whose term is a Named instance.
//
// This package is internal to nib and is not offered as an API.
package model
