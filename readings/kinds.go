package readings

import (
	"strings"

	"nib/kinds"
	"nib/lexer"
)

// kindReader reads the names of kinds, with kind variables either bound or open.
type kindReader struct {
	*Lexicon
	table    *kinds.Table
	bindings *kinds.Bindings
	open     bool
}

// longestKind is the most words in the name of a kind. It bounds both nesting and backtracking.
const longestKind = 64

// Kind reads a span as a kind, singular or plural, with or without "a" or "an".
// It returns nil if the span is none. A kind variable is read only if it is
// bound in bindings, which may be nil.
func (l *Lexicon) Kind(span lexer.Span, bindings *kinds.Bindings) *kinds.Kind {
	return (&kindReader{l, l.story.Kinds, bindings, false}).kind(span)
}

// KindPattern reads a kind in the preamble of a phrase, where "K" and "value of kind K" stay variables.
func (l *Lexicon) KindPattern(span lexer.Span) *kinds.Kind {
	return (&kindReader{l, l.story.Kinds, nil, true}).kind(span)
}

// BaseKind finds the kind whose name or plural is exactly the span, or nil.
func (l *Lexicon) BaseKind(span lexer.Span) *kinds.Kind {
	if named := l.lookup(span); named != nil {
		return named.kind
	}
	return nil
}

// markKindBuilders marks the words of which holder, rule and prefixed each need one, so that they can be passed over.
func markKindBuilders(text *lexer.Text) {
	for _, word := range text.InternAll("property properties column columns table-column variable-pointer variable-pointers " +
		"list lists description descriptions relation relations activity activities phrase phrases combination combinations " +
		"rule rules rulebook rulebooks") {
		text.Mark(word, lexer.BuildsKind)
	}
}

// kind: name | article kind | "(" kind ")" | letter | construction | kind "of kind" letter
func (r *kindReader) kind(span lexer.Span) *kinds.Kind {
	if span.Empty() || span.Len() > longestKind {
		return nil
	}
	if span.Len() == 1 {
		if variable := r.variable(span.Start); variable != nil {
			return variable
		}
	}
	if kind := r.BaseKind(span); kind != nil {
		return kind
	}
	if span.Len() > 1 && r.text.IsAny(span.Start, "a", "an") {
		if kind := r.kind(span.Drop(1)); kind != nil {
			return kind
		}
	}
	if r.text.Bracketed(span) {
		return r.kind(span.Drop(1).DropLast(1))
	}
	if r.text.SpanFlags(span)&lexer.BuildsKind == 0 {
		return r.declaration(span)
	}
	if kind := r.holder(span); kind != nil {
		return kind
	}
	// "List of numbers based rule" is a rule, but "list of number based rules" is a list.
	if kind := r.rule(span, "rule", "rulebook"); kind != nil {
		return kind
	}
	if kind := r.prefixed(span); kind != nil {
		return kind
	}
	if kind := r.rule(span, "rules", "rulebooks"); kind != nil {
		return kind
	}
	return r.declaration(span)
}

func (r *kindReader) letter(index int32) (byte, bool) {
	raw := strings.TrimSuffix(r.text.Raw(index), "s")
	if len(raw) != 1 || raw[0] < 'A' || raw[0] > 'Z' {
		return 0, false
	}
	return raw[0], true
}

func (r *kindReader) variable(index int32) *kinds.Kind {
	if !r.open && r.bindings == nil {
		return nil
	}
	letter, ok := r.letter(index)
	switch {
	case !ok:
		return nil
	case r.open:
		return r.table.Variable(letter, nil)
	}
	return r.bindings.Of(letter)
}

// declaration: kind ("of kind")? letter
func (r *kindReader) declaration(span lexer.Span) *kinds.Kind {
	if span.Len() < 2 || !r.open && r.bindings == nil {
		return nil
	}
	letter, ok := r.letter(span.Last())
	if !ok {
		return nil
	}
	before, _ := r.text.CutSuffix(span.DropLast(1), "of kind")
	bound := r.kind(before)
	switch {
	case bound == nil || bound.IsGeneric():
		return nil
	case r.open:
		return r.table.Variable(letter, bound)
	}
	return r.bindings.Of(letter)
}

// term is a kind, or "nothing".
func (r *kindReader) term(span lexer.Span) *kinds.Kind {
	if r.text.Says(span, "nothing") {
		return r.table.Nothing
	}
	return r.inner(span)
}

// inner is a kind within another, where any article can come first: "list of the rooms", "list of some text".
func (r *kindReader) inner(span lexer.Span) *kinds.Kind {
	if kind := r.kind(span); kind != nil || span.Len() < 2 || !r.text.Has(span.Start, lexer.Article) {
		return kind
	}
	return r.kind(span.Drop(1))
}

