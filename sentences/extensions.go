package sentences

import (
	"strings"
	"unicode/utf8"

	"nib/english"
	"nib/features"
	"nib/lexer"
	"nib/problems"
	"nib/source"
)

// extensionName is a title and an author, folded for comparison.
type extensionName struct {
	title, author string
}

// include is an "Include Title by Author" sentence.
type include struct {
	words, title, author lexer.Span
	version              source.Version
	extension            *Extension
}

func (r *reader) nameOf(title, author lexer.Span) extensionName {
	if match, ok := r.text.Match(title, "version ### of ..."); ok {
		title = match[1]
	}
	return foldedName(r.text.String(title), r.text.String(author))
}

func foldedName(title, author string) extensionName {
	return extensionName{strings.TrimPrefix(source.FoldName(title), "the "), source.FoldName(author)}
}

// longestExtensionName is the manual's limit on a title or an author, which keeps file names usable everywhere.
const longestExtensionName = 50

// include: "Include" ("version" V "of")? title "by" author
func (r *reader) readInclude(words lexer.Span) *include {
	text := r.text
	request := &include{words: words}
	request.title, request.author, _ = text.Cut(words.Drop(1), "by")
	if match, ok := text.Match(request.title, "version ... of ..."); ok {
		request.title = match[1]
		if request.version, ok = r.readVersion(match[0]); !ok {
			return nil
		}
	}
	for _, part := range [...]struct {
		code string
		name lexer.Span
	}{{problems.ExtTitleTooLong, request.title}, {problems.ExtAuthorTooLong, request.author}} {
		if name, _, _ := text.CutBracketed(part.name); utf8.RuneCountInString(text.String(name)) > longestExtensionName {
			text.Report(part.code, words, "An extension's title and its author's name can each have at most %d characters, "+
				"and '%v' has more.", longestExtensionName, name)
			return nil
		}
	}
	if text.SpanFlags(words)&lexer.QuotedText != 0 {
		text.Report(problems.IncludeExtQuoted, words, "An extension's title and author are written without quotation "+
			"marks, as in 'Include Locksmith by Emily Short'.")
		return nil
	}
	return request
}

func (r *reader) readVersion(words lexer.Span) (source.Version, bool) {
	version, ok := source.ParseVersion(r.text.String(words))
	if !ok {
		r.text.Report(problems.ExtVersionMalformed, words, "'%v' is not a version number. "+
			"Write it like 8, 8.1 or 8.1.2, or with a six-digit date, like 8/160611.", words)
	}
	if r.options.Era.Allows(features.LaterVersions) {
		version = version.OrLater()
	}
	return version, ok
}

// obey finds and reads the extension that a sentence asks for, unless it has been read already.
func (r *reader) obey(request *include) {
	name := r.nameOf(request.title, request.author)
	extension, known := r.extensions[name]
	if !known {
		extension = r.find(request)
		r.extensions[name] = extension
	}
	if request.extension = extension; extension != nil {
		r.outline.Requests = append(r.outline.Requests, Request{request.words, extension})
	}
	if extension == nil || extension.Bundled || extension.Library && r.options.Era.Allows(features.AnyLibraryVersion) {
		return
	}
	version, _ := source.ParseVersion(extension.Version)
	switch {
	case version.Fit(request.version) != source.TooOld:
	case extension.Version == "":
		r.text.Report(problems.ExtNoVersion, request.words, "This asks for a particular version, but the copy of %s in %s "+
			"has no version number.", extension.Title, extension.File.Path)
	default:
		r.text.Report(problems.ExtVersionTooLow, request.words, "This asks for a later version of %s than the one in %s, "+
			"which is version %s.", extension.Title, extension.File.Path, extension.Version)
	}
}

func (r *reader) find(request *include) *Extension {
	text := r.text
	author := text.String(request.author)
	found, err := source.FindExtension(r.options.Nests, text.String(request.title), author, request.version)
	if bare := text.StripArticle(request.title); err == nil && found.File == nil && bare != request.title {
		found, err = source.FindExtension(r.options.Nests, text.String(bare), author, request.version)
	}
	if err != nil {
		text.Report(problems.BogusExtension, request.words, "This extension cannot be read: %v.", err)
		return nil
	}
	if found.File == nil {
		report := text.Report(problems.BogusExtension, request.words, "The extension '%v' by %v is not installed. "+
			"Its file would be '%[2]v/%[1]v.i7x'.%[3]v", request.title, request.author, r.similarExtension(request))
		for _, nest := range r.options.Nests {
			report.Note(lexer.Span{}, "It is not in %s.", nest.Path)
		}
		return nil
	}
	extension := r.newExtension(text.String(request.title), author, found.File)
	extension.Bundled, extension.IncludedAt = found.Bundled, request.words
	r.readExtension(extension)
	return extension
}

// similarExtension guesses at a misspelt title or author, from the extensions that are installed.
func (r *reader) similarExtension(request *include) lexer.Hint {
	title, author := r.text.String(request.title), r.text.String(request.author)
	for _, nest := range r.options.Nests {
		for otherTitle, otherAuthor := range nest.Extensions() {
			switch {
			case strings.EqualFold(title, otherTitle):
				return lexer.Hint{Written: request.author, Meant: otherAuthor}
			case strings.EqualFold(author, otherAuthor) && english.Resembles(title, otherTitle):
				return lexer.Hint{Written: request.title, Meant: otherTitle}
			}
		}
	}
	return lexer.Hint{}
}

