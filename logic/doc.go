// Package logic builds, searches and compares propositions.
//
// A description such as "an open door in the Lab" is a variable and a
// proposition about it. Saying that the noun is one substitutes the noun for
// the variable, which leaves nothing to loop over; comparing it with "a door"
// counts its atoms, which is how the rules that use the two are put in order.
// Propositions are never changed in place, because readings share them.
//
// This package is internal to nib and is not offered as an API.
package logic
