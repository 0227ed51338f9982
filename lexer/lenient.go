package lexer

import (
	"nib/leniencies"
	"nib/problems"
)

// Strict reports whether leniencies are being recorded.
func (t *Text) Strict() bool {
	return t.Log.Strict
}

// Lenient records that some words are accepted here, though Inform refuses them.
func (t *Text) Lenient(leniency leniencies.Leniency, span Span) {
	if t.Strict() {
		t.lenient(leniency, span)
	}
}

// LenientFor is Lenient for words that a tool could correct, by writing others in their place.
func (t *Text) LenientFor(leniency leniencies.Leniency, span Span, portable string) {
	if t.Strict() {
		t.lenient(leniency, span).Fix(span, portable)
	}
}

// LenientAbout is Lenient for a passage, such as an inclusion, in which one name is at fault.
func (t *Text) LenientAbout(leniency leniencies.Leniency, span Span, name string) {
	if t.Strict() {
		t.lenient(leniency, span).Note(span, "The name is '%s'.", name)
	}
}

// LenientIfCapital looks at a word of grammar, which Inform takes for part of a name if it has a capital.
func (t *Text) LenientIfCapital(index int32) {
	if t.Strict() && t.UnexpectedlyUpper(index) {
		t.LenientFor(leniencies.CapitalLetter, One(index), t.Folded(index))
	}
}

func (t *Text) lenient(leniency leniencies.Leniency, span Span) Report {
	entry := leniency.Entry()
	problem := &problems.Problem{
		Code: problems.NotPortable, Range: t.Range(span),
		Message: "Inform 10.1.2 refuses " + entry.Form + ". " + entry.Portable,
	}
	t.Log.SetAside(problem)
	return Report{problem, t}
}
