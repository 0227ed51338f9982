// Package migrate rewrites old source text in today's language.
//
// The edits that package dialects finds are made in the file, with those that only a file needs: procedural rules
// become listing sentences, loops get blocks, indentation becomes tabs, and the definitions that the library has
// dropped are copied in. The result is then compiled as modern text, and whatever still fails is reported.
//
// This package is internal to nib and is not offered as an API.
package migrate

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"

	"nib"
	"nib/dialects"
	"nib/lexer"
	"nib/problems"
	"nib/sentences"
	"nib/source"
)

// A Subject is a story, or an extension with a story that only includes it.
type Subject struct {
	File *source.File
	// Project gives a story that is, or includes, a version of the file. Options are those to compile it with.
	Project func(*source.File) (*nib.Project, nib.Options)
}

// A Result is a migrated text.
type Result struct {
	Text string
	// Problems are what was left as it is. Their lines are those of the new text.
	Problems []*problems.Problem
}

type migration struct {
	*dialects.Survey
	text    *lexer.Text
	file    *source.File
	own     []*sentences.Sentence
	edits   []dialects.Edit
	isStory bool
	// compiled gives the story as its own dialect understands it.
	compiled func() *meanings
}

// Migrate rewrites a text of a dialect. With none given, it takes the newest in which the text compiles.
func Migrate(subject Subject, dialect nib.Dialect) (Result, error) {
	if dialect == "" {
		if dialect = newestDialect(subject); dialect == "" {
			return Result{}, errors.New("it does not compile in any dialect, so I cannot tell how old it is; say which " +
				"with --dialect")
		}
	}
	m, err := survey(subject, dialect)
	if err != nil {
		return Result{}, err
	}
	migrated := m.file.Content
	if dialect != nib.Modern && !m.text.Log.HasErrors() {
		migrated = m.rewrite()
		// What is still needed can be seen only once the other edits are made.
		subject.File = &source.File{Path: m.file.Path, Content: migrated}
		again, err := survey(subject, dialect)
		if err != nil {
			return Result{}, err
		}
		migrated = again.supply()
	}
	project, options := subject.Project(&source.File{Path: m.file.Path, Content: migrated})
	options.Dialect = nib.Modern
	left := slices.DeleteFunc(nib.Compile(project, options).Problems, func(problem *problems.Problem) bool {
		problem.Message, _, _ = strings.Cut(problem.Message, dialects.Remedies)
		return problem.Severity != problems.Error
	})
	return Result{Text: migrated, Problems: left}, nil
}

func survey(subject Subject, dialect nib.Dialect) (*migration, error) {
	project, options := subject.Project(subject.File)
	options.Dialect = dialect
	outline := nib.Outline(project, options)
	m := &migration{Survey: dialects.NewSurvey(outline, dialect.Era()), text: outline.Text, file: subject.File}
	m.compiled = sync.OnceValue(func() *meanings { return understand(project, options) })
	m.isStory = project.Source == subject.File
	for _, sentence := range m.Authored() {
		if sentence.Extension == nil && m.isStory ||
			sentence.Extension != nil && sentence.Extension.File.Content == m.file.Content {
			m.own = append(m.own, sentence)
		}
	}
	if len(m.own) == 0 && !m.text.Log.HasErrors() {
		return nil, errors.New("there is no source text in it to migrate")
	}
	return m, nil
}

func newestDialect(subject Subject) nib.Dialect {
	project, options := subject.Project(subject.File)
	for _, options.Dialect = range []nib.Dialect{nib.Modern, nib.Dialect6M62, nib.Legacy} {
		if !nib.Compile(project, options).Failed() {
			return options.Dialect
		}
	}
	return ""
}

func (m *migration) edit(start, end int, today string) {
	m.edits = append(m.edits, dialects.Edit{Where: source.Range{File: m.file, Start: start, End: end}, Today: today})
}

func (m *migration) rewrite() string {
	m.Resolve(func(path string, offset int) (source.Range, dialects.Place, bool) {
		return m.compiled().placeAt(path, offset)
	})
	for _, sentence := range m.own {
		if m.rewriteProcedural(sentence) {
			continue
		}
		m.edits = append(m.edits, m.PortableEditsOf(sentence)...)
		m.layOut(sentence)
		m.closeSentence(sentence)
	}
	m.renameHeadings()
	m.dropVersions()
	slices.SortStableFunc(m.edits, func(a, b dialects.Edit) int {
		return cmp.Or(a.Where.Start-b.Where.Start, a.Where.End-b.Where.End)
	})
	return dialects.Apply(source.Range{File: m.file, End: len(m.file.Content)}, m.edits)
}

// today gives some words of a sentence with its edits made.
func (m *migration) today(sentence *sentences.Sentence, span lexer.Span) string {
	return dialects.Apply(m.text.Range(span), m.EditsOf(sentence))
}

// supply copies in what the library no longer has, near the top, so that it comes first as the library's did.
func (m *migration) supply() string {
	var parts []string
	for _, supplement := range m.Wanted() {
		if supplement.Portable && (m.isStory || !supplement.Default) {
			parts = append(parts, m.Source(supplement))
		}
	}
	content := m.file.Content
	if len(parts) == 0 {
		return content
	}
	added := strings.Join(parts, "\n\n")
	at := m.openingEnd()
	if at == 0 {
		return added + "\n\n" + content
	}
	if !strings.HasPrefix(content[at:]+"\n\n", "\n\n") {
		added += "\n"
	}
	return content[:at] + "\n\n" + added + content[at:]
}

// openingEnd finds the end of the line that holds the title, or an extension's opening and rubric.
func (m *migration) openingEnd() int {
	first := m.own[0]
	last := first.Span.Last()
	if !m.isStory {
		last = first.Extension.Opening.Last()
		for m.text.Is(last+1, ".") || m.text.Has(last+1, lexer.QuotedText) {
			last++
		}
	} else if first.Sort != sentences.Title {
		return 0
	}
	end := m.text.Range(lexer.One(last)).End
	return end + strings.IndexByte(m.file.Content[end:]+"\n", '\n')
}
