package lsp

import (
	"fmt"
	"path/filepath"
	"strings"

	"nib/english"
	"nib/lexer"
	"nib/model"
	"nib/readings"
	"nib/source"
)

func (a *analysis) hover(params parameters) *hover {
	var paragraphs []string
	var place source.Range
	offset := a.offset(params.Position)
	if extension, line := a.includedAt(offset); extension != nil {
		paragraphs, place = describeExtension(extension), line
	} else if verb, words := a.verbAt(offset); verb != nil && !a.isNameAt(params.Position) {
		paragraphs, place = a.describeVerb(*verb), words
	} else if use, found := a.mentionAt(params.Position); found {
		paragraphs, place = append([]string{a.describe(use)}, a.origin(use.symbol)...), use.place
	}
	if about, cell := a.cellAt(offset); about != "" {
		if paragraphs = append(paragraphs, about); place.File == nil {
			place = cell
		}
	}
	if paragraphs == nil {
		return nil
	}
	shown := &hover{Range: a.textRange(place)}
	shown.Contents.Kind, shown.Contents.Value = "plaintext", strings.Join(paragraphs, "\n\n")
	return shown
}

// isNameAt reports whether the cursor is on a name or a phrase's fixed words, which outrank a verb that is spelt alike.
func (a *analysis) isNameAt(at position) bool {
	use, found := a.mentionAt(at)
	return found && !use.preamble
}

// origin says where a symbol is declared, if it is.
func (a *analysis) origin(meant symbol) []string {
	place, sentence := a.declaration(meant)
	if sentence == nil || place.File == nil {
		return nil
	}
	owner := filepath.Base(place.File.Path)
	if sentence.Extension != nil {
		owner = sentence.Extension.Title
	}
	return []string{fmt.Sprintf("Defined in %s, line %d.", owner, place.Position().Line)}
}

// wordsAt gives the part of a sentence, or the substitution, that an offset is in, and the index of the word there.
func (a *analysis) wordsAt(offset int) (words lexer.Span, at int32, substituted bool) {
	text := a.result.Story.Text
	var search func(span lexer.Span, inText bool)
	search = func(span lexer.Span, inText bool) {
		for index := span.Start; index < span.End; index++ {
			if place := text.Range(lexer.One(index)); offset < place.Start || place.End <= offset {
				continue
			}
			words, at, substituted = span, index, inText
			if text.Has(index, lexer.WithSubstitution) {
				pieces, _ := text.Pieces(index)
				for _, piece := range pieces {
					search(piece.Substitution, true)
				}
			}
		}
	}
	for _, sentence := range a.result.Outline.Sentences {
		if text.Range(sentence.Span).File == a.file {
			search(sentence.Span, false)
			search(sentence.Body, false)
		}
	}
	return words, at, substituted
}

// verbAt finds the longest use of a verb, with its auxiliaries and its preposition, that covers an offset.
func (a *analysis) verbAt(offset int) (*readings.VerbUse, source.Range) {
	const longestVerb = 6
	if a.result.Story == nil {
		return nil, source.Range{}
	}
	text, lexicon := a.result.Story.Text, a.result.Checker.Lexicon
	words, at, substituted := a.wordsAt(offset)
	if verb, _ := lexicon.AdaptiveVerb(words); substituted && verb != nil {
		return &readings.VerbUse{Words: words, Verb: verb, Sense: readings.Sense{VerbSense: verb.Sense}}, text.Range(words)
	}
	for start := max(words.Start, at-longestVerb); start <= at && at > 0; start++ {
		for _, use := range lexicon.VerbsAt(nil, words.From(start)) {
			if use.Words.Contains(at) && (use.Verb != nil || !use.Copular && use.Sense != readings.Sense{}) {
				return &use, text.Range(use.Words)
			}
		}
	}
	if verb := lexicon.Verb(lexer.One(at)); at > 0 && text.Is(at-1, "to") && verb != nil {
		return &readings.VerbUse{Words: lexer.One(at), Verb: verb, Sense: readings.Sense{VerbSense: verb.Sense}}, text.Range(lexer.One(at))
	}
	return nil, source.Range{}
}

func (a *analysis) describeVerb(use readings.VerbUse) []string {
	name := a.result.Story.Text.String(use.Words)
	if use.Verb != nil {
		name = "to " + use.Verb.Name
	}
	meaning := "a verb that is only said"
	switch sense := use.Sense; {
	case sense.Property != nil:
		meaning = "a verb about the " + sense.Property.Name + " property"
	case sense.Relation != nil:
		meaning = "a verb that means the " + when(sense.Reversed, "reversed ") + sense.Relation.Name + " relation"
		if sense.Relation.Left != nil && sense.Relation.Right != nil {
			meaning += ", of " + sense.Relation.Left.PluralString() + " to " + sense.Relation.Right.PluralString()
		}
	}
	if use.Verb == nil {
		return []string{name + ": " + meaning}
	}
	forms := use.Verb.Conjugation
	conjugation := fmt.Sprintf("it %s, they %s, it %s, it %s", forms.Form(english.Present, english.ThirdSingular, false),
		forms.Form(english.Present, english.ThirdPlural, false), forms.Form(english.Past, english.ThirdSingular, false),
		forms.Form(english.Perfect, english.ThirdSingular, false))
	return append([]string{name + ": " + meaning, conjugation}, a.origin(symbol{entity: use.Verb})...)
}

func when(holds bool, text string) string {
	if holds {
		return text
	}
	return ""
}

// cellAt says which column and row an offset is in, which is hard to see in a wide table.
func (a *analysis) cellAt(offset int) (string, source.Range) {
	if a.result.Story == nil {
		return "", source.Range{}
	}
	for _, table := range a.result.Story.Tables {
		for _, column := range table.Columns {
			for row, words := range column.Words {
				if place := a.result.Story.Text.Range(words); place.File == a.file && place.Start <= offset && offset <= place.End {
					return fmt.Sprintf("The %s entry in row %d of the %s: %s", column.Column.Name, row+1, table.Name, column.Kind), place
				}
			}
		}
	}
	return "", source.Range{}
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
	case *model.Verb:
		return "verb"
	case *model.Phrase:
		return "phrase"
	}
	return "value"
}
