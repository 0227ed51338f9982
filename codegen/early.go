package codegen

import (
	"nib/lexer"
	"nib/problems"
)

// An earlyStart lets code be generated before it is known that the story has no errors. What goes wrong meanwhile is
// held back, so that the problems are those that checking first and generating afterwards would give.
type earlyStart struct {
	text           *lexer.Text
	finishChecking func() bool
	// log is the story's own, until checking has finished.
	log       *problems.Log
	abandoned bool
}

func beginEarly(text *lexer.Text, finishChecking func() bool) *earlyStart {
	early := &earlyStart{text: text, finishChecking: finishChecking, log: text.Log}
	text.Log = text.Log.Fork()
	return early
}

// await returns once checking has finished. If the story has errors it does not return, and end stops the panic.
func (e *earlyStart) await() {
	if e.finish(); e.abandoned {
		panic("the story has errors")
	}
}

func (e *earlyStart) finish() {
	if e.log == nil {
		return
	}
	held := e.text.Log
	e.text.Log, e.log = e.log, nil
	if e.abandoned = !e.finishChecking(); !e.abandoned {
		e.text.Log.Absorb(held)
	}
}

// end must be deferred. However generation ends, the workers are not left running.
func (e *earlyStart) end() {
	if e.finish(); e.abandoned {
		_ = recover()
	}
}
