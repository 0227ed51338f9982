package model

import (
	"strings"

	"nib/kinds"
	"nib/lexer"
)

// Table is a table, with its continuations and amendments applied. Its Name
// is the whole heading, as it is printed.
type Table struct {
	Declaration
	Columns []*TableColumn
	// Rows counts the blank rows at the end too.
	Rows int
	// DefinesValues is set if the rows define the values of an enumeration, so that they may not be sorted.
	DefinesValues bool
}

// Rankings gives the table from which the score's rank is announced, or nil.
func (s *Story) Rankings() *Table {
	for _, table := range s.Tables {
		name := strings.ToLower(table.Name)
		if name != "table of rankings" && !strings.HasSuffix(name, "- rankings") || len(table.Columns) < 2 {
			continue
		}
		if table.Columns[0].Kind == s.Kinds.Number && table.Columns[1].Kind == s.Kinds.Text {
			return table
		}
	}
	return nil
}

// Column is a column name, which has one kind in every table that uses it.
type Column struct {
	Declaration
	// Kind is what the entries are. A topic column has the kind topic.
	Kind *kinds.Kind
}

// TableColumn is one column of one table.
type TableColumn struct {
	Column *Column
	Kind   *kinds.Kind
	// Cells has nil for a blank, and may be shorter than the table.
	Cells []Expression
	// Words is the source of each cell.
	Words []lexer.Span
}

// CanStore reports whether the column can be where the values that its table defines keep a property. Inform does
// not compare their kinds, so plain numbers serve for a unit, and stand for its smallest steps.
func (c *TableColumn) CanStore(property *Property) bool {
	return c.Kind == property.Kind || c.Kind.IsArithmetic() && property.Kind.IsArithmetic() &&
		c.Kind.IsReal() == property.Kind.IsReal()
}
