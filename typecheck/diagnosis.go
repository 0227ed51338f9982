package typecheck

import (
	"slices"
	"strings"

	"nib/lexer"
	"nib/model"
)

// unknownSide finds a verb in a condition that has sense on one side only, and blames the other side.
func (c *Checker) unknownSide(span lexer.Span) *Fault {
	hasVerb := false
	for index := range c.text.Outside(span.Drop(1)) {
		for _, use := range c.Lexicon.VerbsAt(nil, span.From(index)) {
			hasVerb = true
			subject, object := span.Before(index), span.From(use.Words.End)
			known := c.valuesOf(subject).understood()
			if object.Empty() || known == c.valuesOf(object).understood() {
				continue
			}
			if !known {
				return faultf("PM_Unknown", span, "In the condition '%v', I do not know what '%v' is.%s%v",
					span, subject, c.advice(subject), hint{c, subject})
			}
			return faultf("PM_Unknown", span, "In the condition '%v', I do not understand '%v' as a value, a description or an adjective.%s%v",
				span, object, c.advice(object), hint{c, object})
		}
	}
	switch {
	case c.text.Find(span, "=", "==") != lexer.NotFound:
		return faultf("PM_Unknown", span, "I do not understand the condition '%v'. To compare two values, write 'is' rather than '='.", span)
	case !hasVerb && len(c.valuesOf(span).values) > 0:
		return faultf("PM_Unknown", span, "'%v' is not a condition, because it has no verb. Say what about it is to be tested, "+
			"as in '... is true' or '... is in the location'.", span)
	}
	return nil
}

// advice is a sentence about a habit from other languages that some words show, or else empty.
func (c *Checker) advice(span lexer.Span) string {
	switch {
	case c.text.HasPrefix(span, "more than"):
		return " Values are compared with 'is greater than'."
	case c.text.HasPrefix(span, "fewer than"):
		return " Values are compared with 'is less than'."
	}
	for index := span.Start; index < span.End; index++ {
		word := c.text.Folded(index)
		if len(word) > 1 && !c.text.Has(index, lexer.QuotedText) && strings.ContainsAny(word, "+*") {
			return " An arithmetic sign needs a space on each side."
		}
	}
	return ""
}

// similarPhrase finds the phrase whose fixed words best agree with a statement's, among those that begin as it does.
func (c *Checker) similarPhrase(span lexer.Span) *model.Phrase {
	written := c.text.Words(span)
	var best *model.Phrase
	bestScore := 0
	for _, phrase := range c.Story.Phrases {
		if phrase.Sort != model.DoPhrase || !slices.Contains(phrase.Wording[0].Words, written[0]) {
			continue
		}
		// Any phrase with the right first word is better than none.
		score := len(written) + len(phrase.Wording)
		for _, part := range phrase.Wording {
			switch {
			case part.Token != nil || part.Optional:
				score--
			case slices.ContainsFunc(part.Words, func(word lexer.Word) bool { return slices.Contains(written, word) }):
			default:
				score -= 2
			}
		}
		if best == nil || score > bestScore {
			best, bestScore = phrase, score
		}
	}
	return best
}
