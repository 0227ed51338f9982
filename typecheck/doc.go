// Package typecheck gives meaning to words: it turns a span into a typed
// expression, a description or a proposition, and a body into statements.
//
// It works from the inside out. Each span has a remembered list of the values
// that it could be, most preferred first, and whoever wants a value takes the
// first that fits. In "award the size of the box plus 1 points" the lexicon
// offers the phrase "award (N - number) points"; the span of N has one
// candidate, a call of "plus" whose first token is a property of an object;
// and that fits a number always. A phrase whose arguments fit only sometimes
// is followed by the less specific phrases, to be chosen among at run time.
//
// Where several readings fit, the order of preference is the one that Inform 10.1.2 was seen to have, even if
// another is likelier to be meant. The few that cannot be meant at all bring a warning (omissions.go).
//
// A reading whose words all make sense but whose kinds do not leaves a Fault.
// It is reported only if no other reading works. Text substitutions are read
// last, once the reading that holds the text has been chosen.
//
// A Checker has three parts (state.go): an Environment, which it only reads, apart from its supplies of spare values;
// its progress through one body; and its findings about them all.
//
// The authors' bodies are checked by workers on the other cores, between BeginStory and FinishStory; see workers.go for
// what a body may not do there. A body that may reword a response is checked first, since that changes another rule's code.
//
// This package is internal to nib and is not offered as an API.
package typecheck
