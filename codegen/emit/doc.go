// Package emit turns checked bodies, propositions and texts into Inter, and
// holds the Unit through which the other generators refer to each other's work.
//
// Nothing is generated until the linker reaches its name. A body is collected
// as a stream of Inform 6 tokens, in which each compiled argument is a single
// token, and is parsed once at the end; so a template may open a block that
// another closes, and yet precedence cannot go wrong.
//
// "If a person (called the thief) carries the lamp" quantifies over people,
// but the carrier is a function of the lamp, so it compiles to
//
//	(x = CarrierOf(lamp)) && x ofclass K8_person && (thief = x, true)
//
// Where a loop is needed it goes into a helper routine, to which the values
// that do not depend on the loop are passed.
//
// While the library is precompiled, a Recording notes what each of its definitions asks of the story. For a real story,
// Recall asks the same again, and takes the stored definition if every answer agrees.
//
// This package is internal to nib and is not offered as an API.
package emit
