package lexer

import (
	"iter"
	"strings"
)

// NotFound is the index that a failed search gives.
const NotFound int32 = -1

// Outside visits the index of each word of a span that is outside all round and curly brackets.
func (t *Text) Outside(span Span) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		depth := 0
		for index := span.Start; index < span.End; index++ {
			switch flags := t.Flags(index); {
			case flags&Opener != 0:
				depth++
			case flags&Closer != 0:
				depth = max(depth-1, 0)
			case depth == 0 && !yield(index):
				return
			}
		}
	}
}

// Find gives the index of the first of the given words that is outside brackets, or NotFound.
func (t *Text) Find(span Span, folded ...string) int32 {
	// Most words are ruled out by their lengths.
	var lengths uint64
	for _, wanted := range folded {
		lengths |= 1 << (len(wanted) % 64)
	}
	depth, entries := 0, t.entries
	for offset, word := range t.Words(span) {
		switch known := &entries[word]; {
		case known.flags&(Opener|Closer) == 0:
			if lengths>>(uint(len(known.spelling))%64)&1 != 0 && depth == 0 && known.isAny(folded) {
				return span.Start + int32(offset)
			}
		case known.flags&Opener != 0:
			depth++
		default:
			depth = max(depth-1, 0)
		}
	}
	return NotFound
}

// isAny tries the first letter before the rest, since that is much quicker and nearly always settles it.
func (e *entry) isAny(folded []string) bool {
	for _, other := range folded {
		if len(other) == len(e.spelling) && (other == "" || other[0] == e.initial && other == e.spelling) {
			return true
		}
	}
	return false
}

// NextMarked gives the index of the first word of a span that has any of some flags or begins a paragraph, or else
// the span's end.
func (t *Text) NextMarked(span Span, flags Flags) int32 {
	for offset, word := range t.Words(span) {
		if index := span.Start + int32(offset); t.entries[word].flags&flags != 0 || t.Gap(index) == ParagraphGap {
			return index
		}
	}
	return span.End
}

// FindLast gives the index of the last of the given words that is outside brackets, or NotFound.
func (t *Text) FindLast(span Span, folded ...string) int32 {
	found := NotFound
	for next := t.Find(span, folded...); next != NotFound; next = t.Find(span.After(next), folded...) {
		found = next
	}
	return found
}

// Cut divides a span around the first of the given words that is outside brackets.
func (t *Text) Cut(span Span, folded ...string) (before, after Span, found bool) {
	index := t.Find(span, folded...)
	if index == NotFound {
		return span, Span{}, false
	}
	return span.Before(index), span.After(index), true
}

// CutAnywhere divides a span around the first use of a word, inside brackets or not. A formula needs this,
// because the bracket in "b)/2" is not a word of its own.
func (t *Text) CutAnywhere(span Span, folded string) (before, after Span) {
	for index := span.Start; index < span.End; index++ {
		if t.Is(index, folded) {
			return span.Before(index), span.After(index)
		}
	}
	return span, Span{}
}

// Closing gives the index of the bracket that closes the one that a span starts with, or NotFound.
func (t *Text) Closing(span Span) int32 {
	if span.Empty() || !t.Has(span.Start, Opener) {
		return NotFound
	}
	depth := 0
	for index := span.Start; index < span.End; index++ {
		if depth += t.nesting(index); depth == 0 {
			return index
		}
	}
	return NotFound
}

// Opening gives the index of the bracket that opens the one that a span ends with, or NotFound.
func (t *Text) Opening(span Span) int32 {
	if span.Empty() || !t.Has(span.Last(), Closer) {
		return NotFound
	}
	depth := 0
	for index := span.Last(); index >= span.Start; index-- {
		if depth += t.nesting(index); depth == 0 {
			return index
		}
	}
	return NotFound
}

func (t *Text) nesting(index int32) int {
	switch flags := t.Flags(index); {
	case flags&Opener != 0:
		return 1
	case flags&Closer != 0:
		return -1
	}
	return 0
}

// Balanced reports whether every bracket of a span has its partner in the span.
func (t *Text) Balanced(span Span) bool {
	depth := 0
	for index := span.Start; index < span.End && depth >= 0; index++ {
		depth += t.nesting(index)
	}
	return depth == 0
}

// Bracketed reports whether one pair of round brackets encloses the whole span.
func (t *Text) Bracketed(span Span) bool {
	return span.End-span.Start >= 2 && t.entries[t.words[span.Start]].flags&Opener != 0 && t.isClosedAtEnd(span)
}

