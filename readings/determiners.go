package readings

import (
	"nib/english"
	"nib/lexer"
	"nib/model"
)

// Determiner is the start of a description that says how many: "all of the", "at least two".
type Determiner struct {
	Quantifier model.Quantifier
	Count      int
}

// CutDeterminer removes a determiner from the start of a span.
//
// determiner: (quantity | comparison? number) ("of" "the"?)?
func CutDeterminer(text *lexer.Text, span lexer.Span) (Determiner, lexer.Span, bool) {
	if span.Len() < 2 {
		return Determiner{}, span, false
	}
	determiner, length := determinerAt(text, span)
	if length == 0 {
		return determiner, span, false
	}
	rest, _ := text.CutPrefix(span.Drop(length), "of")
	return determiner, text.StripThe(rest), !rest.Empty()
}

func determinerAt(text *lexer.Text, span lexer.Span) (Determiner, int) {
	counted := func(quantifier model.Quantifier, at int) (Determiner, int) {
		if span.Len() <= at {
			return Determiner{}, 0
		}
		count, ok := english.ParseCardinal(text.Folded(span.Start + int32(at)))
		if !ok || count < 0 {
			return Determiner{}, 0
		}
		return Determiner{quantifier, count}, at + 1
	}
	second := text.Folded(span.Start + 1)
	switch first := text.Folded(span.Start); {
	case first == "all" && (second == "but" || second == "except"):
		return counted(model.AllBut, 2)
	case first == "all":
		if determiner, length := counted(model.AllOf, 1); length > 0 {
			return determiner, length
		}
		return Determiner{Quantifier: model.All}, 1
	case first == "each", first == "every":
		return Determiner{Quantifier: model.All}, 1
	case first == "some", first == "any":
		return Determiner{Quantifier: model.Exists}, 1
	case first == "no", first == "none":
		return Determiner{Quantifier: model.None}, 1
	case first == "most":
		return Determiner{Quantifier: model.Most}, 1
	case first == "not" && (second == "all" || second == "every"):
		return Determiner{Quantifier: model.NotAll}, 2
	case first == "almost" && second == "all":
		return Determiner{Quantifier: model.AlmostAll}, 2
	case first == "almost" && second == "no":
		return Determiner{Quantifier: model.AlmostNone}, 2
	case first == "under" && second == "half":
		return Determiner{Quantifier: model.AtMostHalf}, 2
	case first == "at" && second == "least":
		return counted(model.CountAtLeast, 2)
	case first == "at" && second == "most":
		return counted(model.CountAtMost, 2)
	case first == "exactly":
		return counted(model.Exactly, 1)
	case second == "than" && (first == "fewer" || first == "less"):
		return counted(model.FewerThan, 2)
	case second == "than" && (first == "more" || first == "greater"):
		return counted(model.MoreThan, 2)
	case second == "than" && first == "other":
		return counted(model.NotExactly, 2)
	}
	return counted(model.CountAtLeast, 0)
}

// Family is what a word such as "somebody" ranges over.
type Family uint8

// The families.
const (
	NoFamily Family = iota
	Things
	People
	Places
)

// CutPronoun removes a word that is both a determiner and a noun, such as
// "everybody", from the start of a span.
func CutPronoun(text *lexer.Text, span lexer.Span) (model.Quantifier, Family, lexer.Span) {
	if span.Empty() {
		return model.Exists, NoFamily, span
	}
	rest := span.Drop(1)
	switch text.Folded(span.Start) {
	case "something", "anything":
		return model.Exists, Things, rest
	case "someone", "somebody", "anyone", "anybody":
		return model.Exists, People, rest
	case "somewhere", "anywhere":
		return model.Exists, Places, rest
	case "everything":
		return model.All, Things, rest
	case "everyone", "everybody":
		return model.All, People, rest
	case "everywhere":
		return model.All, Places, rest
	case "nothing":
		return model.None, Things, rest
	case "nobody", "no-one":
		return model.None, People, rest
	case "nowhere":
		return model.None, Places, rest
	case "no":
		if after, found := text.CutPrefix(rest, "one"); found {
			return model.None, People, after
		}
	}
	return model.Exists, NoFamily, span
}
