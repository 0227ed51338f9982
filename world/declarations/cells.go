package declarations

import (
	"cmp"
	"slices"

	"nib/features"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/sentences"
)

// openTables settles the kinds that are stated, which the properties of a defining table will need.
func (r *Reader) openTables() {
	for _, opened := range r.tables {
		opened.defines, opened.definesKinds = r.world.DefinedBy(opened.Table)
		opened.DefinesValues = opened.defines != nil && !opened.defines.IsObject()
		for _, column := range opened.Columns {
			if opened.defines.IsObject() && r.text.Says(column.Column.Words, "location") {
				r.text.Report(problems.TableColumnLocation, opened.Sentence.Span, "The columns of this table become properties, "+
					"and none can be called 'location', which already means where something is. 'Place' would do.")
			}
		}
		r.amend(opened)
		for index := range opened.Columns {
			r.readStatedKind(opened, index)
		}
	}
}

// stockTables reads every cell. A column's name has one kind in all the tables that use it, so a blank column
// can be judged only when all have been read.
func (r *Reader) stockTables() {
	for _, stocked := range r.tables {
		r.countBlankRows(stocked)
		for index, column := range stocked.Columns {
			if index > 0 || !stocked.definesKinds {
				r.readCells(stocked, column)
			}
		}
	}
	for _, stocked := range r.tables {
		// Kinds are not values, so their column holds nothing, and leaves its name free for any kind.
		if stocked.definesKinds && stocked.Columns[0].Column.Kind == nil {
			r.noteKind(stocked.Columns[0].Column, r.kinds.Object, stocked.headings[0])
		}
	}
	for _, stocked := range r.tables {
		for index := range stocked.Columns {
			r.settleColumn(stocked, index)
		}
	}
}

// inferMaximumScore takes the last score in the table of rankings, unless the story gives a maximum.
func (r *Reader) inferMaximumScore() {
	rankings := r.story.Rankings()
	if rankings == nil {
		return
	}
	for _, variable := range r.story.Variables {
		if variable.Role == model.MaximumScore && variable.Initial == nil {
			for _, score := range rankings.Columns[0].Cells {
				variable.Initial = cmp.Or(score, variable.Initial)
			}
		}
	}
}

func (r *Reader) countBlankRows(whole *table) {
	var eachKind *kinds.Kind
	for _, piece := range whole.pieces {
		if words := piece.Table.BlankRows; !words.Empty() {
			count, valid := r.numberNamed(words, piece)
			if !valid || count < 0 {
				r.text.Report(problems.TableUnknownBlanks, piece.Span, "'%v' is not a number of blank rows.", words)
				continue
			}
			if (whole.Rows+count)*len(whole.Columns) > mostCells {
				r.text.Report(problems.TableTooLarge, words,
					"With these blank rows the table would have more than %d cells.", mostCells)
				continue
			}
			whole.Rows += count
		}
		switch words := piece.Table.BlankRowsForEach; {
		case words.Empty():
		case eachKind != nil:
			report := r.text.Report(problems.TableContinuationContradicts, piece.Span,
				"This table already has a blank row for each %s.", eachKind)
			noteEarlier(report, whole.Sentence)
		default:
			if eachKind = r.kindNamed(words); eachKind == nil || !eachKind.IsObject() && !eachKind.IsEnumerated() {
				r.text.Report(problems.TableKindlessBlanks, piece.Span, "'%v' is not a kind whose values I can count.", words)
			} else {
				whole.Rows += len(r.story.Facts(eachKind).Instances)
			}
		}
	}
}

// numberNamed reads a literal number, or a constant that stands for one.
func (r *Reader) numberNamed(span lexer.Span, sentence *sentences.Sentence) (int, bool) {
	literal, valid := underlying(r.checker.TryConstant(&model.Scope{Sentence: sentence}, span, r.kinds.Number)).(*model.Literal)
	if !valid {
		return 0, false
	}
	return int(literal.Value), true
}

// underlying looks through a named constant.
func underlying(value model.Expression) model.Expression {
	if named, isVariable := value.(*model.VariableValue); isVariable && named.Variable.Constant {
		return named.Variable.Initial
	}
	return value
}

