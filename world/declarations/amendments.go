package declarations

import (
	"slices"

	"nib/features"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/sentences"
)

// amend replaces rows of a table with those of its amendments, before any cell is read.
func (r *Reader) amend(whole *table) {
	for _, amendment := range whole.amendments {
		sameColumns := slices.EqualFunc(whole.Columns, amendment.Table.Columns,
			func(column *model.TableColumn, heading lexer.Span) bool {
				name, _, _ := r.text.CutBracketed(heading)
				return r.text.Equal(column.Column.Words, r.text.StripArticle(name))
			})
		switch {
		case whole.defines.IsObject() && !r.story.Allows(features.AmendedDefiningTable):
			r.text.Report(problems.TableCantDefineAndAmend, amendment.Span, "A table that defines things cannot be amended.").
				Note(r.world.DefiningWords(whole.Table), "This is what it defines.")
		case !sameColumns:
			report := r.text.Report(problems.TableAmendmentMisfit, amendment.Span,
				"An amendment needs the same columns as its table, in the same order.")
			noteEarlier(report, whole.Sentence)
		default:
			matcher := rowMatcher{Reader: r, table: whole, amendment: amendment, byKey: map[int]map[cellKey][]int{}}
			matcher.apply()
			whole.pieces = append(whole.pieces, amendment)
		}
	}
}

// A cellKey is equal for two cells that hold the same constant, however they spell it.
type cellKey struct {
	entity model.Entity
	number int32
	words  lexer.Key
}

type rowMatcher struct {
	*Reader
	table     *table
	amendment *sentences.Sentence
	// byKey indexes the rows by each column that has been needed.
	byKey map[int]map[cellKey][]int
}

func (m rowMatcher) key(words lexer.Span) cellKey {
	if !words.Empty() && !m.text.Has(words.Start, lexer.QuotedText) {
		switch value := underlying(m.checker.TryConstant(&model.Scope{Sentence: m.amendment}, words, nil)).(type) {
		case *model.Named:
			return cellKey{entity: value.Entity}
		case *model.Literal:
			if !value.Kind().IsReal() {
				return cellKey{number: value.Value, words: "literal"}
			}
		}
	}
	return cellKey{words: m.text.Key(words)}
}

func (m rowMatcher) rowsWith(column int, words lexer.Span) []int {
	if m.byKey[column] == nil {
		m.byKey[column] = map[cellKey][]int{}
		for row, cell := range m.table.Columns[column].Words {
			key := m.key(cell)
			m.byKey[column][key] = append(m.byKey[column][key], row)
		}
	}
	return m.byKey[column][m.key(words)]
}

// apply finds the row that each new one replaces: the only one that agrees with it, reading from the left.
func (m rowMatcher) apply() {
	for _, row := range m.amendment.Table.Rows {
		candidates := slices.Clone(m.rowsWith(0, m.cellWords(row, 0)))
		for column := 1; len(candidates) > 1 && column < len(m.table.Columns); column++ {
			agreeing := m.rowsWith(column, m.cellWords(row, column))
			candidates = slices.DeleteFunc(candidates, func(candidate int) bool {
				_, agrees := slices.BinarySearch(agreeing, candidate)
				return !agrees
			})
		}
		if len(candidates) != 1 {
			m.text.Report(problems.TableAmendmentMismatch, row[0],
				"A row of an amendment must match exactly one row of its table, but this matches %d.", len(candidates)).
				Note(m.amendment.Span, "The row is in this amendment.")
			continue
		}
		for index, column := range m.table.Columns {
			column.Words[candidates[0]] = m.cellWords(row, index)
		}
	}
}
