package migrate

import (
	"fmt"
	"slices"
	"strings"

	"nib/dialects"
	"nib/lexer"
	"nib/model"
	"nib/sentences"
	"nib/source"
)

// spellOutKinds puts a sentence for each cell in place of "Some kinds of K are defined by" a table.
func (m *migration) spellOutKinds(sentence *sentences.Sentence) {
	parts, found := m.text.Match(sentence.Span, "some/the? kinds of ... are defined by ...")
	if !found || m.compiled().Failed() {
		return
	}
	table, pieces := m.tableNamed(m.text.StripThe(parts[1]))
	if table == nil {
		m.leave(m.text.Range(sentence.Span), "cannot define kinds by a table. Write 'A ... is a kind of ...' for each row.")
		return
	}
	story, parent := m.compiled().Story, m.written(parts[0])
	var lines []string
	for _, property := range story.Properties {
		if property.Sentence != nil && m.compiled().overlaps(property.Sentence.Span, m.text.Range(sentence.Span)) {
			lines = append(lines, fmt.Sprintf("Every %s has %s called %s.", parent, withArticle("a", property.Kind.String()), property.Name))
		}
	}
	for row, name := range table.Columns[0].Words {
		kind := story.Text.String(story.Text.StripArticle(name))
		line := fmt.Sprintf("%s is a kind of %s.", withArticle("A", kind), parent)
		for _, column := range table.Columns[1:] {
			if row < len(column.Cells) && column.Cells[row] != nil {
				line += " " + usually(story, kind, column.Column.Name, story.Text.String(column.Words[row]))
			}
		}
		lines = append(lines, line)
	}
	where := m.whole(sentence)
	m.edit(where.Start, where.End, "\n"+strings.Join(lines, "\n")+"\n")
	for _, piece := range pieces {
		m.replace(piece.Span.Union(slices.MaxFunc(slices.Concat(piece.Table.Columns, slices.Concat(piece.Table.Rows...)),
			func(a, b lexer.Span) int { return int(a.End - b.End) })), "")
	}
}

// tableNamed gives a compiled table with the sentences that begin and continue it, if all those are in this file.
func (m *migration) tableNamed(name lexer.Span) (table *model.Table, pieces []*sentences.Sentence) {
	for _, sentence := range m.Authored() {
		if title, _, _ := m.text.CutBracketed(sentence.Span); sentence.Table != nil && m.text.Equal(title, name) {
			if !slices.Contains(m.own, sentence) {
				return nil, nil
			}
			pieces = append(pieces, sentence)
		}
	}
	for _, table := range m.compiled().Story.Tables {
		if len(pieces) > 0 && table.Sentence != nil && m.compiled().overlaps(table.Sentence.Span, m.text.Range(pieces[0].Span)) {
			return table, pieces
		}
	}
	return nil, nil
}

// usually words a cell of a table that defines kinds.
func usually(story *model.Story, kind, column, cell string) string {
	if !slices.ContainsFunc(story.Properties, func(each *model.Property) bool { return each.EitherOr && strings.EqualFold(each.Name, column) }) {
		return fmt.Sprintf("The %s of %s is usually %s.", column, withArticle("a", kind), cell)
	}
	if strings.EqualFold(cell, "false") {
		column = "not " + column
	}
	return fmt.Sprintf("%s is usually %s.", withArticle("A", kind), column)
}

func withArticle(article, name string) string {
	if strings.ContainsAny(name[:1], "aeiouAEIOU") {
		article += "n"
	}
	return article + " " + name
}

// markNames puts "the" before each entry such as "Waiting Room", which Inform would take for an action.
func (m *migration) markNames(table *sentences.Table) {
	for _, cell := range slices.Concat(table.Rows...) {
		if cell.Empty() || !strings.HasSuffix(m.text.Folded(cell.Start), "ing") || m.compiled().Failed() {
			continue
		}
		isAction := slices.ContainsFunc(m.compiled().Story.Actions, func(action *model.Action) bool {
			return m.text.HasPrefix(cell, action.Name)
		})
		if isAction && m.compiled().isNameInTable(m.text.Range(cell)) {
			m.replace(cell, "the "+m.written(cell))
		}
	}
}

// moveKindToHeading takes the name of a kind from the top of a column that a continuation fills, and leaves a blank.
func (m *migration) moveKindToHeading(cell source.Range) {
	sentence := m.sentenceAt(cell)
	if sentence == nil || sentence.Table == nil {
		return
	}
	for _, row := range sentence.Table.Rows {
		column := slices.IndexFunc(row, func(words lexer.Span) bool { return m.text.Range(words).Start == cell.Start })
		if column < 0 || column >= len(sentence.Table.Columns) ||
			slices.ContainsFunc(m.edits, func(edit dialects.Edit) bool { return edit.Where.Start == cell.Start }) {
			continue
		}
		if heading := sentence.Table.Columns[column]; !m.text.Is(heading.Last(), ")") {
			m.replace(heading, m.written(heading)+" ("+m.written(row[column])+")")
		}
		m.replace(row[column], "--")
	}
}
