package world

import (
	"slices"

	"nib/features"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// DefinedBy reports what the rows of a table define: instances of a kind, or
// subkinds of it. The kind is nil for an ordinary table.
func (w *World) DefinedBy(table *model.Table) (kind *kinds.Kind, subkinds bool) {
	if defined := w.definingTables[table]; defined != nil {
		return defined.kind, defined.head == subkindHead
	}
	return nil, false
}

// DefiningWords gives the description in the sentence by which a table defines things.
func (w *World) DefiningWords(table *model.Table) lexer.Span {
	return w.definingTables[table].words
}

// defineByTable reads "Some jerseys are defined by the Table of Jerseys".
func (a *assertion) defineByTable(description, tableName lexer.Span) {
	table, _ := readings.Find[*model.Table](a.Lexicon, tableName)
	if table == nil && a.Table != nil {
		table = a.Table(tableName)
	}
	defined := a.terms(description, asComplement)[0]
	switch {
	case table == nil:
		a.fail(problems.TableUndefined, "Only a table can define things, and '%v' is not one.", tableName)
	case defined.head == nothingHead || defined.head == newName:
		a.fail(problems.TableDefiningNothing, "A table defines things of a kind that exists already, and '%v' is not one.", description)
	case defined.head == instanceHead:
		a.fail(problems.TableDefiningObject, "A table defines things of a kind, but '%v' is one particular thing.", description)
	case defined.head != kindHead && defined.head != subkindHead:
		a.fail(problems.TableDefiningTheImpossible, "A table defines things of a kind, and '%v' is not a kind.", description)
	case defined.every || defined.count > 0:
		a.fail(problems.TableOfQuantifiedKind, "The table itself says how many there are, so '%v' should not.", description)
	case defined.head == kindHead && !a.canOwn(defined.kind):
		a.fail(problems.TableOfBuiltInKind, "A table cannot add values to the kind '%v'.", defined.kind)
	case !defined.kind.IsObject() && defined.kind != a.Kinds.Scene && len(a.Story.Facts(defined.kind).Instances) > 0:
		a.fail(problems.TableOfExistingKind, "A table must define all the values of a kind, but '%v' has some already.", defined.kind)
	}
	if a.failed || len(table.Columns) == 0 {
		return
	}
	a.createNames(defined, nil)
	rows := a.createRows(table, defined)
	a.definingTables[table] = defined
	for _, column := range table.Columns[1:] {
		if !a.failed {
			a.defineColumn(column, defined.kind, rows)
		}
	}
	a.topic.object = subject{kind: defined.kind}
}

func (a *assertion) isBlank(cell lexer.Span) bool {
	return cell.Empty() || a.Text.Says(cell, "--")
}

// createRows creates what the first column names, and returns the subject of each row.
func (a *assertion) createRows(table *model.Table, defined *term) []subject {
	var rows []subject
	for _, cell := range table.Columns[0].Words {
		if a.isBlank(cell) {
			a.failed = true
			a.Text.Report(problems.TableWithBlankNames, table.Sentence.Span,
				"Each row of a table that defines things must have a name in its first column.").
				Note(a.sentence.Span, "The table is used by '%v'.", a.sentence.Span)
			return nil
		}
		named := a.noun(cell, asTarget)
		if a.Text.Matches(cell, "above/below") {
			a.failed = true
			a.Text.Report(problems.TableCreatedMapClash, cell, "'%v' stands for a direction, so this table cannot define it.", cell).
				Note(a.sentence.Span, "The table is used by '%v'.", a.sentence.Span)
			return nil
		}
		if named.head != instanceHead && named.head != valueHead && (named.head != kindHead || named.isQualified()) {
			*named = term{head: newName, words: cell}
			named.article, named.name = a.cutArticle(cell)
		}
		if named.head == valueHead || named.head == kindHead && defined.head == kindHead {
			a.failed = true
			code := problems.TableCreatedClash
			if named.head == kindHead {
				code = problems.TableEntryGeneric
			}
			a.Text.Report(code, cell, "'%v' already has a meaning, so this table cannot define it.", cell).
				Note(a.sentence.Span, "The table is used by '%v'.", a.sentence.Span)
			return nil
		}
		a.createSubjects([]*term{named}, []*term{defined})
		if a.failed {
			return nil
		}
		a.couple(named, defined)
		rows = append(rows, named.discussed())
		a.assemble()
	}
	return rows
}

// defineColumn makes a column's name a property, and its cells the values.
func (a *assertion) defineColumn(column *model.TableColumn, owner *kinds.Kind, rows []subject) {
	name := column.Column.Words
	property := a.propertyNamed(name)
	if property == nil {
		kind := a.Lexicon.BaseKind(name)
		// A column may be named after a kind and hold lists of it.
		if kind == nil || slices.ContainsFunc(column.Words, func(cell lexer.Span) bool { return !cell.Empty() && a.Text.Is(cell.Start, "{") }) {
			kind = a.Kinds.Value
		}
		property = a.NewValueProperty(name, kind, a.sentence)
	}
	// As in Inform 10, the columns of a table of objects become properties of all objects.
	a.Permit(property, a.Kinds.Weaken(owner))
	a.later(Naming, func() {
		if property.Kind == a.Kinds.Value {
			property.Kind = a.columnKind(column)
		}
	})
	a.later(Asserting, func() {
		for row, cell := range column.Words[:min(len(column.Words), len(rows))] {
			switch {
			case a.isBlank(cell):
			case !owner.IsObject() && a.setBareNumber(rows[row], property, cell):
			case !property.EitherOr:
				a.setProperty(rows[row], property, cell)
			case a.Text.Says(cell, "true") || a.Text.Says(cell, "false"):
				a.inferState(rows[row], property, a.Text.Says(cell, "true"), a.strength(rows[row]))
			default:
				a.fail(problems.PropertyType, "The column '%v' is an either/or property, so its entries must be true or false.", name)
			}
		}
	})
	if !owner.IsObject() && !property.EitherOr {
		a.later(Completed, func() { a.fillBlanks(column, property, rows) })
	}
}

// setBareNumber lets a plain number stand for a unit in a table that defines values, as Inform does.
func (a *assertion) setBareNumber(about subject, property *model.Property, cell lexer.Span) bool {
	if property.EitherOr || !property.Kind.IsArithmetic() || a.Checker.TryConstant(a.scope(), cell, property.Kind) != nil {
		return false
	}
	number, isLiteral := a.Checker.TryConstant(a.scope(), cell, a.Kinds.Number).(*model.Literal)
	if isLiteral {
		value := &model.Literal{Typed: model.Typed{Of: property.Kind, At: cell}, Value: number.Value, Real: float64(number.Value)}
		a.inferValue(about, property, value, a.strength(about))
	}
	return isLiteral
}

// fillBlanks gives every value of an enumeration an entry, since the column is where its property is kept.
func (w *World) fillBlanks(column *model.TableColumn, property *model.Property, rows []subject) {
	if !column.CanStore(property) || column.Kind == w.Kinds.Topic {
		return
	}
	for row, about := range rows {
		if about.instance == nil {
			return
		}
		if row == len(column.Cells) {
			column.Cells = append(column.Cells, nil)
		}
		// As in Inform, a blank does not take what the kind usually has.
		if known := w.recordOf(about.instance).find(property); known != nil {
			column.Cells[row] = known.Value
		} else if column.Cells[row] == nil {
			column.Cells[row] = &model.KindName{Typed: model.Typed{Of: column.Kind}}
		}
	}
}

// columnKind gives the kind stated for a column, or else the narrowest that holds its entries.
func (a *assertion) columnKind(column *model.TableColumn) *kinds.Kind {
	if column.Kind != nil {
		return column.Kind
	}
	kind := column.Column.Kind
	for _, cell := range column.Words {
		if a.isBlank(cell) {
			continue
		}
		switch value := a.Checker.TryConstant(a.scope(), cell, nil); {
		case value == nil:
		case kind == nil:
			kind = value.Kind()
		default:
			kind = a.Kinds.Join(kind, value.Kind())
		}
	}
	if kind == nil {
		return a.Kinds.Value
	}
	return a.Kinds.Weaken(kind)
}

func (a *assertion) checkNotDefinedByTable(name lexer.Span, kind *kinds.Kind) {
	for table, defined := range a.definingTables {
		if defined.kind == kind && kind != a.Kinds.Scene && !a.Story.Allows(features.ValueBesideTable) {
			a.conflict(problems.TableOfExistingKind2, table.Sentence,
				"All the values of the kind '%v' are defined by a table, so '%v' cannot be added.", kind, name)
		}
	}
}
