// Package migrate rewrites old source text in today's language.
//
// The edits that package dialects finds are made in the file, with those that only a file needs: procedural rules
// become listing sentences, loops get blocks, indentation becomes tabs, and the definitions that the library has
// dropped are copied in. A story and its extensions are surveyed together, since an old form in one may depend on what
// another declares.
//
// Other forms are old only in what they mean, and are found by compiling the result as modern text: a problem with a
// known cause is mended as the old dialects would have read the sentence. Last come the forms that nib takes and Inform
// 10.1.2 does not. Whatever still fails is reported.
//
// This package is internal to nib and is not offered as an API.
package migrate

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"

	"nib"
	"nib/dialects"
	"nib/features"
	"nib/lexer"
	"nib/problems"
	"nib/sentences"
	"nib/source"
)

// A Subject is a story, or an extension with a story that only includes it.
type Subject struct {
	Project *nib.Project
	// Options are those to compile it with. If they have an Extension, that is the text to migrate.
	Options nib.Options
	// Takes, if set, chooses the included extensions that are migrated too, by their paths.
	Takes func(path string) bool
	// Installs is set if the result may come with nib's stand-ins for withdrawn extensions.
	Installs bool
}

// A Revision is a file and its migrated text.
type Revision struct {
	Old  *source.File
	Text string
}

// A Result is a migrated subject.
type Result struct {
	// Revisions has the subject's own text, and then each extension that has changed.
	Revisions []Revision
	// StandIns are the withdrawn extensions that the story now needs among its own.
	StandIns []*sentences.Extension
	// Problems are what was left as it is. Their lines are those of the new texts.
	Problems []*problems.Problem
}

// A migration is the work on one file.
type migration struct {
	*dialects.Survey
	text  *lexer.Text
	era   features.Era
	file  *source.File
	own   []*sentences.Sentence
	edits []dialects.Edit
	// left has what Inform refuses, and could not be rewritten.
	left []*problems.Problem
	// isMain is set for the file that was asked for, and isStory if that is no extension.
	isMain, isStory bool
	// compiled gives the story as its own dialect understands it.
	compiled func() *meanings
	runtime  func() map[string]string
}

// Migrate rewrites the texts of a subject. If its options give no dialect, it takes the newest in which it compiles.
func Migrate(subject Subject) (Result, error) {
	if subject.Options.Dialect == "" {
		if subject.Options.Dialect = subject.newestDialect(); subject.Options.Dialect == "" {
			return Result{}, errors.New("it does not compile in any dialect, so I cannot tell how old it is; say which " +
				"with --dialect")
		}
	}
	result := Result{Revisions: []Revision{{subject.file(), subject.file().Content}}}
	first := subject.survey()
	if log := first[0].text.Log; log.HasErrors() {
		result.Problems = errorsOf(log.Problems())
		return result, nil
	}
	if len(first[0].own) == 0 {
		return Result{}, errors.New("there is no source text in it to migrate")
	}
	if subject.Options.Dialect != nib.Modern {
		result.rewrite(&subject, first)
		// The headings that are for release only are in no other build.
		if release := subject; slices.ContainsFunc(first, (*migration).hasReleaseHeadings) {
			release.Options.Release = !subject.Options.Release
			result.rewrite(&release, release.survey())
			release.Options.Release = subject.Options.Release
			subject = release
		}
		result.pass(&subject, (*migration).divideInclusions)
		// What is still needed can be seen only once the other edits are made.
		main := subject.survey()[0]
		result.revise(&subject, main.file, main.supply())
	}
	result.pass(&subject, (*migration).makePortable)
	subject.Options.StandIns = subject.Installs
	final := result.mend(&subject)
	result.Problems, result.StandIns = errorsOf(final.Problems), standInsOf(final.Outline)
	for _, m := range subject.survey() {
		m.makePortable()
		if m.isMain && !final.Failed() {
			m.checkSupplies()
		}
		result.Problems = append(result.Problems, m.left...)
	}
	return result, nil
}

// pass reads the subject afresh, and makes the edits that some step finds in each file. It reports whether there were any.
func (r *Result) pass(subject *Subject, step func(*migration)) (changed bool) {
	for _, m := range subject.survey() {
		step(m)
		text := m.edited()
		changed = changed || text != m.file.Content
		r.revise(subject, m.file, text)
	}
	return changed
}

func standInsOf(outline *sentences.Outline) []*sentences.Extension {
	if outline == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(outline.Extensions), func(extension *sentences.Extension) bool {
		return !extension.Bundled || !dialects.IsWithdrawn(extension.File)
	})
}

// errorsOf drops the warnings, and the advice to migrate.
func errorsOf(list []*problems.Problem) []*problems.Problem {
	return slices.DeleteFunc(slices.Clone(list), func(problem *problems.Problem) bool {
		problem.Message, _, _ = strings.Cut(problem.Message, dialects.Remedies)
		return problem.Severity != problems.Error
	})
}

