package units

import "nib/typecheck"

// Fork gives a reader of the same notations for a checker that works at the same time as others.
func (u *Units) Fork(worker *typecheck.Checker) *Units {
	fork := *u
	fork.checker, fork.story, fork.text = worker, worker.Story, worker.Story.Text
	return &fork
}
