package sentences

import (
	"strings"

	"nib/features"
	"nib/lexer"
	"nib/problems"
)

// stop is what ends a clause.
type stop uint8

const (
	noStop stop = iota
	fullStop
	semicolon
	colon
	paragraphEnd
	closingText // a quoted text that ends a sentence, before a capital
)

// clause is the words between two stops.
type clause struct {
	words lexer.Span
	stop  stop
	next  int32 // where the following clause starts
}

// breaker finds the stops in a run of words.
type breaker struct {
	text                       *lexer.Text
	fullStop, semicolon, colon lexer.Word
	// bracketEndsText lets a text that closes with a substitution end a sentence, if it also ends its line or
	// the next word could only begin one.
	bracketEndsText bool
	// strayColons lets a colon repeat the one before it.
	strayColons bool
}

func newBreaker(text *lexer.Text, era features.Era) breaker {
	return breaker{
		text: text, fullStop: text.Intern("."), semicolon: text.Intern(";"), colon: text.Intern(":"),
		bracketEndsText: era.Allows(features.BracketEndsText), strayColons: era.Allows(features.StrayColon),
	}
}

// MaxSentenceLength is the most words in one sentence, or in one phrase of a rule. A quoted text counts as one.
const MaxSentenceLength = 10_000

// clause gives the first clause of a span that is not empty.
func (b *breaker) clause(span lexer.Span) clause {
	found := b.findClause(span)
	if found.words.Len() > MaxSentenceLength {
		b.text.Report(problems.SentenceTooLong, found.words, "This runs on for %d words without a stop, and the limit is %d. "+
			"Divide it into several sentences, or use a table.", found.words.Len(), MaxSentenceLength)
	}
	return found
}

func (b *breaker) findClause(span lexer.Span) clause {
	text := b.text
	for at := span.Start; at < span.End; at++ {
		if at > span.Start && !text.Has(at-1, lexer.QuotedText) {
			if at = text.NextMarked(span.From(at), lexer.Stop|lexer.QuotedText); at == span.End {
				break
			}
		}
		if at > span.Start {
			if text.Gap(at) == lexer.ParagraphGap {
				return clause{span.Before(at), paragraphEnd, at}
			}
			if text.Has(at-1, lexer.QuotedText) && text.Capitalised(at) && b.textEndsSentence(at-1) {
				return b.afterClosingText(span.Before(at), span.From(at))
			}
		}
		if b.stopAt(at) != noStop {
			return b.gatherStops(span.Before(at), span.From(at))
		}
	}
	return clause{span, paragraphEnd, span.End}
}

// afterClosingText ends a clause at a text. Inform counts the capitalised word that follows as part of the stop if
// another stop comes straight after it, so the last word of `say "No." Instead;` is lost.
func (b *breaker) afterClosingText(words, rest lexer.Span) clause {
	lost, next := rest.Start, rest.Start+1
	switch stop := b.stopAt(next); {
	case b.stopAt(lost) != noStop:
	case next == rest.End || b.text.Gap(next) == lexer.ParagraphGap || stop == fullStop:
		b.readAsStop(lost, b.fullStop)
	case stop == semicolon:
		b.readAsStop(lost, b.semicolon)
	default:
		return clause{words, closingText, lost}
	}
	return b.gatherStops(words, rest)
}

func (b *breaker) readAsStop(at int32, stop lexer.Word) {
	b.text.Warn(problems.WordAfterText, lexer.One(at), "'%v' is ignored, because it has a capital letter and the text before "+
		"it ends a sentence. If it belongs to that sentence, write it in lower case.", lexer.One(at))
	b.text.ReadAs(at, stop)
}

func (b *breaker) textEndsSentence(at int32) bool {
	text := b.text
	return text.EndsSentence(at) || b.bracketEndsText && strings.HasSuffix(text.Raw(at), `]"`) &&
		(text.Gap(at+1) == lexer.LineGap || text.IsAny(at+1, "the", "it", "understand", "a", "an"))
}

func (b *breaker) stopAt(at int32) stop {
	switch b.text.Word(at) {
	case b.fullStop:
		return fullStop
	case b.semicolon:
		return semicolon
	case b.colon:
		if !b.joinsNumbers(at) {
			return colon
		}
	}
	return noStop
}

// joinsNumbers reports whether a colon has digits on both sides on one line, as in a time typed as "10: 30".
func (b *breaker) joinsNumbers(at int32) bool {
	text := b.text
	return text.Has(at-1, lexer.Number) && text.Has(at+1, lexer.Number) && text.Gap(at+1) < lexer.TabGap
}

