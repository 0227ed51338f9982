// Package glulx is a Glulx 3.1.3 virtual machine.
//
// Glulx instructions are costly to decode, so the machine translates them once, when they are first reached,
// into traces of simple steps (translate.go). A trace has one entrance, runs on past conditional branches,
// and ends at a jump, call or return. Every operand of a step is a register: the running function's locals,
// the trace's temporaries and the story's constants share one array, so the loop in run.go tests no
// addressing modes. A value that is pushed and popped within a trace never touches the stack.
//
// The stack has the layout that the specification gives, so that catch tokens and saved games are the
// standard ones. The running function's locals are copied to its frame whenever it calls or is saved.
//
// Locals of one or two bytes, which the specification deprecates and Inform has never made, are refused.
//
// This package is internal to nib and is not offered as an API.
package glulx
