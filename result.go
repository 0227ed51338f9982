package nib

import (
	"fmt"
	"runtime"
	"slices"
	"strings"

	"nib/lexer"
	"nib/problems"
)

// Failed reports whether there were errors.
func (r *Result) Failed() bool {
	return slices.ContainsFunc(r.Problems, func(problem *problems.Problem) bool {
		return problem.Severity == problems.Error
	})
}

// Crashed reports whether the failure was nib's own fault.
func (r *Result) Crashed() bool {
	return slices.ContainsFunc(r.Problems, func(problem *problems.Problem) bool {
		return problem.Code == problems.InternalError && problem.Severity == problems.Error
	})
}

// sortProblems puts the errors before the warnings.
func (r *Result) sortProblems() {
	slices.SortStableFunc(r.Problems, func(a, b *problems.Problem) int { return int(a.Severity) - int(b.Severity) })
}

// finish collects the problems, and turns a panic into one. After a real error the model may be incomplete, so a panic
// then only cuts short the search for more, and is a warning.
func (r *Result) finish(text *lexer.Text, panicked any) {
	if panicked != nil {
		report := text.Report
		if text.Log.HasErrors() {
			report = text.Warn
		}
		report(problems.InternalError, text.Focus, "nib went wrong here: %v. This is a fault in nib, and not in "+
			"the story. Please report it; meanwhile, other wording may avoid it.", panicked).
			Note(lexer.Span{}, "The fault was in %s.", panicSite())
	}
	r.Problems = text.Log.Problems()
	r.sortProblems()
}

// panicSite names the innermost calls in nib that led to the panic now being handled.
func panicSite() string {
	const shown = 6
	var counters [64]uintptr
	frames := runtime.CallersFrames(counters[:runtime.Callers(0, counters[:])])
	var calls []string
	for more := true; more && len(calls) < shown; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if name, inStage := strings.CutPrefix(frame.Function, "nib/"); inStage {
			calls = append(calls, fmt.Sprintf("%s:%d", name, frame.Line))
		}
	}
	return strings.Join(calls, ", from ")
}
