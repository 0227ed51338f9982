package lsp

import (
	"nib/lexer"
	"nib/sentences"
	"nib/source"
)

// mentionAt gives the narrowest mention under the cursor.
func (a *analysis) mentionAt(at position) (mention, bool) {
	offset := a.offset(at)
	var best mention
	for _, use := range a.mentionsIn(a.file) {
		narrower := best.place.File == nil || use.place.End-use.place.Start < best.place.End-best.place.Start
		if use.place.Start <= offset && offset <= use.place.End && narrower {
			best = use
		}
	}
	return best, best.place.File != nil
}

// declaration gives the words that name a symbol, and the sentence that declares it. Either may be missing.
func (c *check) declaration(meant symbol) (source.Range, *sentences.Sentence) {
	story := c.result.Story
	var words lexer.Span
	var sentence *sentences.Sentence
	switch {
	case meant.local != nil:
		words = meant.local.Name
	case meant.kind != nil:
		words, sentence = meant.kind.Words, story.Facts(meant.kind).Sentence
	default:
		words, sentence = meant.entity.Declared().Words, meant.entity.Declared().Sentence
	}
	if !words.Empty() && story.Text.Range(words).File != nil {
		return story.Text.Range(words), sentence
	}
	if sentence != nil {
		return story.Text.Range(sentence.Span), sentence
	}
	return source.Range{}, nil
}

func (a *analysis) definition(params parameters) []location {
	offset := a.offset(params.Position)
	if extension, _ := a.includedAt(offset); extension != nil {
		return []location{a.location(source.Range{File: extension.File})}
	}
	use, found := a.mentionAt(params.Position)
	if verb, _ := a.verbAt(offset); verb != nil && verb.Verb != nil && !a.isNameAt(params.Position) {
		use.symbol, found = symbol{entity: verb.Verb}, true
	}
	if found {
		if place, _ := a.declaration(use.symbol); place.File != nil {
			return []location{a.location(place)}
		}
	}
	return []location{}
}

func (a *analysis) references(params parameters) []location {
	places := []location{}
	wanted, found := a.mentionAt(params.Position)
	if !found {
		return places
	}
	declared, _ := a.declaration(wanted.symbol)
	for _, file := range a.filesThatMayMention(wanted.symbol) {
		for _, use := range a.mentionsIn(file) {
			declares := use.preamble || use.place == declared
			if use.symbol == wanted.symbol && !use.continues && (params.Context.IncludeDeclaration || !declares) {
				places = append(places, a.location(use.place))
			}
		}
	}
	return places
}

// filesThatMayMention leaves out the library unless the symbol is its own.
func (a *analysis) filesThatMayMention(meant symbol) []*File {
	files := []*File{a.file}
	if meant.local != nil {
		return files
	}
	_, declaredBy := a.declaration(meant)
	seen := map[*File]bool{a.file: true, nil: true}
	for _, sentence := range a.result.Outline.Sentences {
		file := a.result.Story.Text.Range(sentence.Span).File
		if !seen[file] && (!sentence.InLibrary() || declaredBy == nil || declaredBy.InLibrary()) {
			seen[file] = true
			files = append(files, file)
		}
	}
	return files
}
