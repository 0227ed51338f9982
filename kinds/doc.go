// Package kinds is Inform's type system: base kinds, protocols, constructors,
// kind variables, and the dimensions of units.
//
// Every kind of a compilation lives in one Table, which builds each
// constructed kind once. Two kinds are therefore the same exactly when their
// pointers are. In "add 3 to L", with L a list of real numbers, Infer binds K
// to real number from the token "list of values of kind K", and Compatible
// then finds that a number always fits K, by a cast.
//
// This package is internal to nib and is not offered as an API.
package kinds
