package recheck

import (
	"maps"
	"slices"
	"time"

	"nib"
)

// A Session checks one story again and again. The zero Session is ready.
type Session struct {
	// Full counts the checks that had to start afresh.
	Full int

	// kept outlasts the edits that stop the compiler early, such as an unclosed quotation mark.
	kept *kept
}

// Check gives what nib.Compile would with CheckOnly. Only the project's source and options.Revised may differ from
// one call to the next. The result shares its model with earlier ones, which must no longer be used.
func (s *Session) Check(project *nib.Project, options nib.Options) *nib.Result {
	options.CheckOnly, options.Revised = true, maps.Clone(options.Revised)
	if s.kept != nil {
		if result := s.kept.recheck(project, options); result != nil {
			return result
		}
		if s.kept.spoilt {
			s.kept = nil
		}
	}
	s.Full++
	began := time.Now()
	result := nib.Compile(project, options)
	if next := keep(project, options, result, began); next != nil {
		s.kept = next
	}
	return result
}

// Prepare does in advance what the next check might have to wait for. It may run alongside Check.
func (s *Session) Prepare() (work func()) {
	if s.kept == nil {
		return func() {}
	}
	surveys := slices.Collect(maps.Values(s.kept.surveys))
	return func() {
		for _, survey := range surveys {
			survey()
		}
	}
}
