// Package grammar reads Understand sentences and topics into model.Grammar.
//
// A pattern may mention any name, adjective or phrase in the story, so the
// sentences are only collected while assertions are read. Finish then notes the
// names of the new tokens, obeys the sentences in source order, works out what
// each new token produces, checks commands against their actions, and sorts the
// lines. In
//
//	Understand "pour [something] into [a container]" as emptying it into.
//
// the quoted text becomes the tokens [something], "into" and [a container], and
// the line joins those of the command word "pour".
//
// This package is internal to nib and is not offered as an API.
package grammar