func (r *reader) newExtension(title, author string, file *source.File) *Extension {
	extension := &Extension{Title: title, Author: author, File: file}
	extension.Heading = &Heading{Level: File, Extension: extension}
	r.outline.Root.adopt(extension.Heading)
	return extension
}

func (r *reader) readExtension(extension *Extension) {
	text := r.text
	code, _ := CutDocumentation(extension.File)
	errors := text.Log.ErrorCount()
	words := text.LexRange(code)
	if errors != text.Log.ErrorCount() {
		return
	}
	var opening clause
	if !words.Empty() {
		opening = r.openingClause(words)
	}
	if !r.readOpening(extension, opening.words) {
		return
	}
	divider := divider{reader: r, extension: extension, heading: extension.Heading}
	divider.divide(words.From(opening.next))
	if divider.ended.Empty() {
		text.Report(problems.ExtNoEndsHere, extension.Opening, "This extension never ends. Its last sentence, before any "+
			"documentation, should be '%s ends here.'", extension.Title).Note(extension.IncludedAt, "It is included here.")
	}
}

// openingClause lets a name with initials, such as "J. Smith", stand in an extension's first line.
func (r *reader) openingClause(words lexer.Span) clause {
	line := restOfLine(r.text, words)
	opening := r.clause(words)
	for opening.next < line.End && !r.text.HasSuffix(opening.words, "here") {
		opening = r.clause(words.From(opening.next))
		opening.words.Start = words.Start
	}
	return opening
}

// opening: ("Version" V "of")? title ("(" platform ")")? "by" author "begins here"
func (r *reader) readOpening(extension *Extension, words lexer.Span) bool {
	text := r.text
	included := func(report lexer.Report) bool {
		report.Note(extension.IncludedAt, "It is included here.")
		return false
	}
	match, ok := text.Match(words, "... by ... begins/begin here")
	if !ok {
		code := problems.ExtNoBeginsHere
		if text.HasSuffix(words, "begins here") {
			code = problems.ExtMiswordedBeginsHere
		}
		text.Log.Report(code, source.Range{File: extension.File},
			"An extension must open with a sentence like 'Version 1 of Title by Author begins here.'").
			Note(text.Range(extension.IncludedAt), "It is included here.")
		return false
	}
	title, author := match[0], match[1]
	if versioned, ok := text.Match(title, "version ... of ..."); ok {
		title = versioned[1]
		extension.Version = text.String(versioned[0])
		r.readVersion(versioned[0])
	}
	title, platform, qualified := text.CutBracketed(title)
	if extension.Title != "" && r.nameOf(title, author) != foldedName(extension.Title, extension.Author) {
		return included(text.Report(problems.ExtMisidentified, words, "This file should hold %s by %s, but it says that "+
			"it is %v by %v.", extension.Title, extension.Author, title, author))
	}
	extension.Title, extension.Author, extension.Opening = text.String(title), text.String(author), words
	switch errors := text.Log.ErrorCount(); {
	case !qualified || r.suitsPlatform(platform):
	case errors != text.Log.ErrorCount():
		found := text.Log.Problems()
		found[len(found)-1].Note(text.Range(extension.IncludedAt), "The extension is included here.")
	default:
		included(text.Report(problems.ExtInadequateVM, platform, "%v is marked '%v', which rules out the virtual machine "+
			"that this story is being compiled for. Choose another with --target.", title, platform))
	}
	return true
}

// extensionMarker deals with a sentence that is about the extension itself, and reports whether this is one.
func (d *divider) extensionMarker(words lexer.Span) bool {
	text, extension := d.text, d.extension
	if words.Len() == 1 && text.Has(words.Start, lexer.QuotedText) && !d.discussing && extension.Credit == "" {
		if extension.Rubric == "" {
			extension.Rubric = text.Quoted(words.Start)
		} else {
			extension.Credit = text.Quoted(words.Start)
		}
		return true
	}
	if !text.Is(words.Last(), "here") || !text.IsAny(words.Last()-1, "begins", "begin", "ends", "end") {
		return false
	}
	title := words.DropLast(2)
	switch {
	case extension.Library:
	case text.IsAny(title.End, "begins", "begin"):
		text.Report(problems.ExtMultipleBeginsHere, words, "This extension has already begun.").
			Note(extension.IncludedAt, "It is included here.")
	default:
		d.ended = words
		if foldedName(text.String(title), "") != foldedName(extension.Title, "") {
			text.Report(problems.ExtMisidentifiedEnds, words, "This extension began as '%s', so it should finish with "+
				"'%[1]s ends here.'", extension.Title).Note(extension.IncludedAt, "It is included here.")
		}
	}
	return true
}

func (d *divider) reportAfterEnd(words lexer.Span) {
	code := problems.ExtSpuriouslyContinues
	switch {
	case d.text.HasSuffix(words, "ends here"):
		code = problems.ExtMultipleEndsHere
	case d.text.HasSuffix(words, "begins here"):
		code = problems.ExtBeginsAfterEndsHere
	}
	d.text.Report(code, words, "'%v' comes after the end of the extension. Only documentation can follow "+
		"'%v', beneath a line that reads '---- DOCUMENTATION ----'.", words, d.ended).
		Note(d.extension.IncludedAt, "The extension is included here.")
}
