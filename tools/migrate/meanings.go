package migrate

import (
	"nib"
	"nib/dialects"
	"nib/lexer"
	"nib/model"
	"nib/source"
	"nib/typecheck"
)

// meanings is how an old story was understood in its own dialect.
type meanings struct {
	*nib.Result
	// calls has each use of a phrase of the library's, by where its first word is.
	calls map[position]*model.Invocation
}

type position struct {
	path   string
	offset int
}

func understand(project *nib.Project, options nib.Options) *meanings {
	m := &meanings{calls: map[position]*model.Invocation{}}
	options.Observer, options.CheckOnly = m, true
	m.Result = nib.Compile(project, options)
	return m
}

func (*meanings) Tried(*lexer.Text, typecheck.Attempt)                           {}
func (*meanings) Checked(*lexer.Text, lexer.Span, *model.Scope, model.Statement) {}

func (m *meanings) Chose(text *lexer.Text, value model.Expression) {
	call, isCall := value.(*model.Call)
	if !isCall || !call.Choices[0].Phrase.Sentence.InLibrary() {
		return
	}
	if where := text.Range(call.Choices[0].At); where.File != nil {
		m.calls[position{where.File.Path, where.Start}] = call.Choices[0]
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
