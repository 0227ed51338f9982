package typecheck

import (
	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
)

// table entry: column "entry" | column "in row" value "of" table
// | column "corresponding to" column "of" value "in" table
func (c *Checker) addTableEntry(r *reading, span lexer.Span) {
	if c.text.Is(span.Last(), "entry") {
		if column := c.column(span.DropLast(1)); column != nil {
			r.add(&model.TableEntry{Typed: typed(column.Kind().Terms[0], span), Column: column})
		}
	}
	for index := range c.text.Outside(span) {
		inRow := c.text.Is(index, "in") && c.text.Is(index+1, "row")
		if !inRow && (!c.text.Is(index, "corresponding") || !c.text.Is(index+1, "to")) {
			continue
		}
		column := c.column(span.Before(index))
		if column == nil {
			continue
		}
		entry := &model.TableEntry{Typed: typed(column.Kind().Terms[0], span), Column: column}
		var fault *Fault
		if inRow {
			entry.Row, entry.Table, fault = c.valueAndTable(span.After(index+1), "of", c.kinds.Number)
		} else {
			entry.Key, entry.Value, entry.Table, fault = c.rowWith(span.After(index + 1))
		}
		if entry.Table == nil {
			r.fail(fault)
			continue
		}
		r.add(entry)
	}
}

func (c *Checker) column(span lexer.Span) model.Expression {
	for _, value := range c.valuesOf(c.text.StripArticle(span)).values {
		if value.Kind().Is(kinds.Column) && c.toleratesColumn(span) {
			return value
		}
	}
	return nil
}

// row with: column "of" value "in" table
func (c *Checker) rowWith(span lexer.Span) (key, value, table model.Expression, fault *Fault) {
	for index := range c.text.Outside(span) {
		if !c.text.Is(index, "of") {
			continue
		}
		if key = c.column(span.Before(index)); key == nil {
			continue
		}
		var failure *Fault
		if value, table, failure = c.valueAndTable(span.After(index), "in", key.Kind().Terms[0]); table != nil {
			return key, value, table, nil
		}
		if failure != nil && failure.rank() != unknownWords {
			fault = first(fault, recoded(problems.TableCorrFruitless, failure))
		}
	}
	return nil, nil, nil, fault
}

func (c *Checker) valueAndTable(span lexer.Span, divider string, wanted *kinds.Kind) (value, table model.Expression, fault *Fault) {
	for index := range c.text.Outside(span) {
		if !c.text.Is(index, divider) && !c.text.IsAny(index, "in", "from") {
			continue
		}
		table, tableFault := c.value(span.After(index), c.kinds.TableName)
		if table == nil && tableFault == nil {
			continue
		}
		value, valueFault := c.keyValue(span.Before(index), wanted, divider == "of")
		if value != nil && table != nil {
			return value, table, nil
		}
		if value != nil || valueFault != nil {
			fault = first(fault, first(tableFault, valueFault))
		}
	}
	return nil, nil, fault
}

// keyValue reads a value to look for in a column. A topic column is searched with the player's words.
func (c *Checker) keyValue(span lexer.Span, held *kinds.Kind, asRow bool) (model.Expression, *Fault) {
	if held == c.kinds.Topic {
		if words, _ := c.value(span, c.kinds.Text); words != nil {
			return words, nil
		}
	}
	if held.IsObject() {
		held = c.kinds.Object
	}
	value, fault := c.value(span, held)
	if value == nil && held == c.kinds.Number && asRow {
		// A row can be picked by a named value, which counts from 1.
		if named, _ := c.value(span, c.kinds.EnumeratedValue); named != nil {
			return named, nil
		}
	}
	return value, fault
}

// tableReference reads what "there is" can test for and "blank out" can erase.
func (c *Checker) tableReference(span lexer.Span) (model.Expression, *Fault) {
	r := c.valuesOf(span)
	for _, value := range r.values {
		if _, ok := value.(*model.TableEntry); ok {
			return value, nil
		}
	}
	key, value, table, fault := c.rowWith(span)
	if table != nil {
		return &model.TableEntry{Typed: typed(key.Kind().Terms[0], span), Column: key, Table: table, Value: value}, nil
	}
	if len(r.values) > 0 && !r.values[0].Kind().Is(kinds.Description) {
		fault = first(fault, faultf(problems.ValueAsTableReference, span,
			"'%v' is a value, but an entry in a table is needed here.", span))
	}
	return nil, first(fault, r.fault)
}

// listed: column "listed in" table
func (c *Checker) listedIn(span lexer.Span) (*model.Description, *Fault) {
	for index := range c.text.Outside(span) {
		if !c.text.Is(index, "listed") || !c.text.Is(index+1, "in") {
			continue
		}
		column := c.column(span.Before(index))
		if name := c.text.StripArticle(span.Before(index)); column == nil ||
			c.text.Bracketed(name) && !c.Tolerates(leniencies.StrayBrackets, name) {
			continue
		}
		table, fault := c.value(span.After(index+1), c.kinds.TableName)
		if table == nil {
			return nil, fault
		}
		kind := column.Kind().Terms[0]
		if kind == c.kinds.Topic {
			kind = c.kinds.Snippet
		}
		description := c.describingKind(kind, span)
		description.Holds = &model.ListedIn{Term: description.Variable, Column: column, Table: table}
		return description, nil
	}
	return nil, nil
}

func isListing(description *model.Description) bool {
	_, listed := description.Holds.(*model.ListedIn)
	return listed
}
