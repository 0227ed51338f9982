package emit

import (
	"strings"

	"nib/inter"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
)

// showMe prints what was written, unless it is a constant, and then its kind and its value.
func (r *Routine) showMe(expression model.Expression) *inter.Node {
	kind := expression.Kind()
	label := strings.ToLower(r.shownKind(kind)) + ": "
	if _, variable := expression.(*model.VariableValue); variable || !isConstant(expression) {
		label = `"` + r.shownWords(expression.Span()) + `" = ` + label
	}
	value := r.reference(expression)
	var printing *inter.Node
	switch {
	case kind.Is(kinds.List):
		printing = r.Call("LIST_OF_TY_Say", value, r.Name("LIST_IN_BRACES"))
	case kind == r.Story.Kinds.UnicodeCharacter:
		printing = r.Call("DecimalNumber", value)
	default:
		printing = r.CallValue(r.Data.KindRoutine(kind, SayRoutine), value)
	}
	return r.Block(r.Print(label), printing, r.Print("\n"))
}

// shownKind names a kind as Inform's "showme" does: terms left open read as
// numbers, and without actions a rule's default basis is nothing.
func (r *Routine) shownKind(kind *kinds.Kind) string {
	table := r.Story.Kinds
	switch {
	case kind.Is(kinds.Relation) && kind.Terms[0] == table.Value && kind.Terms[1] == table.Value:
		kind = table.Construct(kinds.Relation, table.Number, table.Number)
	case kind.Is(kinds.List) && kind.Terms[0] == table.Value:
		kind = table.Construct(kinds.List, table.Number)
	case r.Story.Settings.Basic && (kind.Is(kinds.Rule) || kind.Is(kinds.Rulebook)) && kind.Terms[0] == table.ActionName:
		return "nothing based " + kind.String()
	}
	return kind.String()
}

// shownWords spaces the words evenly, whatever gaps the author left between them.
func (r *Routine) shownWords(span lexer.Span) string {
	text := r.Story.Text
	span = text.StripThe(span)
	var shown strings.Builder
	for index := span.Start; index < span.End; index++ {
		if index > span.Start && !text.IsAny(index, ",", ")") && !text.Is(index-1, "(") {
			shown.WriteByte(' ')
		}
		shown.WriteString(text.String(lexer.Span{Start: index, End: index + 1}))
	}
	return shown.String()
}
