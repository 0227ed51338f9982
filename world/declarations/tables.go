package declarations

import (
	"slices"

	"nib/english"
	"nib/features"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/sentences"
	"nib/world"
)

const (
	mostColumns = 99
	mostCells   = 4_000_000
	// mostColumnNames is how many ids the run-time has for columns, which share a word with some flags.
	mostColumnNames = 3996
)

// A table is a model.Table with what is needed to finish it.
type table struct {
	*model.Table
	// written counts the rows that the source spells out.
	written int
	// headings has each column's heading, and kindWords the kinds given in brackets there.
	headings  []lexer.Span
	kindWords map[*model.TableColumn]lexer.Span
	// defines is the kind whose instances, or else subkinds, the first column names.
	defines      *kinds.Kind
	definesKinds bool
	// pieces is the original and its continuations.
	pieces, amendments []*sentences.Sentence
	// scope is that of the latest cell, which the next can usually share.
	scope *model.Scope
}

// A tableName is a table's number or its name; the other is empty.
type tableName struct {
	number, name lexer.Key
}

func (r *Reader) findTable(name lexer.Span) *model.Table {
	found, _ := readings.Find[*model.Table](r.lexicon, name)
	return found
}

func (r *Reader) tableNames(written *sentences.Table) []tableName {
	var names []tableName
	if !written.Name.Empty() {
		names = append(names, tableName{name: r.text.Key(written.Name)})
	}
	if !written.Number.Empty() {
		names = append(names, tableName{number: r.text.Key(written.Number)})
	}
	return names
}

func (r *Reader) readTable(sentence *sentences.Sentence) {
	written := sentence.Table
	var earlier *table
	// A table with both a number and a name is the same as another only if its name is.
	if names := r.tableNames(written); len(names) > 0 {
		earlier = r.tablesByName[names[0]]
	}
	switch {
	case !r.checkTableShape(sentence):
	case written.Relationship == sentences.NewTable && earlier != nil:
		report := r.text.Report(problems.TableNameDuplicate, sentence.Span,
			"There is already a table with this name. To add rows to it, write '(continued)' after the name.")
		noteEarlier(report, earlier.Sentence)
	case written.Relationship == sentences.NewTable:
		r.appendRows(r.newTable(sentence), sentence)
	case earlier == nil:
		r.text.Report(problems.TableNotContinuation, sentence.Span, "There is no earlier table with this name.%v", r.lexicon.Guess(written.Name))
	case written.Relationship == sentences.Amended:
		earlier.amendments = append(earlier.amendments, sentence)
	case written.Relationship == sentences.Replaced:
		r.checkReplacement(earlier, sentence)
		*earlier = table{Table: earlier.Table, headings: earlier.headings, kindWords: earlier.kindWords}
		for _, column := range earlier.Columns {
			column.Words = nil
		}
		fallthrough
	default:
		r.appendRows(earlier, sentence)
	}
}

// checkReplacement sees that a replacement keeps every column, since rules written for the original may use any.
func (r *Reader) checkReplacement(original *table, sentence *sentences.Sentence) {
	for _, column := range original.Columns {
		kept := slices.ContainsFunc(sentence.Table.Columns, func(heading lexer.Span) bool {
			name, _, _ := r.text.CutBracketed(heading)
			return r.text.Equal(r.text.StripArticle(name), column.Column.Words)
		})
		if !kept && !r.story.Allows(features.PartialTableReplacement) && !original.Sentence.InLibrary() {
			report := r.text.Report(problems.TableReplacementMissesCols, sentence.Span, "A replacement must have every column of "+
				"the table that it replaces, but this lacks '%s'. Add it, if need be with blank entries.", column.Column.Name)
			noteEarlier(report, original.Sentence)
			return
		}
	}
}

func (r *Reader) checkTableShape(sentence *sentences.Sentence) bool {
	written := sentence.Table
	for _, heading := range written.Columns {
		switch name, _, _ := r.text.CutBracketed(heading); {
		case name.Empty():
			r.text.Report(problems.TableColumnBracketed, heading,
				"A column's heading cannot be only '%v'. To give a column's kind, put one space between its name and "+
					"the bracket.", heading)
			return false
		case name.Len() == 1 && r.text.Has(name.Start, lexer.Number|lexer.QuotedText):
			r.text.Report(problems.TableColumnAlready, heading,
				"%v is a value, so it cannot name a column. The first line under a table's title gives the columns' names.", name)
			return false
		case name.Len() == 1 && r.text.Has(name.Start, lexer.Article):
			r.text.Report(problems.TableColumnArticle, heading, "A column cannot be called '%v', which is only an article.", name)
			return false
		}
	}
	for _, row := range written.Rows {
		if len(row) > len(written.Columns) {
			r.text.Report(problems.TableRowFull, row[len(written.Columns)],
				"This row has %d entries, but the table has only %d columns.", len(row), len(written.Columns))
			return false
		}
	}
	switch {
	case written.Name.Len() > longestName-4:
		r.text.Report(problems.TableNameTooLong, sentence.Span, "This is too long to be the name of a table.")
	case len(written.Columns) > mostColumns:
		r.text.Report(problems.TableTooManyColumns, sentence.Span, "A table can have at most %d columns.", mostColumns)
	case len(written.Rows) == 0 && written.BlankRows.Empty() && written.BlankRowsForEach.Empty():
		r.text.Report(problems.TableWithoutRows, sentence.Span,
			"This table has no rows. If it should start empty, add 'with 1 blank row'.")
	default:
		return true
	}
	return false
}

