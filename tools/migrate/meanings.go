package migrate

import (
	"fmt"

	"nib"
	"nib/dialects"
	"nib/lexer"
	"nib/model"
	"nib/sentences"
	"nib/source"
	"nib/typecheck"
)

// meanings is how an old story was understood in its own dialect.
type meanings struct {
	*nib.Result
	// calls has each use of a phrase of the library's, by where its first word is.
	calls map[position]*model.Invocation
	// used has the library's phrases that the authors call.
	used     map[*model.Phrase]bool
	readings map[extent]*reading
	// packings are the uses of phrases that make a unit from its parts.
	packings []*model.Invocation
	// named has the names that have been made up for new phrases.
	named map[string]bool
}

type position struct {
	path   string
	offset int
}

type extent struct {
	position
	end int
}

func understand(project *nib.Project, options nib.Options) *meanings {
	m := &meanings{
		calls: map[position]*model.Invocation{}, used: map[*model.Phrase]bool{},
		readings: map[extent]*reading{}, named: map[string]bool{},
	}
	options.Observer, options.CheckOnly = m, true
	m.Result = nib.Compile(project, options)
	return m
}

func (*meanings) Tried(*lexer.Text, typecheck.Attempt)                           {}
func (*meanings) Checked(*lexer.Text, lexer.Span, *model.Scope, model.Statement) {}

func (m *meanings) Chose(text *lexer.Text, value model.Expression) {
	m.noteReading(text, value.Span(), fmt.Sprintf("%T", value))
	call, isCall := value.(*model.Call)
	if isCall && len(call.Choices[0].Arguments) > 1 && call.Choices[0].Phrase.Sentence.Sort == sentences.Assertion {
		m.packings = append(m.packings, call.Choices[0])
	}
	if !isCall || !call.Choices[0].Phrase.Sentence.InLibrary() {
		return
	}
	if where := text.Range(call.Choices[0].At); where.File != nil {
		m.calls[position{where.File.Path, where.Start}] = call.Choices[0]
		for _, choice := range call.Choices {
			m.used[choice.Phrase] = m.used[choice.Phrase] || !where.File.IsBuiltIn()
		}
	}
}

// placeAt gives the X of a condition "in X", and its sort.
func (m *meanings) placeAt(path string, offset int) (source.Range, dialects.Place, bool) {
	use := m.calls[position{path, offset}]
	if use == nil || len(use.Arguments) != 1 {
		return source.Range{}, 0, false
	}
	place, known := dialects.AnyPlace, m.Story.Known
	switch kind := use.Arguments[0].Value.Kind(); {
	case kind.Within(known.Room):
		place = dialects.Room
	case kind.Within(known.Region):
		place = dialects.Region
	case kind.Within(known.Thing):
		place = dialects.Thing
	}
	return m.Story.Text.Range(use.At.Drop(1)), place, true
}

// overlaps reports whether some words of the old compilation share a place with words of another reading.
func (m *meanings) overlaps(words lexer.Span, where source.Range) bool {
	if words.Empty() {
		return false
	}
	own := m.Story.Text.Range(words)
	return own.File != nil && own.File.Path == where.File.Path && own.Start < where.End && where.Start < own.End
}

// instanceNamedAt gives what was created by the words at a place.
func (m *meanings) instanceNamedAt(where source.Range) *model.Instance {
	if m.Story == nil {
		return nil
	}
	for _, instance := range m.Story.Instances {
		if m.overlaps(instance.Words, where) {
			return instance
		}
	}
	return nil
}

// ruleAt gives the rule whose preamble is at a place.
func (m *meanings) ruleAt(where source.Range) *model.Rule {
	if m.Story == nil {
		return nil
	}
	for _, rule := range m.Story.Rules {
		if rule.Sentence != nil && m.overlaps(rule.Sentence.Span, where) {
			return rule
		}
	}
	return nil
}

// escape gives the meaning of the words between "(+" and "+)".
func (m *meanings) escape(words string) model.Expression {
	if m.Checker == nil || m.Failed() {
		return nil
	}
	return m.Checker.Escape(m.Story.Text.LexString(words, lexer.Span{}))
}

// isNameInTable reports whether the words at a place are an entry that names an instance.
func (m *meanings) isNameInTable(where source.Range) bool {
	for _, table := range m.Story.Tables {
		for _, column := range table.Columns {
			for row, cell := range column.Cells[:min(len(column.Cells), len(column.Words))] {
				if _, isName := model.EntityOf[*model.Instance](cell); isName && m.overlaps(column.Words[row], where) {
					return true
				}
			}
		}
	}
	return false
}

// claim reports whether a made-up name has yet to be defined, which the caller must then do.
func (m *meanings) claim(name string) bool {
	free := !m.named[name]
	m.named[name] = true
	return free
}