func (t *Text) isClosedAtEnd(span Span) bool {
	return t.Is(span.Start, "(") && t.Is(span.Last(), ")") && t.Closing(span) == span.Last()
}

// StripBrackets removes any round brackets that enclose the whole span.
func (t *Text) StripBrackets(span Span) Span {
	for t.Bracketed(span) {
		span = span.Drop(1).DropLast(1)
	}
	return span
}

// CutBracketed divides "words (remark)" into the words and the inside of the final round brackets.
func (t *Text) CutBracketed(span Span) (before, inside Span, found bool) {
	open := t.Opening(span)
	if open == NotFound || !t.Is(open, "(") {
		return span, Span{}, false
	}
	return span.Before(open), span.After(open).DropLast(1), true
}

// StripArticle removes a leading "a", "an", "the" or "some", unless that is the only word.
func (t *Text) StripArticle(span Span) Span {
	if span.Len() > 1 && t.Has(span.Start, Article) {
		return span.Drop(1)
	}
	return span
}

// StripThe removes a leading "the", unless that is the only word.
func (t *Text) StripThe(span Span) Span {
	if span.Len() > 1 && t.Has(span.Start, Definite) {
		return span.Drop(1)
	}
	return span
}

// CutPrefix removes some lower-case words, set apart by single spaces, from the start of a span.
func (t *Text) CutPrefix(span Span, prefix string) (Span, bool) {
	if prefix != "" && (span.Empty() || t.entries[t.words[span.Start]].initial != prefix[0]) {
		return span, false
	}
	rest := span
	for prefix != "" {
		if rest.Empty() {
			return span, false
		}
		word := t.Folded(rest.Start)
		length := len(word)
		if length == 0 || word[0] != prefix[0] || length > len(prefix) || length < len(prefix) && prefix[length] != ' ' || prefix[:length] != word {
			return span, false
		}
		prefix = prefix[min(length+1, len(prefix)):]
		rest.Start++
	}
	return rest, true
}

// CutSuffix removes some lower-case words, set apart by single spaces, from the end of a span.
func (t *Text) CutSuffix(span Span, suffix string) (Span, bool) {
	if span.Empty() || !strings.HasSuffix(suffix, t.Folded(span.Last())) {
		return span, false
	}
	count := strings.Count(suffix, " ") + 1
	if !t.Says(span.TakeLast(count), suffix) {
		return span, false
	}
	return span.DropLast(count), true
}

// HasPrefix reports whether a span starts with some lower-case words, set apart by single spaces.
func (t *Text) HasPrefix(span Span, prefix string) bool {
	_, found := t.CutPrefix(span, prefix)
	return found
}

// HasSuffix reports whether a span ends with some lower-case words, set apart by single spaces.
func (t *Text) HasSuffix(span Span, suffix string) bool {
	_, found := t.CutSuffix(span, suffix)
	return found
}

// Says reports whether a span is exactly some lower-case words, set apart by single spaces.
func (t *Text) Says(span Span, words string) bool {
	rest, found := t.CutPrefix(span, words)
	return found && rest.Empty()
}

// Separators choose what divides a list.
type Separators uint8

// The separators, which can be combined.
const (
	Commas Separators = 1 << iota
	And
	Or
	// AnyCase lets a separator have a capital letter.
	AnyCase
)

// Split divides a list such as "a, b, and c" at the separators outside brackets. A separator at either end, or one
// with a capital letter, is taken as part of an item; so no item is empty. An empty span has no items.
func (t *Text) Split(span Span, separators Separators) []Span {
	if span.Empty() {
		return nil
	}
	conjunction := func(index int32) bool {
		return index < span.Last() && (separators&AnyCase != 0 || !t.Capitalised(index)) &&
			(separators&And != 0 && t.Is(index, "and") || separators&Or != 0 && t.Is(index, "or"))
	}
	var items []Span
	start := span.Start
	for index := range t.Outside(span) {
		if index <= start || index == span.Last() {
			continue
		}
		comma := t.Is(index, ",")
		switch {
		case comma && conjunction(index+1):
			items = append(items, Span{start, index})
			start = index + 2
		case comma && separators&Commas != 0, conjunction(index):
			items = append(items, Span{start, index})
			start = index + 1
		}
	}
	return append(items, span.From(start))
}