func (r *Reader) newTable(sentence *sentences.Sentence) *table {
	written := sentence.Table
	created := &table{
		Table:     model.Add(&r.story.Tables, &model.Table{Declaration: r.declaration(sentence.Span, sentence)}),
		kindWords: map[*model.TableColumn]lexer.Span{},
	}
	r.tables = append(r.tables, created)
	for _, name := range r.tableNames(written) {
		r.tablesByName[name] = created
	}
	r.lexicon.Declare(created.Table)
	if !written.Number.Empty() {
		r.lexicon.DeclareAs(slices.Concat(r.text.InternAll("table"), r.text.Words(written.Number)), created.Table)
	}
	if !written.Name.Empty() {
		r.lexicon.DeclareAs(slices.Concat(r.text.InternAll("table of"), r.text.Words(written.Name)), created.Table)
	}
	// "Table of Tides - Spring" answers to each half of its title as well.
	if before, after, halved := r.text.Cut(written.Name, "-"); halved && written.Number.Empty() && !before.Empty() && !after.Empty() {
		for _, half := range []lexer.Span{before, after} {
			r.lexicon.DeclareAs(slices.Concat(r.text.InternAll("table of"), r.text.Words(half)), created.Table)
		}
	}
	r.world.Later(world.Naming, sentence, func() {
		if kind := r.lexicon.BaseKind(written.Name); kind.IsObject() && kind != r.kinds.Object && sentence.Extension == nil {
			r.text.Report(problems.TableCoincidesWithKind, sentence.Span,
				"'%v' is the name of a kind, so '%v' could be taken for a description. Choose "+
					"another name.", written.Name, sentence.Span)
		}
	})
	if _, isNumber := english.ParseCardinal(r.text.FoldedString(written.Name)); isNumber {
		r.text.Report(problems.TableNameAmbiguous, sentence.Span,
			"'%v' is a number, so it cannot be the name of a table.", written.Name)
	}
	return created
}

// appendRows adds the rows of a table, or of its continuation, whose columns may be fewer and in another order.
func (r *Reader) appendRows(whole *table, sentence *sentences.Sentence) {
	written := sentence.Table
	whole.pieces = append(whole.pieces, sentence)
	var seen []*model.TableColumn
	for index, heading := range written.Columns {
		column := r.columnFor(whole, heading, sentence)
		if column == nil {
			continue
		}
		if slices.Contains(seen, column) {
			r.text.Report(problems.DuplicateColumnName, sentence.Span, "This table has two columns called '%s'.", column.Column.Name)
			continue
		}
		seen = append(seen, column)
		column.Words = append(column.Words, make([]lexer.Span, whole.written-len(column.Words))...)
		column.Words = slices.Grow(column.Words, len(written.Rows))
		for _, row := range written.Rows {
			column.Words = append(column.Words, r.cellWords(row, index))
		}
	}
	whole.written += len(written.Rows)
	whole.Rows = whole.written
	for _, column := range whole.Columns {
		column.Words = append(column.Words, make([]lexer.Span, whole.written-len(column.Words))...)
	}
}

// cellWords is empty for a blank.
func (r *Reader) cellWords(row []lexer.Span, index int) lexer.Span {
	if index >= len(row) || r.text.Says(row[index], "--") {
		return lexer.Span{}
	}
	return row[index]
}

func (r *Reader) similarColumn(whole *table, name lexer.Span) lexer.Hint {
	for _, column := range whole.Columns {
		if english.Resembles(r.text.String(name), column.Column.Name) {
			return lexer.Hint{Written: name, Meant: column.Column.Name}
		}
	}
	return lexer.Hint{}
}

// heading: name ("(" kind ")")?
func (r *Reader) columnFor(whole *table, heading lexer.Span, sentence *sentences.Sentence) *model.TableColumn {
	name, kindWords, _ := r.text.CutBracketed(heading)
	name = r.text.StripArticle(name)
	shared, exists := readings.First[*model.Column](r.lexicon.Entities(name))
	if !exists {
		if len(r.story.Columns) == mostColumnNames {
			r.text.Report(problems.TooManyColumnNames, heading, "The tables of a story can have at most %d different names for "+
				"their columns. Let tables whose columns hold the same kind use the same name.", mostColumnNames)
		}
		shared = model.Add(&r.story.Columns, &model.Column{Declaration: r.declaration(name, sentence)})
		r.lexicon.Declare(shared)
	}
	index := slices.IndexFunc(whole.Columns, func(column *model.TableColumn) bool { return column.Column == shared })
	if index < 0 && sentence.Table.Relationship == sentences.Continued {
		report := r.text.Report(problems.TableContinuationAddsCols, sentence.Span,
			"The table being continued has no column '%v'.%v",
			name, r.similarColumn(whole, name))
		noteEarlier(report, whole.Sentence)
		return nil
	}
	if index < 0 {
		index = len(whole.Columns)
		whole.Columns = append(whole.Columns, &model.TableColumn{Column: shared})
		whole.headings = append(whole.headings, heading)
	}
	column := whole.Columns[index]
	if !kindWords.Empty() {
		whole.kindWords[column] = kindWords
	}
	return column
}
