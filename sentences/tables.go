package sentences

import (
	"nib/leniencies"
	"nib/lexer"
	"nib/problems"
)

// isTable tells a table from a one-line sentence about, say, table salt.
func isTable(text *lexer.Text, span lexer.Span) bool {
	title := restOfLine(text, span)
	if title.Len() < 2 {
		return false
	}
	return text.Is(title.Start+1, "of") && text.Find(title, "is", ".") == lexer.NotFound ||
		title.End < span.End && text.Gap(title.End) == lexer.LineGap && !text.Is(title.Last(), ".")
}

// table: title line, column names, rows, ("with" N "blank rows" | "with blank rows for each" K)?
func (d *divider) table(span lexer.Span) int32 {
	text := d.text
	words, next := d.tableExtent(span)
	title := restOfLine(text, words)
	table := &Table{}
	if !d.nameTable(table, title) {
		return next
	}
	words = cutFooter(text, table, words.From(title.End))
	if words.Empty() {
		text.Report(problems.TableWithoutRows, title, "'%v' has no columns. Their names go on the very next line, "+
			"set apart by tabs.", title)
		return next
	}
	names := restOfLine(text, words)
	table.Columns = d.cutCells(names, lexer.TabGap)
	spaced := false
	if len(table.Columns) == 1 {
		table.Columns = d.cutCells(names, lexer.WideGap)
		if spaced = len(table.Columns) > 1; spaced {
			text.Lenient(leniencies.SpacedTable, names)
		}
	}
	for words = words.From(names.End); !words.Empty(); {
		line := restOfLine(text, words)
		words = words.From(line.End)
		row := d.cutCells(line, lexer.TabGap)
		if len(row) < len(table.Columns) && (spaced || len(row) == 1) {
			// In a table of tabs, runs of spaces divide cells only in a row with no tabs, and if they exactly fill it.
			if wide := d.cutCells(line, lexer.WideGap); spaced || len(wide) == len(table.Columns) {
				if !spaced {
					text.Lenient(leniencies.SpacedTable, line)
				}
				row = wide
			}
		}
		table.Rows = append(table.Rows, row)
	}
	d.add(TableSentence, title).Table = table
	return next
}

// tableExtent finds the end of a table: a blank line, or a full stop that no more cells follow on its line.
func (d *divider) tableExtent(span lexer.Span) (words lexer.Span, next int32) {
	text := d.text
	for at := span.Start + 1; at < span.End; at++ {
		if text.Gap(at) == lexer.ParagraphGap {
			return span.Before(at), at
		}
		if text.Has(at, lexer.Stop) && text.IsAny(at, ".", ";") && len(d.cutCells(restOfLine(text, span.From(at)), lexer.TabGap)) == 1 {
			return span.Before(at), at + 1
		}
	}
	return span, span.End
}

func (d *divider) nameTable(table *Table, title lexer.Span) bool {
	text := d.text
	if match, ok := text.Match(title, "... ( {continued/amended/replaced} )"); ok {
		title = match[0]
		switch text.Folded(match[1].Start) {
		case "continued":
			table.Relationship = Continued
		case "amended":
			table.Relationship = Amended
		default:
			table.Relationship = Replaced
		}
	}
	if match, ok := text.Match(title, "table of ..."); ok {
		table.Name = match[0]
	} else if match, ok := text.Match(title, "table ... - ..."); ok {
		table.Number, table.Name = match[0], match[1]
	} else if title.Len() == 2 {
		table.Number = title.Drop(1)
	} else {
		text.Report(problems.TableMisnamed, title, "'%v' is not a title that a table can have. "+
			"Write 'Table of Prices', 'Table 2' or 'Table 2 - Prices'.", title)
		return false
	}
	return true
}

func cutFooter(text *lexer.Text, table *Table, words lexer.Span) lexer.Span {
	with := text.FindLast(words, "with")
	if with == lexer.NotFound {
		return words
	}
	if match, ok := text.Match(words.From(with), "with ... blank row/rows"); ok {
		table.BlankRows = match[0]
	} else if match, ok := text.Match(words.From(with), "with blank row/rows for each/every ..."); ok {
		table.BlankRowsForEach = match[0]
	} else {
		return words
	}
	return words.Before(with)
}

// cutCells divides a line at each gap of at least the given size, outside brackets.
func (d *divider) cutCells(line lexer.Span, least lexer.Gap) []lexer.Span {
	text, cells := d.text, make([]lexer.Span, 0, 16)
	start, depth := line.Start, 0
	for at := line.Start; at < line.End; at++ {
		if gap := text.Gap(at); at > start && gap >= least && (depth <= 0 || gap >= lexer.TabGap) {
			cells = append(cells, lexer.Span{Start: start, End: at})
			start, depth = at, 0
		}
		if text.Has(at, lexer.Opener) {
			depth++
		} else if text.Has(at, lexer.Closer) {
			depth--
		}
	}
	return d.cells.List(append(cells, line.From(start))...)
}

// equation: "Equation" number? ("-" name)?, and on the next line: formula ("where" symbols)?
func (d *divider) equation(span lexer.Span) int32 {
	text := d.text
	whole := d.clause(span)
	title := restOfLine(text, whole.words)
	equation := &Equation{}
	if match, ok := text.Match(title, "equation *** - ..."); ok {
		equation.Number, equation.Name = match[0], match[1]
	} else if title.Len() == 2 && text.Has(title.Last(), lexer.HasDigit|lexer.Number) {
		equation.Number = title.Drop(1)
	} else {
		text.Report(problems.EquationMisnumbered, title, "'%v' is not a title that an equation can have. "+
			"Write 'Equation - Newton's Law', 'Equation 2' or 'Equation 2 - Newton's Law'.", title)
		return whole.next
	}
	equation.Formula, equation.Where = text.CutAnywhere(whole.words.From(title.End), "where")
	equation.Formula, _ = text.CutSuffix(equation.Formula, ",")
	d.add(EquationSentence, title).Equation = equation
	return whole.next
}
