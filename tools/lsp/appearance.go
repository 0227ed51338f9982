package lsp

import (
	"strings"

	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/sentences"
	"nib/source"
)

// canvas has the colour of each byte of a file, plus one, or 0 for none.
type canvas []uint8

func (c canvas) paint(start, end int, shade colour) {
	for offset := start; offset < min(end, len(c)); offset++ {
		c[offset] = uint8(shade) + 1
	}
}

// colours paints the words, then the headings, then the names, each over the last.
func (a *analysis) colours(parameters) semanticTokens {
	painted := make(canvas, len(a.file.Content))
	a.paintWords(painted)
	if outline := a.result.Outline; outline != nil {
		a.paintHeadings(painted, outline.Root)
	}
	for _, use := range a.mentionsIn(a.file) {
		if !use.preamble {
			painted.paint(use.place.Start, use.place.End, colourOf(use.symbol))
		}
	}
	return a.encode(painted)
}

// paintWords lexes the file afresh, since the story's own words are in no one order.
func (a *analysis) paintWords(painted canvas) {
	code := source.Range{File: a.file, End: len(a.file.Content)}
	if a.isExtension() {
		code, _ = sentences.CutDocumentation(a.file)
	}
	text, covered := lexer.NewText(&problems.Log{}), 0
	words := text.LexRange(code)
	for index := words.Start; index < words.End; index++ {
		place := text.Range(lexer.One(index))
		a.paintComments(painted, covered, place.Start)
		covered = place.End
		switch {
		case text.Has(index, lexer.QuotedText):
			painted.paint(place.Start, place.End, textColour)
		case text.Has(index, lexer.Inform6):
			painted.paint(place.Start, place.End, inform6Colour)
		case text.Has(index, lexer.Number):
			painted.paint(place.Start, place.End, numberColour)
		}
	}
	a.paintComments(painted, covered, code.End)
}

// paintComments colours whatever the lexer passed over between two words.
func (a *analysis) paintComments(painted canvas, start, end int) {
	gap := a.file.Content[start:end]
	if first := strings.IndexByte(gap, '['); first >= 0 {
		painted.paint(start+first, start+len(strings.TrimRight(gap, " \t\n")), commentColour)
	}
}

func (a *analysis) paintHeadings(painted canvas, heading *sentences.Heading) {
	if place := a.placeOf(heading); place.File == a.file {
		painted.paint(place.Start, place.End, headingColour)
	}
	for _, child := range heading.Children {
		a.paintHeadings(painted, child)
	}
}

func colourOf(meant symbol) colour {
	switch meant.entity.(type) {
	case nil:
		if meant.local != nil {
			return localColour
		}
		return kindColour
	case *model.Variable:
		return variableColour
	case *model.Property, *model.Adjective, *model.Column:
		return propertyColour
	case *model.Phrase:
		return phraseColour
	case *model.Rule, *model.Rulebook, *model.Activity, *model.Action, *model.NamedAction:
		return ruleColour
	}
	return instanceColour
}

// encode gives each run of one colour within a line, relative to the run before.
func (a *analysis) encode(painted canvas) semanticTokens {
	tokens := semanticTokens{Data: []int{}}
	var last position
	for start := 0; start < len(painted); {
		end := start
		for end < len(painted) && painted[end] == painted[start] && a.file.Content[end] != '\n' {
			end++
		}
		if end > start && painted[start] != 0 {
			run := a.textRange(source.Range{File: a.file, Start: start, End: end})
			if run.Start.Line != last.Line {
				last.Character = 0
			}
			tokens.Data = append(tokens.Data, run.Start.Line-last.Line, run.Start.Character-last.Character,
				run.End.Character-run.Start.Character, int(painted[start])-1, 0)
			last = run.Start
		}
		start = max(end, start+1)
	}
	return tokens
}
