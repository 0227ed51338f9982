package lsp

import (
	"strings"
	"unicode"

	"nib/kinds"
	"nib/model"
)

// candidate is a name or a phrase that can be completed.
type candidate struct {
	label, detail string
}

func appendNames[E model.Entity](list []candidate, entities []E, suffix string) []candidate {
	for _, entity := range entities {
		if name := entity.Declared().Name; name != "" {
			// Copies, so that the list does not keep the whole source text alive.
			list = append(list, candidate{strings.Clone(name) + suffix, strings.Clone(sortOf(entity))})
		}
	}
	return list
}

func candidates(story *model.Story) []candidate {
	list := appendNames(nil, story.Instances, "")
	list = appendNames(list, story.Variables, "")
	list = appendNames(list, story.Adjectives, "")
	list = appendNames(list, story.Properties, "")
	list = appendNames(list, story.Actions, "")
	list = appendNames(list, story.Activities, "")
	list = appendNames(list, story.Tables, "")
	list = appendNames(list, story.Columns, " entry")
	list = appendNames(list, story.Relations, " relation")
	list = appendNames(list, story.Rules, "")
	list = appendNames(list, story.Rulebooks, " rules")
	for _, kind := range story.Kinds.All {
		if kind.Is(kinds.Base) {
			list = append(list, candidate{strings.Clone(kind.Name), "kind"})
		}
	}
	for _, phrase := range story.Phrases {
		if len(phrase.Wording) > 0 && phrase.Wording[0].Token == nil {
			list = append(list, candidate{wording(story, phrase), "phrase"})
		}
	}
	return list
}

// wording spells a phrase with the first of each word's alternatives, and its tokens' kinds in brackets.
func wording(story *model.Story, phrase *model.Phrase) string {
	var parts []string
	for _, part := range phrase.Wording {
		switch {
		case part.Token != nil && part.Token.Sort == model.ValueToken:
			parts = append(parts, "("+part.Token.Kind.String()+")")
		case part.Token != nil:
			parts = append(parts, "("+story.Text.String(part.Token.Name)+")")
		case !part.Optional && len(part.Words) > 0:
			parts = append(parts, story.Text.Spelling(part.Words[0]))
		}
	}
	return strings.Clone(strings.Join(parts, " "))
}

// completion offers whatever the last few words typed are the beginning of, those that match most first.
func (a *analysis) completion(params parameters) completionList {
	const mostItems, longestName = 200, 80
	if titles, isInclude := a.titleCompletions(params.Position); isInclude {
		return completionList{IsIncomplete: true, Items: titles}
	}
	before := a.lineBefore(params.Position)
	list := completionList{IsIncomplete: true, Items: []completionItem{}}
	offered := map[string]bool{}
	previous := ' '
	for start, letter := range before {
		beginsWord := !isWordLetter(previous) && isWordLetter(letter)
		previous = letter
		if !beginsWord || len(before)-start > longestName {
			continue
		}
		typed := before[start:]
		replaced := textRange{position{params.Position.Line, utf16Length(before[:start])}, params.Position}
		for _, name := range a.story.names {
			matches := len(name.label) > len(typed) && strings.EqualFold(name.label[:len(typed)], typed)
			if matches && !offered[name.label] && len(list.Items) < mostItems {
				offered[name.label] = true
				list.Items = append(list.Items, completionItem{name.label, name.detail, textEdit{replaced, name.label}})
			}
		}
	}
	return list
}

func isWordLetter(letter rune) bool {
	return unicode.IsLetter(letter) || unicode.IsDigit(letter) || letter == '-' || letter == '\''
}
