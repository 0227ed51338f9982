package lexer

import (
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
	return Report{t.Log.Report(code, t.Range(span), format, t.quoteSpans(args)...), t}
}

// Warn logs a warning about a span.
func (t *Text) Warn(code problems.Code, span Span, format string, args ...any) Report {
	return Report{t.Log.Warn(code, t.Range(span), format, t.quoteSpans(args)...), t}
}

// Note adds a remark about another span, or about no place if the span is zero.
func (r Report) Note(span Span, format string, args ...any) Report {
	r.Problem.Note(r.text.Range(span), format, r.text.quoteSpans(args)...)
	return r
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

func (t *Text) quoteSpans(args []any) []any {
	quoted := make([]any, len(args))
	for i, arg := range args {
		quoted[i] = arg
		if span, isSpan := arg.(Span); isSpan {
			quoted[i] = t.Excerpt(span)
		}
	}
	return quoted
}
