package sentences

import (
	"strings"

	"nib/lexer"
	"nib/problems"
)

// item is one of the things directly under a heading. Exactly one field is set.
type item struct {
	sentence *Sentence
	heading  *Heading
	include  *include
}

// divider cuts the words of the story, or of one extension, into items under headings.
type divider struct {
	*reader
	extension *Extension
	heading   *Heading
	// ended is an extension's "ends here" sentence, once that has been read.
	ended lexer.Span
	// discussing is set once a sentence has had a subject, which a text on its own would then describe.
	discussing bool
}

func (d *divider) divide(words lexer.Span) {
	for !words.Empty() {
		if !d.ended.Empty() {
			d.reportAfterEnd(d.clause(words).words)
			return
		}
		d.text.Focus = words.Take(1)
		words = words.From(d.restoreOrRead(words))
	}
}

// sentence reads the sentence at the start of a span, and gives the index at which the next one starts.
func (d *divider) sentence(span lexer.Span) int32 {
	text := d.text
	if text.Gap(span.Start) == lexer.ParagraphGap || d.heading.Span.End == span.Start {
		switch first := text.Folded(span.Start); {
		case first == "table" && isTable(text, span):
			return d.table(span)
		case first == "equation" && span.Len() > 1:
			return d.equation(span)
		case headingLevel(first) != Root && restOfLine(text, span).Len() > 1:
			return d.openHeading(span)
		}
	}
	first := d.clause(span)
	if first.words.Empty() {
		return first.next
	}
	if first.stop == colon {
		return d.definition(first, span.From(first.next))
	}
	if comma := ruleComma(text, first.words); comma != lexer.NotFound {
		body, next := d.body(span.After(comma))
		d.add(Imperative, span.Before(comma)).Body = body
		return next
	}
	// The first of a run of stranded phrases speaks for them all.
	if first.stop == semicolon && (!text.Is(span.Start-1, ";") || text.Gap(span.Start) == lexer.ParagraphGap || !text.Log.HasErrors()) {
		text.Report(problems.UnexpectedSemicolon, first.words, "'%v' ends with a semicolon, but semicolons only divide "+
			"the phrases of a rule. Use a full stop; or, if this belongs to a rule, look for a full stop or a blank "+
			"line that ended the rule too soon.", first.words)
	}
	d.plainSentence(first.words)
	return first.next
}

func (d *divider) definition(preamble clause, rest lexer.Span) int32 {
	sort := Imperative
	if d.text.Says(preamble.words, "definition") {
		sort = Definition
		preamble = d.clause(rest)
		rest = rest.From(preamble.next)
	}
	sentence := d.add(sort, preamble.words)
	if preamble.stop != colon {
		return preamble.next
	}
	body, next := d.body(rest)
	sentence.Body = body
	return next
}

func (d *divider) plainSentence(words lexer.Span) {
	text := d.text
	switch {
	case text.Is(words.Start, "include") && text.Has(words.Start+1, lexer.Inform6):
		d.add(Inclusion, words)
	case text.Is(words.Start, "include") && text.Find(words, "by") != lexer.NotFound:
		if request := d.readInclude(words); request != nil {
			d.heading.contents = append(d.heading.contents, item{include: request})
		}
	case d.extension != nil && d.extensionMarker(words):
	case d.extension == nil && d.atStart() && text.Has(words.Start, lexer.QuotedText):
		d.add(Title, words)
	case text.Says(words, "*"):
		// A lone asterisk switches Inform's debugging log on and off, and means nothing to the story.
	case text.Is(words.Start, "*") && text.Matches(words, "* <text>"):
		text.Report(problems.TelemetryAccepted, words, "A text after an asterisk is a note for a telemetry file, and stops "+
			"the story from being built. To keep the note, make it a comment by putting it in square brackets.")
	default:
		d.readAsImperative(words)
		d.discussing = d.discussing || !text.IsAny(text.StripThe(words).Start, "use", "understand", "release", "test", "verb")
		d.add(Assertion, words)
	}
}

// readAsImperative lets the verb that opens an instruction end in "s", as in "Uses scoring".
func (d *divider) readAsImperative(words lexer.Span) {
	text := d.text
	var instructs bool
	switch text.Folded(words.Start) {
	case "understands":
		instructs = text.Matches(words, "understands ... as ...")
	case "tests":
		instructs = text.Matches(words, "tests ### with <text> ***")
	case "releases":
		instructs = text.HasPrefix(words, "releases along with")
	case "uses":
		instructs = text.Find(words, "is", "are", "has", "have", "can", "relates") == lexer.NotFound
	}
	if instructs {
		text.ReadAs(words.Start, text.Intern(strings.TrimSuffix(text.Folded(words.Start), "s")))
	}
}

// atStart reports whether nothing of the story's own has yet been put under its heading.
func (d *divider) atStart() bool {
	return d.heading.Level == File && len(d.heading.contents) == d.preamble
}

func (d *divider) add(sort Sort, words lexer.Span) *Sentence {
	d.count++
	sentence := d.sentences.With(Sentence{Sort: sort, Span: words, Heading: d.heading, Extension: d.extension})
	d.heading.contents = d.items.Append(d.heading.contents, item{sentence: sentence})
	return sentence
}
