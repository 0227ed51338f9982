// Package inform6 prints a linked program as one self-contained file of Inform 6.
//
// Definitions come out in an order that Inform 6 accepts: numerical constants are worked out, so that their order does
// not matter, and a constant that is another name for something gives way to that thing. Each definition is first lowered
// to fit the machine, by package lowering, and the operands of assembly are made simple. Nothing in the output depends
// on the date, a path or a count shared between definitions.
//
// Definitions are printed on every core. Those that were precompiled have their text already, and [Drafts] prints others
// while the program is being linked.
//
// This package is internal to nib and is not offered as an API.
package inform6
