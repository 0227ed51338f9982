package actionpatterns

import "nib/typecheck"

// Share finishes the indexes, and gives a way to make readers that share them, for checkers that work at the same time.
func (r *Reader) Share() func(*typecheck.Checker) *Reader {
	r.refresh()
	return func(worker *typecheck.Checker) *Reader {
		fork := *r
		fork.checker, fork.story, fork.lexicon, fork.text = worker, worker.Story, worker.Lexicon, worker.Story.Text
		return &fork
	}
}
