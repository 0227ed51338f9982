package problems

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"nib/source"
)

// Severity says whether a problem stops the compilation.
type Severity uint8

// The severities.
const (
	Error Severity = iota
	Warning
)

func (s Severity) String() string {
	if s == Warning {
		return "warning"
	}
	return "error"
}

// Code names a sort of problem, such as "PM_TypeMismatch". Each in the catalogue has a constant, such as TypeMismatch.
type Code = string

// Problem is one fault in the source text.
type Problem struct {
	Severity Severity
	Code     Code
	Message  string
	Range    source.Range
	Notes    []Note
	// Fix is set if there is a likely correction that a tool could make.
	Fix *Fix
}

// Fix is a correction: a stretch of source text, and what to put in its place.
type Fix struct {
	Range       source.Range
	Replacement string
}

// Note is a remark on a problem, usually about another place.
type Note struct {
	Message string
	Range   source.Range
}

// Note adds a remark to the problem.
func (p *Problem) Note(where source.Range, format string, args ...any) *Problem {
	p.Notes = append(p.Notes, Note{Message: fmt.Sprintf(format, args...), Range: where})
	return p
}

// MaxProblems is the number of errors, and of warnings, that a log keeps.
const MaxProblems = 200

// Log collects the problems of one compilation. The zero Log is ready, and safe for concurrent use.
type Log struct {
	// Tolerated are the codes whose errors count only as warnings.
	Tolerated []Code
	// Strict asks the stages to set aside a problem for each leniency.
	Strict bool

	mutex    sync.Mutex
	problems []*Problem
	counts   [Warning + 1]atomic.Int32 // the stages look at every step
	seen     map[identity]bool
	aside    []*Problem
}

// identity lets the log drop repeats, which come when a generic phrase is checked at several kinds.
type identity struct {
	code  Code
	where source.Range
	text  string
}

// Report adds an error.
func (l *Log) Report(code Code, where source.Range, format string, args ...any) *Problem {
	return l.Add(&Problem{Severity: Error, Code: code, Range: where, Message: fmt.Sprintf(format, args...)})
}

// Warn adds a warning.
func (l *Log) Warn(code Code, where source.Range, format string, args ...any) *Problem {
	return l.Add(&Problem{Severity: Warning, Code: code, Range: where, Message: fmt.Sprintf(format, args...)})
}

// Tolerates reports whether errors with a code count only as warnings, so that the work should go on after one.
func (l *Log) Tolerates(code Code) bool {
	return slices.Contains(l.Tolerated, code)
}

// Add counts a problem, and keeps it unless it is a repeat or the log is full.
func (l *Log) Add(problem *Problem) *Problem {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.Tolerates(problem.Code) {
		problem.Severity = Warning
	}
	count := l.counts[problem.Severity].Add(1)
	key := identity{problem.Code, problem.Range, problem.Message}
	if l.seen[key] || len(l.problems) >= MaxProblems && count > MaxProblems {
		return problem
	}
	if l.seen == nil {
		l.seen = map[identity]bool{}
	}
	l.seen[key] = true
	l.problems = append(l.problems, problem)
	return problem
}

// SetAside keeps a leniency apart from the other problems. It is not counted, so the stages carry on as usual.
func (l *Log) SetAside(problem *Problem) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.aside = append(l.aside, problem)
}

// Leniencies gives what was set aside, without repeats.
func (l *Log) Leniencies() []*Problem {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	seen := map[identity]bool{}
	return slices.DeleteFunc(slices.Clone(l.aside), func(problem *Problem) bool {
		key := identity{problem.Code, problem.Range, problem.Message}
		repeated := seen[key]
		seen[key] = true
		return repeated
	})
}

// Withhold counts an error that is not worth showing, since others already explain it.
func (l *Log) Withhold(code Code) *Problem {
	l.counts[Error].Add(1)
	return &Problem{Code: code}
}

// Has reports whether a problem with a code has been kept.
func (l *Log) Has(code Code) bool {
	return slices.ContainsFunc(l.Problems(), func(problem *Problem) bool { return problem.Code == code })
}

// Len is the number of problems so far.
func (l *Log) Len() int {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return len(l.problems)
}

// Fork gives an empty log with the same settings.
func (l *Log) Fork() *Log { return &Log{Tolerated: l.Tolerated, Strict: l.Strict} }

// Absorb adds all that a fork has logged.
func (l *Log) Absorb(fork *Log) {
	errors := l.ErrorCount() + fork.ErrorCount()
	for _, problem := range fork.problems {
		l.Add(problem)
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.counts[Error].Store(int32(errors))
	l.aside = append(l.aside, fork.aside...)
}

// SortFrom puts all but the first few problems in the order of their places. It is for a stage whose problems are
// independent of one another.
func (l *Log) SortFrom(from int) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	files := map[*source.File]int{}
	for _, problem := range l.problems[from:] {
		if _, seen := files[problem.Range.File]; !seen {
			files[problem.Range.File] = len(files)
		}
	}
	slices.SortStableFunc(l.problems[from:], func(a, b *Problem) int {
		return cmp.Or(files[a.Range.File]-files[b.Range.File], a.Range.Start-b.Range.Start)
	})
}

// ErrorCount is the number of errors reported so far, repeats included. A stage compares it before and after a step to
// learn whether the step has already explained its failure.
func (l *Log) ErrorCount() int {
	return int(l.counts[Error].Load())
}

// IsEmpty reports whether nothing at all has been reported, withheld or set aside.
func (l *Log) IsEmpty() bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.counts[Error].Load()+l.counts[Warning].Load() == 0 && len(l.aside) == 0
}

// HasErrors reports whether the compilation has failed.
func (l *Log) HasErrors() bool {
	return l.ErrorCount() > 0
}

// Problems gives the problems in the order in which they were found.
func (l *Log) Problems() []*Problem {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return slices.Clone(l.problems)
}
