// Package explain shows how the compiler reads one line of source text.
//
// It compiles the story with an observer on the checker, which keeps whatever
// is tried and chosen for the words on that line. For each phrase used there it
// lists the definitions whose wording fits and why the others lost, the kinds of
// the arguments, and the kind variables and dimensions that were worked out.
// The line's statements are then compiled by themselves, to show their Inform 6.
//
// This package is internal to nib and is not offered as an API.
package explain

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"nib"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/sentences"
	"nib/source"
	"nib/typecheck"
)

// Line compiles a project, and explains a line of file, which is its source or one of its extensions.
// It gives the compilation's problems.
func Line(out io.Writer, project *nib.Project, options nib.Options, file *source.File, line int) ([]*problems.Problem, error) {
	if last := file.Position(len(file.Content)).Line; line < 1 || line > last {
		return nil, fmt.Errorf("%s has no line %d", file.Path, line)
	}
	e := &explanation{file: file, line: line}
	options.Observer, options.Audit = e, nib.AuditAuthors
	e.result = nib.Compile(project, options)
	e.printf("%s:%d: %s\n", file.Path, line, strings.TrimSpace(file.Line(line)))
	heading := e.written.Len()
	if story := e.result.Story; story != nil {
		e.text = story.Text
		e.describeDeclarations()
		e.describeReadings()
		e.describeCode()
	}
	if e.written.Len() == heading {
		e.describeSilence()
	}
	_, err := io.WriteString(out, e.written.String())
	return e.result.Problems, err
}

// describeSilence says why there is nothing to show.
func (e *explanation) describeSilence() {
	if outline := e.result.Outline; outline != nil {
		if heading := e.lastHeading(outline.Text, outline.Root); heading != nil && !heading.Used {
			for heading.Parent.Level != sentences.File && !heading.Parent.Used {
				heading = heading.Parent
			}
			e.printf("\nThis line is not read, because the heading '%s' is left out of this story.\n", outline.Text.Excerpt(heading.Span))
			return
		}
	}
	e.printf("\nNothing on this line declares a name or uses a phrase.\n")
}

// lastHeading finds the heading, beneath a given one, that most nearly precedes the line. It may be nil.
func (e *explanation) lastHeading(text *lexer.Text, parent *sentences.Heading) *sentences.Heading {
	var last *sentences.Heading
	for _, heading := range parent.Children {
		if place := text.Range(heading.Span); place.File == e.file && place.Position().Line <= e.line {
			last = heading
		}
		last = cmp.Or(e.lastHeading(text, heading), last)
	}
	return last
}

// explanation gathers what happens to one line, and then writes it out.
type explanation struct {
	file *source.File
	line int

	attempts   []typecheck.Attempt
	chosen     []model.Expression
	statements []checked

	result  *nib.Result
	text    *lexer.Text
	written strings.Builder
}

type checked struct {
	span      lexer.Span
	scope     *model.Scope
	statement model.Statement
}

func (e *explanation) covers(text *lexer.Text, span lexer.Span) bool {
	place := text.Range(span)
	return place.File == e.file && place.Position().Line <= e.line && e.line <= place.EndPosition().Line
}

// Tried keeps the latest attempt with each phrase on each span, unless an earlier division of the words worked.
func (e *explanation) Tried(text *lexer.Text, attempt typecheck.Attempt) {
	if !e.covers(text, attempt.Span) {
		return
	}
	at := slices.IndexFunc(e.attempts, func(earlier typecheck.Attempt) bool {
		return earlier.Span == attempt.Span && earlier.Phrase == attempt.Phrase
	})
	switch {
	case at < 0:
		e.attempts = append(e.attempts, attempt)
	case attempt.Invocation != nil:
		e.attempts[at] = attempt
	}
}

// Chose keeps the first meaning of each span.
func (e *explanation) Chose(text *lexer.Text, value model.Expression) {
	known := func(earlier model.Expression) bool {
		return earlier.Span() == value.Span() && earlier.Kind() == value.Kind()
	}
	if e.covers(text, value.Span()) && !slices.ContainsFunc(e.chosen, known) {
		e.chosen = append(e.chosen, value)
	}
}

// Checked keeps the statements of the line, for the first set of kinds that a generic phrase is checked with.
func (e *explanation) Checked(text *lexer.Text, span lexer.Span, scope *model.Scope, statement model.Statement) {
	again := func(earlier checked) bool { return earlier.span == span && earlier.scope != scope }
	if e.covers(text, span) && !slices.ContainsFunc(e.statements, again) {
		e.statements = append(e.statements, checked{span, scope, statement})
	}
}

func (e *explanation) printf(format string, args ...any) {
	fmt.Fprintf(&e.written, format, args...)
}

// place says where a sentence is, briefly.
func (e *explanation) place(sentence *sentences.Sentence) string {
	if sentence == nil {
		return "built in"
	}
	where := e.text.Range(sentence.Span)
	switch {
	case sentence.InLibrary():
		return sentence.Extension.Title
	case where.File == nil:
		return "built in"
	case where.File == e.file:
		return fmt.Sprintf("line %d", where.Position().Line)
	}
	return fmt.Sprintf("%s, line %d", filepath.Base(where.File.Path), where.Position().Line)
}