// gatherStops reads a run of stops, of which the last one counts.
func (b *breaker) gatherStops(words, rest lexer.Span) clause {
	text := b.text
	last := b.stopAt(rest.Start)
	for at := rest.Start + 1; ; at++ {
		if at == rest.End || text.Gap(at) == lexer.ParagraphGap {
			if last == colon {
				text.Report(problems.ParaEndsInColon, lexer.One(at-1), "The paragraph ends with a colon after '%v'. "+
					"A colon promises that some phrases follow, and a blank line cannot come before them.", words)
				// Old source goes on from here, and the phrase must not seem to open a block.
				if !opensBlock(text, words) {
					text.ReadAs(at-1, b.fullStop)
				}
			}
			return clause{words, paragraphEnd, at}
		}
		next := b.stopAt(at)
		switch {
		case last == colon && next == colon && b.strayColons:
		case next == noStop || next == colon:
			return clause{words, last, at}
		case last == colon && next == fullStop:
			text.Report(problems.SentenceEndsInColon, lexer.One(at),
				"A full stop comes straight after this colon, where some phrases should be.")
		case last == colon && next == semicolon:
			text.Report(problems.SemicolonAfterColon, lexer.One(at),
				"A semicolon comes straight after this colon, where a phrase should be.")
		case last == semicolon && next == fullStop:
			text.Report(problems.SentenceEndsInSemicolon, lexer.One(at),
				"A full stop follows a semicolon here. Use the semicolon to go on, or the full stop to finish.")
		case last == fullStop && next == semicolon:
			text.Report(problems.SemicolonAfterStop, lexer.One(at),
				"A semicolon follows a full stop here. Use the semicolon to go on, or the full stop to finish.")
			if !text.Log.Tolerates(problems.SemicolonAfterStop) {
				next = fullStop
			}
		}
		last = next
	}
}

// body finds the phrases at the start of a span, and where the next sentence starts. A colon after anything but a
// control structure starts a new definition, even if the last phrase ended with a semicolon.
func (b *breaker) body(span lexer.Span) (body lexer.Span, next int32) {
	body = span.Take(0)
	for !span.Empty() {
		phrase := b.clause(span)
		if phrase.stop == colon && !opensBlock(b.text, phrase.words) && !b.runsIntoBlock(phrase.words) {
			break
		}
		body.End = phrase.words.End
		span = span.From(phrase.next)
		if phrase.stop != semicolon && phrase.stop != colon {
			break
		}
	}
	return body, span.Start
}

// runsIntoBlock reports a phrase that lacks its semicolon, and so takes in the line that opens the next block.
func (b *breaker) runsIntoBlock(words lexer.Span) bool {
	text := b.text
	line := restOfLine(text, words)
	if !text.IsAny(words.Start, "say", "now", "let", "try") || line == words || !opensBlock(text, words.From(line.End)) {
		return false
	}
	end := lexer.One(line.Last())
	text.Report(problems.BadRulePreamble, words, "A semicolon is needed after '%v'. Without one it runs on to the colon, "+
		"and looks like the start of a new rule.", line).Fix(end, text.Raw(end.Start)+";")
	return true
}

func opensBlock(text *lexer.Text, words lexer.Span) bool {
	return text.IsAny(words.Start, "if", "unless", "otherwise", "else", "repeat", "while", "--")
}

// ruleComma finds the comma of a one-line rule such as "Instead of eating, drinking or sleeping, say ...". The commas
// of a list come before its "or", so the search starts there.
func ruleComma(text *lexer.Text, words lexer.Span) int32 {
	switch text.Folded(words.Start) {
	case "before", "after", "when":
	case "instead", "every":
		if !text.HasPrefix(words, "instead of") && !text.HasPrefix(words, "every turn") {
			return lexer.NotFound
		}
	default:
		return lexer.NotFound
	}
	lastComma := text.FindLast(words, ",")
	from := words.Start
	for at := range text.Outside(words.Before(lastComma)) {
		if text.Is(at, "or") && (from == words.Start || text.Is(at-1, ",")) {
			from = at
		}
	}
	for at := range text.Outside(words.From(from).DropLast(1)) {
		if text.Is(at, ",") && !text.IsAny(at+1, "and", "or") {
			return at
		}
	}
	return lexer.NotFound
}

// restOfLine gives the words of a span that are on its first line.
func restOfLine(text *lexer.Text, span lexer.Span) lexer.Span {
	for at := span.Start + 1; at < span.End; at++ {
		if text.Gap(at) >= lexer.LineGap {
			return span.Before(at)
		}
	}
	return span
}
