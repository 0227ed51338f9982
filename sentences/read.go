package sentences

import (
	"slices"

	"nib/features"
	"nib/flat"
	"nib/lexer"
	"nib/slab"
	"nib/source"
)

// Options say what to read besides the story, and which headings apply.
type Options struct {
	// Library is read before the story.
	Library []LibraryPart
	// Snapshot may be what the function of that name made of the library.
	Snapshot flat.List
	// Preamble is what the story's kits add to its source text, ahead of its own.
	Preamble []*source.File
	// Postscript, if set, is read as if it ended the story.
	Postscript *source.File
	// Nests are searched in order for extensions.
	Nests                    []source.Nest
	ZMachine, Basic, Release bool
	// Era says which withdrawn forms are accepted.
	Era features.Era
	// OldHeading finds the heading of the library that an old name stands for, which may be none even if the name is known.
	OldHeading func(text *lexer.Text, library *Heading, name lexer.Span) (heading *Heading, known bool)
}

// LibraryPart is one of the extensions that every story includes, kept as several files.
type LibraryPart struct {
	Title, Author, Version string
	Files                  []*source.File
}

// FilesOf gives all the files of a library, in order.
func FilesOf(library []LibraryPart) (files []*source.File) {
	for _, part := range library {
		files = append(files, part.Files...)
	}
	return files
}

type reader struct {
	breaker
	options Options
	outline *Outline
	// extensions holds nil for one that could not be found, so that it is reported once.
	extensions map[extensionName]*Extension
	// waiting is the headings that depend on what else is included.
	waiting   []*Heading
	sentences slab.Of[Sentence]
	cells     slab.Of[lexer.Span]
	items     slab.Of[item]
	// count is the number of sentences, whether or not they are in force.
	count int
	// preamble is how many items stand before the story's own first.
	preamble int
	// stored is what is left of the snapshot, and noted is set while one is being made.
	stored flat.Reader
	noted  *flat.Writer
}

func newReader(text *lexer.Text, options Options) *reader {
	return &reader{
		breaker:    newBreaker(text, options.Era),
		options:    options,
		outline:    &Outline{Text: text, Root: &Heading{}, Story: &Heading{Level: File}, era: options.Era},
		extensions: map[extensionName]*Extension{},
		stored:     restorable(text, options),
	}
}

// Read reads the library, a story and the extensions that it includes.
func Read(text *lexer.Text, story *source.File, options Options) *Outline {
	options.Nests = source.Remembering(options.Nests)
	r := newReader(text, options)
	for _, part := range options.Library {
		r.readLibrary(part)
	}
	r.outline.Root.adopt(r.outline.Story)
	for _, file := range options.Preamble {
		r.readStory(file)
	}
	r.preamble = len(r.outline.Story.contents)
	r.readStory(story)
	if options.Postscript != nil {
		r.readStory(options.Postscript)
	}
	files := slices.Clone(r.outline.Root.Children)
	for _, file := range files {
		r.activate(file)
	}
	r.settleWaiting()
	r.applyReplacements(r.outline.Root)
	r.outline.Root.number(0)
	r.outline.Sentences = make([]*Sentence, 0, r.count)
	for _, file := range files {
		r.emit(file)
	}
	return r.outline
}

func (r *reader) readStory(file *source.File) {
	errors := r.text.Log.ErrorCount()
	if words := r.text.Lex(file); errors == r.text.Log.ErrorCount() {
		(&divider{reader: r, heading: r.outline.Story}).divide(words)
	}
}

func (r *reader) readLibrary(part LibraryPart) {
	if len(part.Files) == 0 {
		return
	}
	extension := r.newExtension(part.Title, part.Author, part.Files[0])
	extension.Library, extension.Version = true, part.Version
	r.outline.LibraryFiles = append(r.outline.LibraryFiles, part.Files...)
	r.extensions[foldedName(part.Title, part.Author)] = extension
	divider := divider{reader: r, extension: extension, heading: extension.Heading}
	for _, file := range part.Files {
		divider.divide(r.text.Lex(file))
	}
}

// activate puts a heading's material into use, and obeys its Include sentences.
func (r *reader) activate(heading *Heading) {
	if heading.live {
		return
	}
	heading.live = true
	for _, content := range heading.contents {
		switch {
		case content.include != nil:
			r.obey(content.include)
			if extension := content.include.extension; extension != nil {
				r.activate(extension.Heading)
			}
		case content.heading == nil || content.heading.conditions.excluded:
		case len(content.heading.conditions.with)+len(content.heading.conditions.without) > 0:
			r.waiting = append(r.waiting, content.heading)
		default:
			r.activate(content.heading)
		}
	}
}

// settleWaiting decides the "for use with" and "for use without" headings. These may include further extensions, so
// an absence is believed only when no "for use with" heading is left to change it.
func (r *reader) settleWaiting() {
	included := func(name extensionName) bool { return r.extensions[name] != nil }
	missing := func(name extensionName) bool { return !included(name) }
	holds := func(heading *Heading) bool {
		return !slices.ContainsFunc(heading.conditions.with, missing) &&
			!slices.ContainsFunc(heading.conditions.without, included)
	}
	var assumed []*Heading
	for {
		next := slices.IndexFunc(r.waiting, func(heading *Heading) bool {
			return len(heading.conditions.without) == 0 && holds(heading)
		})
		if next < 0 {
			next = slices.IndexFunc(r.waiting, holds)
		}
		if next < 0 {
			break
		}
		heading := r.waiting[next]
		r.waiting = slices.Delete(r.waiting, next, next+1)
		assumed = append(assumed, heading)
		r.activate(heading)
	}
	for _, heading := range assumed {
		heading.live = holds(heading) || includesAny(heading, heading.conditions.without, r.extensions)
	}
}

// includesAny spots the idiom in which "(for use without X)" heads the sentence that includes X.
func includesAny(heading *Heading, names []extensionName, extensions map[extensionName]*Extension) bool {
	return slices.ContainsFunc(heading.contents, func(content item) bool {
		return content.include != nil && slices.ContainsFunc(names, func(name extensionName) bool {
			return extensions[name] == content.include.extension
		})
	})
}

func (r *reader) applyReplacements(heading *Heading) {
	for _, child := range heading.Children {
		if !child.live {
			continue
		}
		if !child.conditions.inPlaceOf.Empty() {
			r.replace(child)
		}
		r.applyReplacements(child)
	}
}

// emit adds the sentences under a heading to the outline, in reading order.
func (r *reader) emit(heading *Heading) {
	if heading.emitted {
		return
	}
	heading.emitted = true
	if replacement := heading.conditions.replacement; replacement != nil {
		r.emit(replacement)
		return
	}
	heading.Used = true
	outline := r.outline
	if heading.Level == File && heading.Extension != nil {
		heading.Extension.Index = len(outline.Extensions)
		outline.Extensions = append(outline.Extensions, heading.Extension)
	}
	for _, content := range heading.contents {
		switch {
		case content.sentence != nil:
			content.sentence.Index = len(outline.Sentences)
			outline.Sentences = append(outline.Sentences, content.sentence)
		case content.include != nil:
			if extension := content.include.extension; extension != nil {
				r.emit(extension.Heading)
			}
		case content.heading.live && content.heading.conditions.inPlaceOf.Empty():
			r.emit(content.heading)
		}
	}
	if heading.Level == File && heading.Extension != nil {
		outline.Credited = append(outline.Credited, heading.Extension)
	}
}
