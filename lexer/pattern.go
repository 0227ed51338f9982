package lexer

import (
	"slices"
	"strings"

	"nib/flat"
)

// Pattern describes a wording, such as "... is/are a/an? kind of ...". Its elements are set apart by spaces:
//
//	word      that word, in any case; brackets and commas are words too
//	is/are    any one of the words
//	a/an?     one of the words, or nothing
//	_of       the word, but not when it has an unexpected capital
//	{in/on}   one of the words, captured; {the}? captures an empty span when the word is absent
//	...       one or more words, captured
//	***       any number of words, captured
//	###       exactly one word, captured
//	<text>    a quoted text, captured; likewise <number> and <inform6>
//
// A "..." or "***" takes as few words as it can, and never divides a pair of brackets.
type Pattern string

// Captures are the spans that a pattern's capturing elements matched, from left to right.
type Captures [6]Span

type element struct {
	words    []Word // the alternatives, for a fixed word
	flags    Flags  // what a single captured word must be
	wildcard bool
	optional bool // for a wildcard: it may match nothing
	lower    bool
	capture  int // -1 for none
	needed   int // the fewest words that the elements after this one match
}

type compiledPattern struct {
	source   Pattern
	elements []element
	shortest int
	// anchor is a fixed element after the first wildcard. Looking for it rejects most spans in one pass.
	anchor *element
}

// Match matches a whole span against a pattern.
func (t *Text) Match(span Span, pattern Pattern) (Captures, bool) {
	compiled := t.compiledPattern(pattern)
	var captures Captures
	if span.Len() < compiled.shortest || !t.hasAnchor(span, compiled) || !t.match(compiled.elements, span, &captures) {
		return Captures{}, false
	}
	return captures, true
}

func (t *Text) compiledPattern(pattern Pattern) *compiledPattern {
	recent := &t.recent[flat.Sketch(string(pattern))]
	if *recent == nil || (*recent).source != pattern {
		if t.patterns[pattern] == nil {
			t.patterns[pattern] = t.compilePattern(pattern)
		}
		*recent = t.patterns[pattern]
	}
	return *recent
}

// Matches reports whether a whole span matches a pattern.
func (t *Text) Matches(span Span, pattern Pattern) bool {
	_, matched := t.Match(span, pattern)
	return matched
}

func (t *Text) hasAnchor(span Span, compiled *compiledPattern) bool {
	if compiled.anchor == nil {
		return true
	}
	for _, word := range t.Words(span) {
		if slices.Contains(compiled.anchor.words, word) {
			return true
		}
	}
	return false
}

func (t *Text) compilePattern(pattern Pattern) *compiledPattern {
	compiled := &compiledPattern{source: pattern}
	captures := 0
	for field := range strings.FieldsSeq(string(pattern)) {
		part, captured := t.compileElement(field)
		part.capture = -1
		if captured {
			part.capture = captures
			captures++
		}
		compiled.elements = append(compiled.elements, part)
	}
	for i := len(compiled.elements) - 1; i >= 0; i-- {
		part := &compiled.elements[i]
		part.needed = compiled.shortest
		if part.optional {
			continue
		}
		compiled.shortest++
		if compiled.anchor == nil && part.words != nil && compiled.elements[0].wildcard {
			compiled.anchor = part
		}
	}
	return compiled
}

func (t *Text) compileElement(field string) (part element, captured bool) {
	if len(field) > 1 {
		field, part.optional = strings.CutSuffix(field, "?")
	}
	switch field {
	case "...":
		part.wildcard = true
	case "***":
		part.wildcard, part.optional = true, true
	case "###":
	case "<text>":
		part.flags = QuotedText
	case "<number>":
		part.flags = Number
	case "<inform6>":
		part.flags = Inform6
	case "/", "_":
		part.words = []Word{t.patternWord(field)}
		return part, false
	default:
		if captured = len(field) > 2 && field[0] == '{'; captured {
			field = strings.Trim(field, "{}")
		}
		field, part.lower = strings.CutPrefix(field, "_")
		for alternative := range strings.SplitSeq(field, "/") {
			part.words = append(part.words, t.patternWord(strings.ToLower(alternative)))
		}
		return part, captured
	}
	return part, true
}

func (t *Text) match(elements []element, span Span, captures *Captures) bool {
	for i := range elements {
		part := &elements[i]
		if part.wildcard {
			return t.matchWildcard(part, elements[i+1:], span, captures)
		}
		fits := !span.Empty() && t.fits(part, span.Start)
		taken := span.Take(1)
		switch {
		case !part.optional && !fits:
			return false
		case part.optional && fits && t.match(elements[i+1:], span.Drop(1), captures):
			part.record(captures, taken)
			return true
		case part.optional:
			taken = Span{}
		default:
			span.Start++
		}
		part.record(captures, taken)
	}
	return span.Empty()
}

func (t *Text) matchWildcard(part *element, rest []element, span Span, captures *Captures) bool {
	if len(rest) == 0 {
		part.record(captures, span)
		return part.optional || !span.Empty()
	}
	next := &rest[0]
	depth := 0
	for end := span.Start; end <= span.End-int32(part.needed) && depth >= 0; end++ {
		possible := depth == 0 && (end > span.Start || part.optional) &&
			(next.words == nil || next.optional || slices.Contains(next.words, t.words[end]))
		if possible && t.match(rest, span.From(end), captures) {
			part.record(captures, span.Before(end))
			return true
		}
		depth += t.nesting(end)
	}
	return false
}

func (t *Text) fits(part *element, index int32) bool {
	if part.words == nil {
		return part.flags == 0 || t.Has(index, part.flags)
	}
	return slices.Contains(part.words, t.words[index]) && (!part.lower || !t.UnexpectedlyUpper(index))
}

func (e *element) record(captures *Captures, span Span) {
	if e.capture >= 0 {
		captures[e.capture] = span
	}
}
