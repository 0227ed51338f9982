package lsp

import (
	"strings"

	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/sentences"
	"nib/source"
)

// outline gives the document's headings, as a tree.
func (a *analysis) outline(parameters) []documentSymbol {
	if a.result.Outline == nil {
		return []documentSymbol{}
	}
	return a.headings(a.result.Outline.Root, len(a.file.Content))
}

// headings gives the symbols beneath a heading, whose text runs to the given offset.
func (a *analysis) headings(parent *sentences.Heading, end int) []documentSymbol {
	text := a.result.Outline.Text
	symbols := []documentSymbol{}
	for index, heading := range parent.Children {
		place := a.placeOf(heading)
		if place.File != a.file {
			symbols = append(symbols, a.headings(heading, end)...)
			continue
		}
		whole := source.Range{File: a.file, Start: place.Start, End: end}
		for _, later := range parent.Children[index+1:] {
			if next := a.placeOf(later); next.File == a.file {
				whole.End = next.Start - 1
				break
			}
		}
		whole.End = max(whole.End, place.End)
		symbols = append(symbols, documentSymbol{
			Name: text.String(heading.Span), Kind: namespaceSymbol, Children: a.headings(heading, whole.End),
			Range: a.textRange(whole), SelectionRange: a.textRange(place),
		})
	}
	return symbols
}

func (a *analysis) placeOf(heading *sentences.Heading) source.Range {
	if heading.Span.Empty() {
		return source.Range{}
	}
	return a.result.Outline.Text.Range(heading.Span)
}

// folds gives what is under each heading, and each definition or table that takes several lines.
func (a *analysis) folds(params parameters) []foldingRange {
	folds, lines := []foldingRange{}, a.linesOf(a.file)
	add := func(place textRange, kind string) {
		last := min(place.End.Line, len(lines)-1)
		for last > place.Start.Line && strings.TrimSpace(lines[last]) == "" {
			last--
		}
		if last > place.Start.Line {
			folds = append(folds, foldingRange{place.Start.Line, last, kind})
		}
	}
	var addHeadings func([]documentSymbol)
	addHeadings = func(headings []documentSymbol) {
		for _, heading := range headings {
			add(heading.Range, "region")
			addHeadings(heading.Children)
		}
	}
	addHeadings(a.outline(params))
	if a.result.Outline == nil {
		return folds
	}
	text := a.result.Outline.Text
	for _, sentence := range a.result.Outline.Sentences {
		place, rest := text.Range(sentence.Span), sentence.Body
		if table := sentence.Table; table != nil && len(table.Rows) > 0 {
			for _, cell := range table.Rows[len(table.Rows)-1] {
				rest = cell
			}
		}
		if place.File == a.file && !rest.Empty() {
			place.End = text.Range(lexer.One(rest.Last())).End
			add(a.textRange(place), "")
		}
	}
	return folds
}

// symbols lists what the authors have named, and their headings, if it has every word of a query.
func (c *check) symbols(query string, found []workspaceSymbol) []workspaceSymbol {
	const mostSymbols = 1000
	story, words := c.result.Story, strings.Fields(strings.ToLower(query))
	if story == nil {
		return found
	}
	add := func(name string, kind symbolKind, detail string, place source.Range) {
		if name == "" || place.File == nil || place.File.IsBuiltIn() || len(found) == mostSymbols {
			return
		}
		for _, word := range words {
			if !strings.Contains(strings.ToLower(name), word) {
				return
			}
		}
		found = append(found, workspaceSymbol{name, kind, c.location(place), detail})
	}
	for _, kind := range story.Kinds.All {
		if kind.Is(kinds.Base) {
			place, _ := c.declaration(symbol{kind: kind})
			add(kind.Name, classSymbol, "kind", place)
		}
	}
	for _, entity := range namedEntities(story) {
		// What a declaration brings with it, such as an action's rulebooks, would only repeat it.
		if book, isBook := entity.(*model.Rulebook); !isBook || book.Action == nil && book.Activity == nil && book.Scene == nil {
			place, _ := c.declaration(symbol{entity: entity})
			add(entity.Declared().Name, symbolKindOf(entity), sortOf(entity), place)
		}
	}
	var addHeadings func(*sentences.Heading)
	addHeadings = func(heading *sentences.Heading) {
		add(story.Text.String(heading.Span), namespaceSymbol, "heading", story.Text.Range(heading.Span))
		for _, child := range heading.Children {
			addHeadings(child)
		}
	}
	addHeadings(story.Outline.Root)
	return found
}

func appendEntities[E model.Entity](list []model.Entity, entities []E) []model.Entity {
	for _, entity := range entities {
		list = append(list, entity)
	}
	return list
}

func namedEntities(story *model.Story) []model.Entity {
	list := appendEntities(nil, story.Instances)
	list = appendEntities(list, story.Variables)
	list = appendEntities(list, story.Properties)
	list = appendEntities(list, story.Adjectives)
	list = appendEntities(list, story.Actions)
	list = appendEntities(list, story.NamedActions)
	list = appendEntities(list, story.Activities)
	list = appendEntities(list, story.Tables)
	list = appendEntities(list, story.Relations)
	list = appendEntities(list, story.Verbs)
	list = appendEntities(list, story.Rules)
	list = appendEntities(list, story.Rulebooks)
	return appendEntities(list, story.Phrases)
}

func symbolKindOf(entity model.Entity) symbolKind {
	switch colourOf(symbol{entity: entity}) {
	case variableColour:
		return variableSymbol
	case propertyColour:
		return propertySymbol
	case phraseColour:
		return functionSymbol
	case ruleColour:
		return eventSymbol
	}
	return objectSymbol
}
