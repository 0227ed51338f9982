package lexer

import (
	"slices"
	"strings"

	"nib/problems"
)

// Report is a problem just logged, to which notes can be added.
type Report struct {
	Problem *problems.Problem
	text    *Text
}

// Report logs an error about a span. A Span among the arguments is printed as it was written, so that
// text.Report(code, span, "'%v' is not a kind.", name) quotes the author's words.
func (t *Text) Report(code problems.Code, span Span, format string, args ...any) Report {
	t.Faulty = append(t.Faulty, t.Focus)
	if t.Log.ErrorCount() >= problems.MaxProblems || span.End <= t.Len() && t.SpanFlags(span)&Doubtful != 0 {
		return Report{t.Log.Withhold(code), t}
	}
	quoted, hint := t.quote(args)
	report := Report{t.Log.Report(code, t.Range(span), format, quoted...), t}.Fix(hint.Written, hint.Meant)
	if opening := t.Focus.Take(1); t.Focus.Contains(span.Start) && t.Range(opening).Position().Line != report.Problem.Range.Position().Line {
		report.Note(opening, "This is part of what begins here.")
	}
	return report
}

// Warn logs a warning about a span.
func (t *Text) Warn(code problems.Code, span Span, format string, args ...any) Report {
	quoted, hint := t.quote(args)
	return Report{t.Log.Warn(code, t.Range(span), format, quoted...), t}.Fix(hint.Written, hint.Meant)
}

// Hopeless reports whether there have been so many errors that the file is unlikely to be source text at all.
func (t *Text) Hopeless() bool {
	return t.Log.ErrorCount() > 10*problems.MaxProblems
}

// Note adds a remark about another span, or about no place if the span is zero.
func (r Report) Note(span Span, format string, args ...any) Report {
	quoted, _ := r.text.quote(args)
	r.Problem.Note(r.text.Range(span), format, quoted...)
	return r
}

// Fix offers a replacement for a span. Made-up words have no place of their own to be replaced.
func (r Report) Fix(span Span, replacement string) Report {
	if !span.Empty() && r.text.isInFile(span.Start) {
		r.Problem.Fix = &problems.Fix{Range: r.text.Range(span), Replacement: replacement}
	}
	return r
}

// Hint is a guess at a mistyped name. As an argument of Report, it prints as " Did you mean ...?" and offers the fix;
// the zero Hint prints as nothing.
type Hint struct {
	Written Span
	Meant   string
	// Otherwise is a sentence to print if there is no guess.
	Otherwise string
}

// Hinter works out a Hint when it is needed, which is only if its problem is reported.
type Hinter interface {
	Hint() Hint
}

// Hint lets a Hint that is already known serve as a Hinter.
func (h Hint) Hint() Hint {
	return h
}

// HintOr is a Hinter with a sentence of advice for when nothing seems misspelt.
type HintOr struct {
	Hinter
	Advice string
}

// Hint gives the guess, or else the advice.
func (h HintOr) Hint() Hint {
	guess := h.Hinter.Hint()
	guess.Otherwise = h.Advice
	return guess
}

// excerptLength is the most characters of source text that a message quotes.
const excerptLength = 100

// Excerpt gives a span as it was written, on one line and cut short if it is long.
func (t *Text) Excerpt(span Span) string {
	characters := []rune(strings.Join(strings.Fields(t.String(span.Take(excerptLength))), " "))
	if len(characters) > excerptLength {
		return string(characters[:excerptLength-3]) + "..."
	}
	return string(characters)
}

// quote turns the spans and hints among a message's arguments into text.
func (t *Text) quote(args []any) (quoted []any, hint Hint) {
	quoted = slices.Clone(args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case Span:
			quoted[i] = t.Excerpt(arg)
		case Hinter:
			quoted[i] = ""
			if hint = arg.Hint(); hint.Meant != "" {
				quoted[i] = " Did you mean '" + hint.Meant + "' rather than '" + t.Excerpt(hint.Written) + "'?"
			} else if hint.Otherwise != "" {
				quoted[i] = " " + hint.Otherwise
			}
		}
	}
	return quoted, hint
}
