package nib

import (
	"nib/codegen"
	"nib/codegen/audit"
	"nib/problems"
	"nib/sentences"
)

// Audit says how hard to look at the definitions that a story does not use.
type Audit uint8

// The levels of audit.
const (
	// WarnOfUnused gives warnings for faults in the author's unused templates and generic phrases.
	WarnOfUnused Audit = iota
	// AuditAuthors compiles everything in the story and its extensions, and any fault is an error.
	AuditAuthors
	// AuditLibrary does that for nib's own library and run-time too.
	AuditLibrary
)

// audit runs once the output has been written, which it therefore cannot change.
func (r *Result) audit(runtime *codegen.Runtime, log *problems.Log) {
	auditor := audit.Auditor{Unit: r.Unit, Checker: r.Checker, Covers: func(sentence *sentences.Sentence) bool {
		extension := sentence.Extension
		return extension == nil || !extension.Library && !extension.Bundled || r.Options.Audit == AuditLibrary
	}}
	switch r.Options.Audit {
	case WarnOfUnused:
		defer demoteFrom(log, len(log.Problems()))
		auditor.Phrases()
	case AuditLibrary:
		auditor.Routines(runtime.Files()...)
		fallthrough
	default:
		auditor.Everything()
	}
}

// demoteFrom turns the later problems of a log into warnings. The story does not
// depend on them, so not even a failure of nib's own there should stop it.
func demoteFrom(log *problems.Log, first int) {
	_ = recover()
	for _, problem := range log.Problems()[first:] {
		problem.Severity = problems.Warning
	}
}
