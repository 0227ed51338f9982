// Package actionpatterns reads descriptions of actions, such as "Bob putting something heavy on the table in the Lab".
//
// A pattern is read from the outside in: first any "when" clause and repetition, then the actor, then the list of
// action names. Names are indexed by their first word, and "it" in a name marks the place of the first noun, so the
// example fits "putting it on" with "something heavy" and "the table in the Lab". The last noun is then cut at each
// word that could begin a clause, until both parts make sense. The nouns themselves are read by the checker.
//
// This package is internal to nib and is not offered as an API.
package actionpatterns
