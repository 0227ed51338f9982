package grammar

import (
	"cmp"
	"slices"

	"nib/features"
	"nib/logic"
	"nib/model"
)

// lengthOrder says which of two lines of different lengths is tried first. A
// command must account for every word, but a name or a token can stop early.
type lengthOrder int

const (
	shorterFirst lengthOrder = -1
	longerFirst  lengthOrder = 1
)

// rank is what is compared of a line.
type rank struct {
	line   *model.GrammarLine
	values []*model.GrammarToken
	// textAt is the place of the first [text], or noText, and words is the length. Both count every alternative word.
	textAt, words int
	score         int
}

const (
	noText         = 1 << 20
	fixedWordScore = 100
)

func rankOf(line *model.GrammarLine) rank {
	ranked := rank{line: line, values: line.Values(), textAt: noText}
	for _, token := range line.Tokens {
		if token.Is(model.AnyText) {
			ranked.textAt = min(ranked.textAt, ranked.words)
		}
		ranked.words += max(1, len(token.Words))
	}
	switch len(ranked.values) {
	case 0:
		ranked.score = fixedWordScore * ranked.words
	case 1:
		ranked.score = 10 * tokenScore(ranked.values[0])
	default:
		ranked.score = 10*tokenScore(ranked.values[0]) + tokenScore(ranked.values[1])
	}
	return ranked
}

func tokenScore(token *model.GrammarToken) int {
	switch {
	case token.Form == model.DefinedToken, token.Form == model.AnyObject, token.Form == model.AnyObjects:
		return 1
	case token.Form != model.StandardToken:
		return 5
	case token.Is(model.SomethingHeld):
		return 4
	case token.Is(model.ThingsHeld, model.OtherThings):
		return 3
	case token.Is(model.ThingsInside):
		return 2
	case token.Is(model.AnyText):
		return 0
	}
	return 1
}

// sorted puts lines in the order in which they are tried.
func (r *Reader) sorted(lines []*model.GrammarLine, lengths lengthOrder) []*model.GrammarLine {
	if len(lines) < 2 {
		return lines
	}
	ranks := make([]rank, len(lines))
	for index, line := range lines {
		ranks[index] = rankOf(line)
	}
	slices.SortStableFunc(ranks, func(a, b rank) int { return compareShapes(b, a, lengths) })
	for start, end := 0, 0; start < len(ranks); start = end {
		for end < len(ranks) && compareShapes(ranks[start], ranks[end], lengths) == 0 {
			end++
		}
		r.orderBySpecificity(ranks[start:end])
	}
	for index, ranked := range ranks {
		lines[index] = ranked.line
	}
	return lines
}

// compareShapes is positive if a must be tried before b, whatever their tokens describe.
func compareShapes(a, b rank, lengths lengthOrder) int {
	afterText := 0
	if a.textAt != noText {
		afterText = cmp.Compare(a.words, b.words)
	}
	return cmp.Or(
		cmp.Compare(a.textAt, b.textAt),
		afterText,
		int(lengths)*cmp.Compare(len(a.line.Tokens), len(b.line.Tokens)),
		logic.Favour(a.line.Mistake, b.line.Mistake),
		cmp.Compare(a.score, b.score),
		cmp.Compare(len(b.values), len(a.values)),
	)
}

// orderBySpecificity puts each line of one shape ahead of the first earlier one that it beats.
// Descriptions are only partly ordered, so a general sort would not do where there are any.
func (r *Reader) orderBySpecificity(ranks []rank) {
	if len(ranks[0].values) == 0 {
		slices.SortStableFunc(ranks, func(a, b rank) int { return r.compareSpecificity(b, a) })
		return
	}
	for index, ranked := range ranks {
		at := slices.IndexFunc(ranks[:index], func(other rank) bool { return r.compareSpecificity(ranked, other) > 0 })
		if at >= 0 {
			copy(ranks[at+1:], ranks[at:index])
			ranks[at] = ranked
		}
	}
}

func (r *Reader) compareSpecificity(a, b rank) int {
	for index, token := range a.values {
		if order := r.compareTokens(token, b.values[index]); order != 0 {
			return order
		}
	}
	return logic.Favour(a.line.When != nil, b.line.When != nil)
}

func (r *Reader) compareTokens(a, b *model.GrammarToken) int {
	order := 0
	switch first, second := a.Produces(), b.Produces(); {
	case looksAnywhere(a) != looksAnywhere(b) && r.story.Allows(features.AnyTokensLast):
		return logic.Favour(!looksAnywhere(a), !looksAnywhere(b))
	case a.Description != nil && b.Description != nil:
		order = logic.CompareDescriptions(r.story, a.Description, b.Description)
	case isQualified(a) != isQualified(b):
		order = logic.Favour(isQualified(a), isQualified(b))
	case first != second:
		order = logic.Favour(first.Within(second), second.Within(first))
	default:
		order = logic.Favour(a.Description != nil, b.Description != nil)
	}
	return cmp.Or(order, logic.Favour(!isList(a), !isList(b)))
}

func looksAnywhere(token *model.GrammarToken) bool {
	return token.Form == model.AnyObject || token.Form == model.AnyObjects
}

// isQualified reports whether a token asks for more than a kind.
func isQualified(token *model.GrammarToken) bool {
	return token.Description != nil && (token.Description.Holds != nil || token.Description.Value != nil)
}

// isList leaves out [any things], which Inform ranks and checks as it does [anything].
func isList(token *model.GrammarToken) bool {
	return token.Form == model.StandardToken && token.AllowsSeveral()
}

func (r *Reader) sortNames() {
	for _, names := range r.grammar.InstanceNames {
		r.sorted(names.Lines, longerFirst)
	}
	for _, names := range r.grammar.KindNames {
		r.sorted(names.Lines, longerFirst)
	}
	for _, lines := range r.grammar.Values {
		r.sorted(lines, longerFirst)
	}
	for _, lines := range r.grammar.Properties {
		r.sorted(lines, longerFirst)
	}
}
