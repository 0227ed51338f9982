package phrases

import (
	"nib/lexer"
	"nib/problems"
	"nib/sentences"
)

const blockOpeners = "Within a rule, only a line that begins with 'if', 'unless', 'otherwise', 'repeat' or 'while' can end with a colon."

// reportStem explains some words before a colon that name no rulebook.
func (r *Reader) reportStem(usage lexer.Span) {
	const code = problems.BadRulePreamble
	text, guess := r.text, r.lexicon.Guess(usage)
	switch {
	case text.Matches(usage, "when play ###"):
		text.Report(problems.BadRulePreambleWhen, usage, "The start and end of the story are written 'When play begins' and 'When play ends'.")
	case text.Is(usage.Start, "when"):
		text.Report(problems.BadRulePreambleWhen, usage, "A rule cannot simply wait for '%v'. To test a condition continually, "+
			"begin with 'Every turn when'; to follow an action, begin with 'After'.%v", usage.Drop(1), guess)
	case text.IsAny(usage.Start, "if", "unless", "otherwise", "else", "repeat", "while"):
		report := text.Report(code, usage, "'%v' belongs inside a rule, such as 'Every turn: ...', but here it is outside one.", usage)
		if stop := lexer.One(usage.Start - 1); text.Is(stop.Start, ".") && r.isIndented(usage) {
			report.Note(stop, "This full stop ended the rule. Its phrases are divided by semicolons.").Fix(stop, ";")
		}
	case r.isIndented(usage):
		text.Report(code, usage, "The colon makes '%v' the start of a new rule, but it names no rulebook. "+blockOpeners+"%v", usage, guess)
	default:
		text.Report(code, usage, "The punctuation makes '%v' the start of a rule, but it does not name a "+
			"rulebook, as 'Instead of ...' and 'Every turn' do. A new phrase begins with 'To'.%v", usage, guess)
	}
}

// reportEmptyBody explains a definition without phrases. Often its first phrase has a stray colon, and so looks like
// the next definition, which is then not worth reading.
func (r *Reader) reportEmptyBody(sentence *sentences.Sentence) {
	text, all := r.text, r.story.Outline.Sentences
	var next *sentences.Sentence
	if sentence.Index+1 < len(all) && all[sentence.Index+1].Sort == sentences.Imperative {
		next = all[sentence.Index+1]
	}
	switch {
	case next != nil && !text.Balanced(sentence.Span):
		r.skipped = next
		text.Report(problems.Undefined, lexer.One(sentence.Span.End), "This colon ends the wording '%v' in the middle of its "+
			"brackets. A token has a dash, as in '(N - a number)'.", sentence.Span)
	case next != nil && r.isIndented(next.Span):
		r.skipped = next
		text.Report(problems.Undefined, next.Span, "The colon makes '%v' the start of a new rule, which leaves '%v' with nothing to do. "+
			blockOpeners, next.Span, sentence.Span).Note(sentence.Span, "The definition begins here.")
	default:
		text.Report(problems.Undefined, sentence.Span, "Nothing follows '%v' to say what it does. "+
			"If that is meant, write 'do nothing'.", sentence.Span)
	}
}

// isIndented reports whether some words begin an indented line in the middle of a paragraph.
func (r *Reader) isIndented(words lexer.Span) bool {
	tabs, spaces := r.text.Indentation(words.Start)
	return r.text.Gap(words.Start) == lexer.LineGap && tabs+spaces > 0
}
