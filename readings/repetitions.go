package readings

import (
	"nib/english"
	"nib/lexer"
	"nib/model"
)

// CutRepetition removes an ending such as "for the third time" or "more than
// twice" from a condition or an action pattern. The result is nil if there is none.
//
// repetition: "for"? comparison? ("once" | "twice" | "thrice" | count ("to" count)? ("time" | "turn"))
// count: "the"? (cardinal | ordinal)
func CutRepetition(text *lexer.Text, span lexer.Span) (lexer.Span, *model.Repetition) {
	if span.Len() < 2 {
		return span, nil
	}
	var repetition model.Repetition
	rest, found := span.DropLast(1), true
	switch text.Folded(span.Last()) {
	case "once":
		repetition.Count = 1
	case "twice":
		repetition.Count = 2
	case "thrice":
		repetition.Count = 3
	case "turn", "turns":
		repetition.Turns = true
		fallthrough
	case "time", "times":
		rest, found = cutCounts(text, rest, &repetition)
	default:
		return span, nil
	}
	if !found {
		return span, nil
	}
	rest = cutComparison(text, rest, &repetition)
	rest, _ = text.CutSuffix(rest, "for")
	if rest.Empty() {
		return span, nil
	}
	result := repetition
	return rest, &result
}

func cutCounts(text *lexer.Text, span lexer.Span, repetition *model.Repetition) (lexer.Span, bool) {
	rest, count, found := cutCount(text, span)
	repetition.Count = count
	if before, ranged := text.CutSuffix(rest, "to"); found && ranged {
		if before, first, counted := cutCount(text, before); counted {
			repetition.Count = first
			repetition.Until = count
			return before, true
		}
	}
	return rest, found
}

func cutCount(text *lexer.Text, span lexer.Span) (lexer.Span, int, bool) {
	if span.Empty() {
		return span, 0, false
	}
	word := text.Folded(span.Last())
	count, found := english.ParseCardinal(word)
	if !found {
		count, found = english.ParseOrdinal(word)
	}
	rest, _ := text.CutSuffix(span.DropLast(1), "the")
	return rest, count, found
}

func cutComparison(text *lexer.Text, span lexer.Span, repetition *model.Repetition) lexer.Span {
	for _, wording := range []struct {
		words      string
		comparison model.Builtin
	}{
		{"exactly", model.Equality}, {"only", model.Equality}, {"at least", model.AtLeast}, {"at most", model.AtMost},
		{"more than", model.GreaterThan}, {"over", model.GreaterThan},
		{"less than", model.LessThan}, {"fewer than", model.LessThan}, {"under", model.LessThan},
	} {
		if rest, found := text.CutSuffix(span, wording.words); found {
			repetition.Comparison = wording.comparison
			return rest
		}
	}
	return span
}
