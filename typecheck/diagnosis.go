package typecheck

import (
	"cmp"
	"slices"
	"strings"

	"nib/english"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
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
				return faultf(problems.Unknown, span, "In the condition '%v', I do not know what '%v' is.%s%v",
					span, subject, c.advice(subject), hint{c, subject})
			}
			if object.Len() == 1 && c.text.IsAny(object.Start, "on", "off") {
				return faultf(problems.Unknown, span, "In the condition '%v', write 'switched %v' for the state of a device.", span, object)
			}
			guess := lexer.HintOr{Hinter: hint{c, object}}
			if use.Copular && object.Len() == 1 && !c.text.Capitalised(object.Start) {
				guess.Advice = "A new adjective needs a sentence such as 'A thing can be " + c.text.Raw(object.Start) + "'."
			}
			return faultf(problems.Unknown, span, "In the condition '%v', I do not understand '%v' as a value, a description or an adjective.%s%v",
				span, object, c.advice(object), guess)
		}
	}
	switch {
	case c.text.Find(span, "=", "==", "!=", "<>", "equals") != lexer.NotFound:
		return faultf(problems.Unknown, span, "I do not understand the condition '%v'. Two values are joined by 'is' or 'is not'.", span)
	case !hasVerb && len(c.valuesOf(span).values) > 0:
		return faultf(problems.Unknown, span, "'%v' is not a condition, because it has no verb. Say what about it is to be tested, "+
			"as in '... is true' or '... is in the location'.", span)
	}
	return nil
}

// advice is a sentence about a habit from other languages that some words show, or else empty.
func (e *Environment) advice(span lexer.Span) string {
	switch rewritten := e.Lexicon.WithoutPossessive(span); {
	case rewritten != "" && e.endsWithProperty(span):
		return " A property comes before its owner: '" + rewritten + "'."
	case e.text.HasPrefix(span, "more than"):
		return " Values are compared with 'is greater than'."
	case e.text.HasPrefix(span, "fewer than"):
		return " Values are compared with 'is less than'."
	}
	for index := span.Start; index < span.End; index++ {
		word := e.text.Folded(index)
		if len(word) > 1 && !e.text.Has(index, lexer.QuotedText) && strings.ContainsAny(word, "+*") {
			return " An arithmetic sign needs a space on each side."
		}
	}
	return ""
}

func (e *Environment) endsWithProperty(span lexer.Span) bool {
	for index := span.Start + 1; index < span.End; index++ {
		if _, found := readings.Find[*model.Property](e.Lexicon, span.From(index)); found {
			return true
		}
	}
	return false
}

// habits are wordings from plain English or from other languages, with how each is put. $1 and $2 are what they match.
var habits = [...]struct {
	written lexer.Pattern
	meant   string
}{
	{"<text>", "say $1"},
	{"print/write/echo <text>", "say $1"},
	{"set/change ... to ...", "now $1 is $2"},
	{"... += ...", "increase $1 by $2"},
	{"... -= ...", "decrease $1 by $2"},
	{"... = ...", "now $1 is $2"},
	{"put/place/move ... in/into ...", "now $1 is in $2"},
	{"put/place/move ... on/onto ...", "now $1 is on $2"},
	{"give ... to ...", "now $2 carries $1"},
	{"remove/delete/destroy ...", "now $1 is nowhere"},
	{"add ... to ...", "increase $2 by $1"},
	{"subtract ... from ...", "decrease $2 by $1"},
	{"increase ...", "increment $1"},
	{"decrease ...", "decrement $1"},
	{"return ...", "decide on $1"},
	{"end the? game", "end the story"},
	{"...", "now $1"},
}

// meantPhrase rewords a statement that has no reading into one that has, or gives "".
func (c *Checker) meantPhrase(span lexer.Span) string {
	var rewordings []string
	for _, habit := range habits {
		if parts, found := c.text.Match(span, habit.written); found {
			filler := strings.NewReplacer("$1", c.text.String(parts[0]), "$2", c.text.String(parts[1]))
			rewordings = append(rewordings, filler.Replace(habit.meant))
		}
	}
	rewordings = append(rewordings, "try "+english.PresentParticiple(c.text.Folded(span.Start))+" "+c.text.String(span.Drop(1)))
	// Substitutions are read, and reported on, as soon as they are said.
	if c.text.SpanFlags(span)&lexer.WithSubstitution != 0 {
		rewordings = slices.DeleteFunc(rewordings, func(words string) bool { return !strings.HasPrefix(words, "say ") })
		return cmp.Or(rewordings...)
	}
	for _, words := range rewordings {
		if statement, _ := c.simpleStatement(c.text.LexString(words, span)); statement != nil {
			return strings.TrimSpace(words)
		}
	}
	return ""
}

// similarPhrase finds the phrase whose fixed words best agree with a statement's, among those that begin as it does.
func (e *Environment) similarPhrase(sort model.PhraseSort, span lexer.Span) *model.Phrase {
	if e.text.Has(span.Start, lexer.Article) {
		return nil
	}
	written := e.text.Words(span)
	var best *model.Phrase
	bestScore := 0
	for _, phrase := range e.Story.Phrases {
		if phrase.Sort != sort || !slices.Contains(phrase.Wording[0].Words, written[0]) {
			continue
		}
		score, missing := 0, 0
		for _, part := range phrase.Wording {
			switch {
			case part.Token != nil || part.Optional:
				score--
			case slices.ContainsFunc(part.Words, func(word lexer.Word) bool { return slices.Contains(written, word) }):
				score += 2
			default:
				score -= 2
				missing++
			}
		}
		if missing <= 1 && (best == nil || score > bestScore) {
			best, bestScore = phrase, score
		}
	}
	return best
}
