package nib

import (
	"cmp"
	"slices"

	"nib/dialects"
	"nib/portability"
	"nib/problems"
	"nib/source"
)

// Strictness says what to do about source text that nib accepts and Inform 10.1.2 refuses.
type Strictness uint8

// The levels of strictness.
const (
	// Lenient says nothing.
	Lenient Strictness = iota
	// WarnOfLeniency gives warnings: for Options.Extension alone, if that is set.
	WarnOfLeniency
	// Strict gives errors. It implies the Modern dialect.
	Strict
)

func (o Options) newLog() *problems.Log {
	return &problems.Log{Tolerated: dialects.Tolerated(o.Dialect.Era()), Strict: o.Strictness != Lenient}
}

// reportLeniencies comes last, so that a strict compilation takes the same course as any other.
func (r *Result) reportLeniencies(project *Project) {
	if r.Options.Strictness == Lenient || r.Outline == nil {
		return
	}
	if r.Story != nil && !r.Failed() {
		portability.Survey(r.Story, r.Checker)
	}
	files := r.authorsFiles(project)
	place := func(problem *problems.Problem) int { return slices.Index(files, problem.Range.File) }
	found := slices.DeleteFunc(r.Outline.Text.Log.Leniencies(), func(problem *problems.Problem) bool { return place(problem) < 0 })
	slices.SortStableFunc(found, func(a, b *problems.Problem) int {
		return cmp.Or(place(a)-place(b), a.Range.Start-b.Range.Start)
	})
	for _, problem := range found[:min(len(found), problems.MaxProblems)] {
		if r.Options.Strictness == WarnOfLeniency {
			problem.Severity = problems.Warning
		}
		r.Problems = append(r.Problems, problem)
	}
	r.sortProblems()
	if r.Failed() {
		r.dropOutput()
	}
}

// authorsFiles gives the files that Inform would have to read. It has its own library and bundled extensions.
func (r *Result) authorsFiles(project *Project) []*source.File {
	files := []*source.File{project.Source}
	for _, extension := range r.Outline.Extensions {
		if !extension.Library && !extension.Bundled {
			files = append(files, extension.File)
		}
	}
	if only := r.Options.Extension; only != nil && r.Options.Strictness == WarnOfLeniency {
		return slices.DeleteFunc(files, func(file *source.File) bool { return file.Path != only.Path })
	}
	return files
}
