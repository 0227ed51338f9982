package dialects

import (
	"fmt"
	"slices"
	"strings"

	"nib/features"
	"nib/lexer"
	"nib/sentences"
)

func (s *Survey) readTable(table *sentences.Table) {
	s.readUserStyles(table)
	for column := range table.Columns {
		s.readKindEntries(table, column)
	}
}

// readKindEntries blanks the names of kinds among a column's values. They once stood for a blank anywhere.
func (s *Survey) readKindEntries(table *sentences.Table, column int) {
	var named []lexer.Span
	hasValue := false
	for _, row := range table.Rows {
		switch {
		case column >= len(row) || s.text.Says(row[column], "--"):
		case s.text.Says(row[column], "nowhere") && !s.declares("nowhere", asSubject|asNoun|asValue):
			s.replace(features.NowhereInTable, row[column], "nothing")
			hasValue = true
		case s.text.Matches(row[column], "a/an/some table-name/rule/number/text/object/thing/room/person/time"),
			s.text.Matches(row[column], "a table/truth name/state"):
			named = append(named, row[column])
		default:
			hasValue = true
		}
	}
	// In a column that is otherwise blank, the first still gives the kind.
	if len(named) > 0 && !hasValue && table.Relationship == sentences.NewTable {
		named = named[1:]
	}
	for _, cell := range named {
		s.replace(features.KindAmongValues, cell, "--")
	}
}

// styleWords are the headings and entries of the Table of User Styles that Glulx Text Effects has since changed.
const styleWords = `obliquity = italic
no-obliquity = false
italic-obliquity = true
first-line indentation = first line indentation
boldness = font weight
fixed-width-font = true
proportional-font = false
glulx color = color`

// readUserStyles puts an author's rows of the Table of User Styles in the terms of the bundled Glulx Text Effects.
func (s *Survey) readUserStyles(table *sentences.Table) {
	if table.Relationship != sentences.Continued || !s.text.Says(table.Name, "user styles") ||
		!slices.ContainsFunc(s.Outline.Extensions, func(included *sentences.Extension) bool {
			return included.Bundled && included.Title == "Glulx Text Effects"
		}) {
		return
	}
	today := s.colours()
	for line := range strings.SplitSeq(styleWords, "\n") {
		old, wording, _ := strings.Cut(line, " = ")
		today[old] = wording
	}
	for _, cell := range slices.Concat(table.Columns, slices.Concat(table.Rows...)) {
		if wording, changed := today[s.text.FoldedString(cell)]; changed {
			s.replace(features.OldUserStyles, cell, wording)
		}
	}
}

// colours gives each name in the Table of Common Color Values as a quoted colour, in the style of the web.
func (s *Survey) colours() map[string]string {
	colours := map[string]string{}
	for _, sentence := range s.Outline.Sentences {
		if sentence.Table == nil || !s.text.Says(sentence.Table.Name, "common color values") {
			continue
		}
		for _, row := range sentence.Table.Rows {
			if len(row) < 2 || !s.text.Has(row[1].Start, lexer.Number) {
				continue
			}
			number, _ := s.text.Integer(row[1].Start)
			colours[s.text.FoldedString(row[0])] = fmt.Sprintf(`"#%06X"`, number)
		}
	}
	return colours
}
