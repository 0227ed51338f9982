package migrate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"nib"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/source"
)

// A reading is how some words were understood, in a form that two compilations can compare.
type reading struct {
	where source.Range
	sense string
	// inPreamble is set if the words are a part of a rule's preamble.
	inPreamble bool
}

// noteReading keeps the first reading of the words at some place in the authors' text.
func (m *meanings) noteReading(text *lexer.Text, words lexer.Span, sense string) {
	if words.Empty() {
		return
	}
	if where := text.Range(words); where.File != nil && !where.File.IsBuiltIn() {
		if place := (extent{position{where.File.Path, where.Start}, where.End}); m.readings[place] == nil {
			m.readings[place] = &reading{where: where, sense: sense}
		}
	}
}

// notePreambles adds the shape of each rule's action.
func (m *meanings) notePreambles() {
	for _, rule := range m.Story.Rules {
		if pattern := rule.Action; pattern != nil && rule.Sentence != nil {
			m.noteReading(m.Story.Text, rule.Sentence.Span, fmt.Sprint(pattern.Noun != nil, pattern.Second != nil, pattern.Place != nil))
			for _, part := range []*model.Description{pattern.Noun, pattern.Second, pattern.Place} {
				if part == nil || part.Value == nil || part.Value.Span().Empty() {
					continue
				}
				if where := m.Story.Text.Range(part.Value.Span()); where.File != nil {
					if noted := m.readings[extent{position{where.File.Path, where.Start}, where.End}]; noted != nil {
						noted.inPreamble = true
					}
				}
			}
		}
	}
}

// drift reports the words that compile both as old text and as modern, but do not mean the same.
func drift(subject Subject) (found []*problems.Problem) {
	options := subject.Options
	old := understand(subject.Project, options)
	options.Dialect = nib.Modern
	today := understand(subject.Project, options)
	if old.Failed() || today.Failed() {
		return nil
	}
	old.notePreambles()
	today.notePreambles()
	places := slices.SortedFunc(maps.Keys(old.readings), func(a, b extent) int {
		return cmp.Or(cmp.Compare(a.path, b.path), a.offset-b.offset, b.end-a.end)
	})
	var last extent
	for _, place := range places {
		was, is := old.readings[place], today.readings[place]
		if isWithinLast := place.path == last.path && place.end <= last.end; !isWithinLast && (is == nil || is.sense != was.sense) {
			last = place
			found = append(found, was.problem())
		}
	}
	for _, warning := range today.Problems {
		if warning.Code == problems.LateSubstitute {
			warning.Severity = problems.Error
			found = append(found, warning)
		}
	}
	return found
}

func (r *reading) problem() *problems.Problem {
	problem := &problems.Problem{Code: problems.NotPortable, Range: r.where, Message: "These words have another meaning " +
		"today. If they are a name, put 'the' or 'printed name of' before it, or choose another."}
	// Brackets keep the "to" of "going south in Road to Town" from beginning a clause.
	if content := r.where.File.Content; r.inPreamble && content[r.where.Start-1] != '(' {
		problem.Fix = &problems.Fix{Range: r.where, Replacement: "(" + content[r.where.Start:r.where.End] + ")"}
	}
	return problem
}