func (r *kindReader) construct(form kinds.Form, terms ...*kinds.Kind) *kinds.Kind {
	for _, term := range terms {
		if term == nil {
			return nil
		}
	}
	return r.table.Construct(form, terms...)
}

// holder: (kind "valued")? ("property" | "table column") | "either-or property" | kind? "variable-pointer"
func (r *kindReader) holder(span lexer.Span) *kinds.Kind {
	form, before := kinds.Property, span.DropLast(1)
	switch r.text.Folded(span.Last()) {
	case "property", "properties":
		if r.text.Says(before, "either-or") || r.text.Says(before, "either/or") {
			return r.construct(form, r.table.TruthState)
		}
	case "column", "columns":
		if before.Empty() || !r.text.Is(before.Last(), "table") {
			return nil
		}
		form, before = kinds.Column, before.DropLast(1)
	case "table-column":
		form = kinds.Column
	case "variable-pointer", "variable-pointers":
		if before.Empty() {
			return r.construct(kinds.Pointer, r.table.Value)
		}
		return r.construct(kinds.Pointer, r.kind(before))
	default:
		return nil
	}
	if before.Empty() {
		return r.construct(form, r.table.Value)
	}
	if held, valued := r.text.CutSuffix(before, "valued"); valued {
		return r.construct(form, r.kind(held))
	}
	return nil
}

// prefixed: "list of" kind | "description of" kind | "relation" ("of" kind ("to" kind)?)?
// | "activity" ("on" term)? | "phrase" terms "->" term | "combination" terms
func (r *kindReader) prefixed(span lexer.Span) *kinds.Kind {
	rest := span.Drop(1)
	switch r.text.Folded(span.Start) {
	case "list", "lists":
		if entry, found := r.text.CutPrefix(rest, "of"); found {
			return r.construct(kinds.List, r.inner(entry))
		}
	case "description", "descriptions":
		if described, found := r.text.CutPrefix(rest, "of"); found {
			return r.construct(kinds.Description, r.inner(described))
		}
	case "relation", "relations":
		return r.relation(rest)
	case "activity", "activities":
		if rest.Empty() {
			return r.construct(kinds.Activity, r.table.Value)
		}
		if basis, found := r.text.CutPrefix(rest, "on"); found {
			return r.construct(kinds.Activity, r.term(basis))
		}
	case "phrase", "phrases":
		if from, to, found := r.text.Cut(rest, "->"); found {
			return r.construct(kinds.Phrase, append(r.terms(from), r.term(to))...)
		}
	case "combination", "combinations":
		if !rest.Empty() {
			return r.construct(kinds.Combination, r.terms(rest)...)
		}
	}
	return nil
}

// terms: "nothing" | kind | "(" kind ("," kind)* ")"
func (r *kindReader) terms(span lexer.Span) []*kinds.Kind {
	span = r.text.StripBrackets(span)
	if r.text.Says(span, "nothing") {
		return nil
	}
	var terms []*kinds.Kind
	for _, item := range r.text.Split(span, lexer.Commas|lexer.And) {
		terms = append(terms, r.inner(item))
	}
	return terms
}

func (r *kindReader) relation(rest lexer.Span) *kinds.Kind {
	if rest.Empty() {
		return r.construct(kinds.Relation, r.table.Value, r.table.Value)
	}
	rest, found := r.text.CutPrefix(rest, "of")
	if !found {
		return nil
	}
	if left, right, divided := r.text.Cut(rest, "to"); divided {
		if kind := r.construct(kinds.Relation, r.inner(left), r.inner(right)); kind != nil {
			return kind
		}
	}
	both := r.inner(rest)
	return r.construct(kinds.Relation, both, both)
}

// rule: (term "based")? ("rule" | "rulebook") ("producing" term)?
func (r *kindReader) rule(span lexer.Span, ruleWord, rulebookWord string) *kinds.Kind {
	for index := range r.text.Outside(span) {
		var form kinds.Form
		switch r.text.Folded(index) {
		case ruleWord:
			form = kinds.Rule
		case rulebookWord:
			form = kinds.Rulebook
		default:
			continue
		}
		result := r.table.Nothing
		if after := span.After(index); !after.Empty() {
			produced, found := r.text.CutPrefix(after, "producing")
			if !found {
				continue
			}
			result = r.term(produced)
		}
		return r.construct(form, r.basis(span.Before(index)), result)
	}
	return nil
}

func (r *kindReader) basis(span lexer.Span) *kinds.Kind {
	if span.Empty() || r.text.Says(span, "action-based") {
		return r.table.ActionName
	}
	if r.text.Says(span, "object-based") {
		return r.table.Object
	}
	named, found := r.text.CutSuffix(span, "based")
	if !found {
		return nil
	}
	if basis := r.term(named); basis != r.table.Action {
		return basis
	}
	return r.table.ActionName
}