// rewrite makes the edits that one survey calls for.
func (r *Result) rewrite(subject *Subject, files []*migration) {
	files[0].Resolve(func(path string, offset int) (source.Range, dialects.Place, bool) {
		return files[0].compiled().placeAt(path, offset)
	})
	for _, m := range files {
		r.revise(subject, m.file, m.rewrite())
	}
}

// revise records a file's new text, and has the subject read that from now on.
func (r *Result) revise(subject *Subject, file *source.File, text string) {
	if text == file.Content {
		return
	}
	if at := slices.IndexFunc(r.Revisions, func(each Revision) bool { return each.Old.Path == file.Path }); at >= 0 {
		r.Revisions[at].Text = text
	} else {
		r.Revisions = append(r.Revisions, Revision{file, text})
	}
	switch revised := (&source.File{Path: file.Path, Content: text}); file {
	case subject.Options.Extension:
		subject.Options.Extension = revised
	case subject.Project.Source:
		project := *subject.Project
		project.Source, subject.Project = revised, &project
	default:
		versions := map[string]*source.File{}
		maps.Copy(versions, subject.Options.Revised)
		versions[file.Path], subject.Options.Revised = revised, versions
	}
}

func (s Subject) file() *source.File {
	return cmp.Or(s.Options.Extension, s.Project.Source)
}

// survey gives a migration for the subject's own file, and then for each extension that it takes.
func (s Subject) survey() []*migration {
	outline := nib.Outline(s.Project, s.Options)
	survey := dialects.NewSurvey(outline, s.Options.Dialect.Era())
	files := []*source.File{s.file()}
	for _, extension := range outline.Extensions {
		if !extension.File.IsBuiltIn() && extension.File != s.file() && s.Takes != nil && s.Takes(extension.File.Path) {
			files = append(files, extension.File)
		}
	}
	written := map[*source.File][]*sentences.Sentence{}
	for _, sentence := range survey.Authored() {
		file := outline.Text.Range(sentence.Span).File
		written[file] = append(written[file], sentence)
	}
	compiled := sync.OnceValue(func() *meanings { return understand(s.Project, s.Options) })
	runtime := sync.OnceValue(runtimeNames)
	migrations := make([]*migration, len(files))
	for index, file := range files {
		migrations[index] = &migration{
			Survey: survey, text: outline.Text, era: s.Options.Dialect.Era(), compiled: compiled, runtime: runtime,
			file: file, own: written[file], isMain: index == 0, isStory: file == s.Project.Source,
		}
	}
	return migrations
}

func (s Subject) newestDialect() nib.Dialect {
	for _, s.Options.Dialect = range []nib.Dialect{nib.Modern, nib.Dialect6M62, nib.Legacy} {
		if !nib.Compile(s.Project, s.Options).Failed() {
			return s.Options.Dialect
		}
	}
	return ""
}

func (m *migration) hasReleaseHeadings() bool {
	return strings.Contains(strings.ToLower(m.file.Content), "for release only")
}

func (m *migration) edit(start, end int, today string) {
	m.edits = append(m.edits, dialects.Edit{Where: source.Range{File: m.file, Start: start, End: end}, Today: today})
}

func (m *migration) rewrite() string {
	for _, sentence := range m.own {
		if m.rewriteProcedural(sentence) {
			continue
		}
		if where := m.whole(sentence); m.PatchesHeap(sentence) {
			m.edit(where.Start, where.End, "")
			continue
		}
		m.edits = append(m.edits, m.PortableEditsOf(sentence)...)
		m.layOut(sentence)
		m.closeSentence(sentence)
	}
	m.joinInclusions()
	m.renameHeadings()
	return m.edited()
}

func (m *migration) edited() string {
	slices.SortStableFunc(m.edits, func(a, b dialects.Edit) int {
		return cmp.Or(a.Where.Start-b.Where.Start, a.Where.End-b.Where.End)
	})
	return dialects.Apply(source.Range{File: m.file, End: len(m.file.Content)}, m.edits)
}

func (m *migration) replace(span lexer.Span, today string) {
	where := m.text.Range(span)
	m.edit(where.Start, where.End, today)
}

// written gives some words just as the file has them.
func (m *migration) written(span lexer.Span) string {
	where := m.text.Range(span)
	return where.File.Content[where.Start:where.End]
}

// whole gives the place of a sentence, with its closing punctuation.
func (m *migration) whole(sentence *sentences.Sentence) source.Range {
	span := sentence.Span.Union(sentence.Body)
	if m.text.IsAny(span.End, ".", ";") {
		span.End++
	}
	return m.text.Range(span)
}

// today gives some words of a sentence with its edits made.
func (m *migration) today(sentence *sentences.Sentence, span lexer.Span) string {
	return dialects.Apply(m.text.Range(span), m.EditsOf(sentence))
}
