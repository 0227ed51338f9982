package lsp

import (
	"fmt"
	"path/filepath"

	"nib/lexer"
	"nib/model"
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
func (a *analysis) declaration(meant symbol) (source.Range, *sentences.Sentence) {
	story := a.result.Story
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
	if use, found := a.mentionAt(params.Position); found {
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

func (a *analysis) hover(params parameters) *hover {
	use, found := a.mentionAt(params.Position)
	if !found {
		return nil
	}
	shown := &hover{Range: a.textRange(use.place)}
	shown.Contents.Kind = "plaintext"
	shown.Contents.Value = a.describe(use)
	if place, sentence := a.declaration(use.symbol); sentence != nil && place.File != nil {
		owner := filepath.Base(place.File.Path)
		if sentence.Extension != nil {
			owner = sentence.Extension.Title
		}
		shown.Contents.Value += fmt.Sprintf("\n\nDefined in %s, line %d.", owner, place.Position().Line)
	}
	return shown
}

func (a *analysis) describe(use mention) string {
	text := a.result.Story.Text
	switch {
	case use.local != nil:
		return text.String(use.local.Name) + ": " + use.local.Kind.String() + " (local)"
	case use.kind.IsObject() && use.kind.Parent.IsObject():
		return use.kind.Name + ": a kind of " + use.kind.Parent.Name
	case use.kind != nil:
		return use.kind.Name + ": a kind of value"
	}
	phrase, isPhrase := use.entity.(*model.Phrase)
	switch {
	case !isPhrase:
		return use.entity.Declared().Name + ": " + sortOf(use.entity)
	case phrase.Sort == model.ValuePhrase && use.value != nil:
		return phrase.Name + "\n\nHere it gives: " + use.value.String()
	}
	return phrase.Name
}

func sortOf(entity model.Entity) string {
	switch named := entity.(type) {
	case *model.Instance:
		return named.Kind.String()
	case *model.Variable:
		if named.Constant {
			return named.Kind.String() + " (constant)"
		}
		return named.Kind.String() + " that varies"
	case *model.Property:
		if named.EitherOr {
			return "either/or property"
		}
		return named.Kind.String() + " property"
	case *model.Column:
		return "table column of " + named.Kind.PluralString()
	case *model.Rule:
		if named.Rulebook != nil {
			return "rule in the " + named.Rulebook.Name + " rules"
		}
		return "rule"
	case *model.Rulebook:
		return fmt.Sprintf("rulebook of %d", len(named.Rules))
	case *model.Table:
		return fmt.Sprintf("table of %d rows", named.Rows)
	case *model.Relation:
		return "relation of " + named.Left.PluralString() + " to " + named.Right.PluralString()
	case *model.Action:
		return "action"
	case *model.NamedAction:
		return "kind of action"
	case *model.Activity:
		return "activity"
	case *model.Adjective:
		return "adjective"
	}
	return "value"
}