// readStatedKind takes a column's kind from its heading, or from a kind's name in its first row.
func (r *Reader) readStatedKind(whole *table, index int) {
	column, heading := whole.Columns[index], whole.headings[index]
	isTopic := r.text.Says(column.Column.Words, "topic") && !r.story.Settings.Basic
	if words, stated := whole.kindWords[column]; stated {
		switch column.Kind = r.kindNamed(words); {
		case column.Kind == nil:
			r.text.Report(problems.TableColumnBrackets, heading,
				"Brackets after a column's name give its kind, but '%v' is not one.%v",
				words, r.lexicon.Guess(words))
		case column.Kind.Is(kinds.Description):
			r.text.Report(problems.TableColumnDescription, whole.Sentence.Span,
				"A table cannot hold descriptions, as '%v' would.", heading)
		}
	} else if isTopic || slices.ContainsFunc(column.Words, r.isChoiceOfTexts) {
		column.Kind = r.kinds.Topic
	}
	if index == 0 && whole.DefinesValues && !whole.definesKinds {
		// Many such tables may head their names alike. As in Inform, the heading then has the kind of the last.
		column.Kind, column.Column.Kind = whole.defines, whole.defines
		r.columnOrigins[column.Column] = heading
		return
	}
	if index > 0 || whole.defines == nil {
		r.readKindEntries(column)
	}
	if column.Kind == nil {
		return
	}
	if isTopic && column.Kind == r.kinds.Text {
		r.text.Report(problems.TopicText, whole.Sentence.Span, "A column called 'topic' holds topics, not texts. Choose another name.")
		column.Kind = r.kinds.Topic
	}
	shared := column.Column
	if shared.Kind != nil && r.kinds.Weaken(shared.Kind) != r.kinds.Weaken(column.Kind) {
		r.text.Report(problems.TableColumnInconsistent, heading,
			"A column's name has one kind in every table, but '%s' holds both %s and %s.",
			shared.Name, shared.Kind.PluralString(), column.Kind.PluralString()).
			Note(r.columnOrigins[shared], "This is the other use.")
		return
	}
	if shared.Kind != nil && whole.kindWords[column].Empty() && r.kinds.Compatible(column.Kind, shared.Kind) == kinds.Never &&
		whole.defines == nil && !r.story.Allows(features.MixedColumn) {
		r.text.Report(problems.TableColumnIncompatible, whole.Sentence.Span,
			"The column '%s' holds %s here, but %s in another table.", shared.Name, column.Kind.PluralString(), shared.Kind.PluralString()).
			Note(r.columnOrigins[shared], "This is the other use.")
	}
	r.noteKind(shared, column.Kind, heading)
}

// isChoiceOfTexts recognises `"tea" or "milk"`, which can only be a topic.
func (r *Reader) isChoiceOfTexts(cell lexer.Span) bool {
	return cell.Len() > 2 && !r.story.Settings.Basic && r.text.Matches(cell, "<text> or ...")
}

// readKindEntries blanks a kind's name, which may stand only at the head of an otherwise empty column.
func (r *Reader) readKindEntries(column *model.TableColumn) {
	var first, kindEntry lexer.Span
	for row, words := range column.Words {
		if words.Empty() {
			continue
		}
		var kind *kinds.Kind
		if !r.text.Has(words.Start, lexer.QuotedText) {
			kind = r.kindNamed(words)
		}
		if kind != nil {
			if _, isInstance := readings.Find[*model.Instance](r.lexicon, words); isInstance {
				kind = nil
			}
		}
		var code string
		switch {
		case kind != nil && first.Empty():
			kindEntry = words
			column.Kind = kind
		case kind != nil && kindEntry.Empty():
			code = problems.TableKindBelowValue
		case kind != nil:
			code = problems.TableKindTwice
		case !kindEntry.Empty():
			code = problems.TableValueBelowKind
		}
		if code != "" && !r.story.Allows(features.KindAmongValues) {
			r.text.Report(code, words, "A kind can be an entry only once, in a column that is otherwise blank. "+
				"Put it in brackets after the column's name instead.").Note(first, "This is the first entry.")
		}
		if kind != nil {
			column.Words[row] = lexer.Span{}
		}
		if first.Empty() {
			first = words
		}
	}
}

// noteKind widens a column's kind to take in another, and reports whether one kind can hold both.
func (r *Reader) noteKind(shared *model.Column, kind *kinds.Kind, where lexer.Span) bool {
	if shared.Kind == nil {
		shared.Kind = kind
		r.columnOrigins[shared] = where
		return true
	}
	if shared.Kind == kind || kind.IsDefinite() && shared.Kind.IsDefinite() &&
		r.kinds.Compatible(kind, shared.Kind) == kinds.Always {
		return true
	}
	joined := r.kinds.Join(shared.Kind, kind)
	if joined.Is(kinds.Protocol) || kind.IsDefinite() && shared.Kind.IsDefinite() && !joined.IsDefinite() {
		return false
	}
	shared.Kind = joined
	return true
}

func (r *Reader) readCells(whole *table, column *model.TableColumn) {
	column.Cells = make([]model.Expression, len(column.Words))
	for row, words := range column.Words {
		if words.Empty() {
			continue
		}
		value := r.readCell(whole, column, words)
		if value == nil {
			return
		}
		column.Cells[row] = value
		kind, shared := value.Kind(), column.Column
		if column.Kind == nil && r.noteKind(shared, r.kinds.Weaken(kind), words) ||
			column.Kind != nil && r.kinds.Compatible(kind, column.Kind) != kinds.Never {
			continue
		}
		if column.Kind.IsObject() && kind.IsObject() {
			// Inform does not hold the objects in a column to its stated kind.
			continue
		}
		if column.Kind == r.kinds.Number && kind == r.kinds.Real {
			column.Kind, shared.Kind = kind, kind
			continue
		}
		code, origin := problems.TableIncompatibleEntry, r.columnOrigins[shared]
		if !whole.Sentence.Span.Union(words).Contains(origin.Start) {
			code = problems.TableIncompatibleEntry2
		}
		r.text.Report(code, words,
			"'%v' is of the kind %s, but the column '%s' holds %s.", words, kind, shared.Name, shared.Kind.PluralString()).
			Note(origin, "This is what settled the column's kind.")
		return
	}
}

