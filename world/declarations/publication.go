package declarations

import (
	"strings"

	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/sentences"
	"nib/world"
)

// title: text ("by" author)? ("(in" language ")")?
func (r *Reader) readTitle(sentence *sentences.Sentence) {
	span := sentence.Span
	if before, remark, found := r.text.CutBracketed(span); found && r.text.Matches(remark, "in ...") {
		span = before
		r.story.Publication.Language = r.text.String(remark.Drop(1))
		if !r.text.Says(remark, "in english") {
			r.text.Report(problems.LanguageUnsupported, remark, "nib's library speaks only English and cannot use a language "+
				"bundle, so it cannot make a story that is played %v.", remark)
		}
	}
	author, hasAuthor := r.text.CutPrefix(span.Drop(1), "by")
	if hasAuthor == author.Empty() {
		r.text.Report(problems.BadTitleSentence, sentence.Span, `The title should stand alone or be followed by its author: "Title" by Name.`)
		return
	}
	if hasAuthor && !r.isQuoted(author) {
		r.checkInitial(author)
		author = r.text.LexString(`"`+strings.ReplaceAll(r.text.String(author), `"`, "'")+`"`, author)
	}
	r.world.Later(world.Completed, sentence, func() {
		r.setBibliographic("story title", span.Take(1), sentence)
		r.setBibliographic("story author", author, sentence)
	})
}

// checkInitial reports the "A." of "by A. Writer", whose full stop ends the sentence.
func (r *Reader) checkInitial(author lexer.Span) {
	stop := author.End
	if len(r.text.Raw(author.Last())) == 1 && r.text.Is(stop, ".") && stop+1 < r.text.Len() && r.text.Gap(stop+1) < lexer.LineGap &&
		r.text.Capitalised(stop+1) && r.text.Gap(stop+2) >= lexer.LineGap {
		r.text.Report(problems.BadTitleSentence, author, "The full stop after '%v' ends the sentence. Put the author's whole name "+
			"in quotation marks.", author)
		r.text.Mark(r.text.Word(stop+1), lexer.Doubtful)
	}
}

func (r *Reader) setBibliographic(name string, quoted lexer.Span, sentence *sentences.Sentence) {
	variable, found := readings.Find[*model.Variable](r.lexicon, r.text.LexString(name, lexer.Span{}))
	if found && !quoted.Empty() {
		variable.Initial = r.checker.Constant(&model.Scope{Sentence: sentence}, quoted, r.kinds.Text)
		// In a title, an apostrophe is never a quotation mark.
		if text, isText := variable.Initial.(*model.Text); isText && text.Plain != "" {
			text.Plain = r.text.Quoted(quoted.Start)
		}
	}
}

// episode: ("this" | "the") "story"? "is episode" number "of" text
func (r *Reader) claimEpisode(c clause) bool {
	if !r.text.Matches(c.subject, "this/the story?") {
		return false
	}
	parts, found := r.text.Match(c.object, "episode ### of <text>")
	number, valid := r.integer(parts[0])
	if !found || !valid {
		r.text.Report(problems.BadEpisode, c.Span, `Give a number and a quoted title, as in: This is episode 2 of "The Series".`)
		return true
	}
	r.story.Publication.Episode = number
	r.story.Publication.Series = r.text.Quoted(parts[1].Start)
	return true
}

// release: "release along with" items
func (r *Reader) claimRelease(sentence *sentences.Sentence) bool {
	items, found := r.text.CutPrefix(sentence.Span, "release along with")
	if !found {
		return false
	}
	for _, item := range r.text.Split(items, lexer.Commas|lexer.And) {
		request := model.ReleaseRequest{Sentence: sentence}
		item, request.Public = r.text.CutPrefix(r.text.StripArticle(item), "public")
		item, request.Private = r.text.CutPrefix(item, "private")
		known := r.readReleaseItem(&request, item)
		linkable := request.Item == model.Solution || request.Item == model.SourceText || request.Item == model.LibraryCard
		switch {
		case (request.Public || request.Private) && (!known || !linkable):
			r.text.Report(problems.NoSuchPublicRelease, sentence.Span,
				"Only the solution, the source text and the library card can be public or private.")
		case !known:
			r.text.Report(problems.ReleaseAlong, sentence.Span,
				"I do not know how to release '%v'. I can add cover art, a website, the source text or a file, for example.", item)
		case request.Item == model.ExistingStoryFile && !r.story.Settings.Release:
			r.text.Report(problems.UnreleasedRelease, sentence.Span,
				"A project that wraps an existing story file can only be released.")
		default:
			r.story.Publication.Release = append(r.story.Publication.Release, request)
		}
	}
	return true
}

func (r *Reader) readReleaseItem(request *model.ReleaseRequest, span lexer.Span) bool {
	name, description, folder := &request.Name, &request.Description, &request.Folder
	for _, form := range []struct {
		item    model.ReleaseItem
		pattern lexer.Pattern
		texts   []*string
	}{
		{model.CoverArt, "cover art", nil},
		{model.CoverArt, "cover art ( <text> )", []*string{description}},
		{model.ExistingStoryFile, "existing story file", nil},
		{model.ExistingStoryFile, "existing story file called <text>", []*string{name}},
		{model.AuxiliaryFile, "file of <text> called <text>", []*string{description, name}},
		{model.AuxiliaryFile, "file <text> in <text>", []*string{name, folder}},
		{model.AuxiliaryFile, "file <text>", []*string{name}},
		{model.StyleSheet, "style sheet <text>", []*string{name}},
		{model.Script, "javascript <text>", []*string{name}},
		{model.Booklet, "introductory booklet", nil},
		{model.Postcard, "introductory postcard", nil},
		{model.Website, "website", nil},
		{model.Website, "<text> website", []*string{name}},
		{model.Interpreter, "interpreter", nil},
		{model.Interpreter, "<text> interpreter", []*string{name}},
		{model.Solution, "solution", nil},
		{model.SourceText, "source text", nil},
		{model.LibraryCard, "library card", nil},
		{model.SeparateFigures, "separate figures", nil},
		{model.SeparateSounds, "separate sounds", nil},
	} {
		if parts, found := r.text.Match(span, form.pattern); found {
			request.Item = form.item
			for index, field := range form.texts {
				*field = r.text.Quoted(parts[index].Start)
			}
			return true
		}
	}
	return false
}
