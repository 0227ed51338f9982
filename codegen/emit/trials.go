package emit

import (
	"nib/inter"
	"nib/model"
)

// Trial compiles some statements as a routine of their own, for a tool that
// wants to see the result. The scope is the one that they were checked in.
func (u *Unit) Trial(scope *model.Scope, statements ...model.Statement) *inter.Node {
	routine := u.NewRoutine(u.AnonymousName())
	routine.rule, routine.result = scope.Rule, scope.Result
	if routine.result.OnHeap() {
		routine.resultPlace = routine.Parameter("result")
	}
	// A template may name the chosen row, which any routine that can use it has.
	routine.local(u.chosenTable)
	routine.local(u.chosenRow)
	routine.statements(statements)
	return u.Define(routine.Finish())
}

// UsedPhrases gives the phrases that have been compiled or expanded so far.
func (u *Unit) UsedPhrases() map[*model.Phrase]bool {
	used := map[*model.Phrase]bool{}
	for _, phrase := range u.Story.Phrases {
		if u.templates.Get(phrase) != nil || u.phrases.Get(phrase) != nil {
			used[phrase] = true
		}
	}
	for key := range u.routines {
		if phrase, ok := key.entity.(*model.Phrase); ok {
			used[phrase] = true
		}
	}
	return used
}

// Meaning gives the routine of an adjective that is defined by a condition or a body.
func (u *Unit) Meaning(meaning *model.Meaning) *inter.Node {
	return u.meaningRoutine(meaning)
}