// scopeOf finds the piece of a table in which some words stand, since its heading settles shortened names.
func (t *table) scopeOf(words lexer.Span) *model.Scope {
	sentence := t.Sentence
	for _, piece := range t.pieces {
		if piece.Span.Start <= words.Start && piece.Span.Start > sentence.Span.Start {
			sentence = piece
		}
	}
	if t.scope == nil || t.scope.Sentence != sentence || len(t.scope.Locals) > 0 {
		t.scope = &model.Scope{Sentence: sentence}
	}
	return t.scope
}

func (r *Reader) readCell(whole *table, column *model.TableColumn, words lexer.Span) model.Expression {
	scope, wanted := whole.scopeOf(words), column.Column.Kind
	if wanted == r.kinds.Topic {
		return &model.Topic{Typed: model.Typed{Of: wanted, At: words}, Grammar: r.checker.Hooks.Topic(scope, words)}
	}
	if whole.defines != nil && column == whole.Columns[0] {
		wanted = whole.defines
	}
	var value model.Expression
	if wanted != nil && wanted.IsDefinite() {
		value = r.checker.TryConstant(scope, words, wanted)
	}
	if value == nil {
		value = r.checker.TryConstant(scope, words, nil)
	}
	if player := r.story.Known.Player; value == nil && player != nil && r.story.Allows(features.PlayerAsObject) &&
		r.text.Says(r.text.StripThe(words), "player") {
		value = player.Initial
	}
	if value == nil && r.story.Allows(features.NowhereEntry) && r.text.Says(words, "nowhere") {
		value = r.checker.TryConstant(scope, r.text.LexString("nothing", words), nil)
	}
	if value == nil {
		r.explainCell(scope, words)
		return nil
	}
	r.noteLooseCell(words, value)
	r.checker.Accept(scope, value)
	return value
}

func (r *Reader) explainCell(scope *model.Scope, words lexer.Span) {
	fault := r.checker.LastFault()
	switch value := r.checker.TryValue(scope, words, nil).(type) {
	case *model.VariableValue:
		if value.Variable == r.story.Known.Player {
			r.text.Report(problems.TablePlayerEntry, words, "'%v' is a variable, so it cannot be in a table. Write 'yourself'.", words)
		} else {
			r.text.Report(problems.TableVariableEntry, words, "'%v' is a variable, but a table starts out with constants.", words)
		}
	case *model.ExplicitAction:
		r.text.Report(problems.NonconstantActionInTable, words,
			"The action '%v' mentions something that varies, so it cannot be in a table.", words)
	default:
		if value == nil && r.checker.TryDescription(scope, words, nil) != nil {
			r.text.Report(problems.TableDescriptionEntry, words,
				"'%v' is a description, but an entry must be one particular value.", words)
		} else if fault != nil {
			r.checker.Report(fault)
		} else {
			r.text.Report(problems.TableUnknownEntry, words, "I do not know what the entry '%v' means.%v", words, r.lexicon.GuessOr(
				"Entries are set apart by tabs, a text goes in quotation marks, and a blank line ends the table.", words))
		}
	}
}

// settleColumn gives a column its final kind, and reads again the entries that were taken for another.
func (r *Reader) settleColumn(whole *table, index int) {
	column := whole.Columns[index]
	shared := column.Column
	if property, found := readings.Find[*model.Property](r.lexicon, shared.Words); found && shared.Kind == nil &&
		whole.defines != nil {
		shared.Kind = property.Kind
	}
	blank := !slices.ContainsFunc(column.Words, func(words lexer.Span) bool { return !words.Empty() })
	switch {
	case shared.Kind == nil && blank && whole.kindWords[column].Empty():
		r.text.Report(problems.TableKindlessColumn, whole.Sentence.Span,
			"The column '%s' is blank, so I cannot tell its kind. Give one in brackets, as in '%[1]s (a number)'.", shared.Name)
	case shared.Kind.Is(kinds.List) && !shared.Kind.IsDefinite():
		r.text.Report(problems.TableColumnEmptyLists, whole.Sentence.Span,
			"Every list in the column '%s' is empty, so I cannot tell its kind. Give one in brackets after its name.", shared.Name)
	}
	if shared.Kind == nil {
		shared.Kind = r.kinds.Object
	}
	if column.Kind == nil {
		column.Kind = shared.Kind
	}
	for row, cell := range column.Cells {
		if cell == nil || cell.Kind() == column.Kind || cell.Kind().IsObject() {
			continue
		}
		scope := whole.scopeOf(column.Words[row])
		if value := r.checker.TryConstant(scope, column.Words[row], column.Kind); value != nil {
			r.checker.Accept(scope, value)
			column.Cells[row] = value
		}
	}
}
