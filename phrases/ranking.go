package phrases

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
	"strings"

	"nib/model"
)

// rankPhrases sets the Order of every phrase: by wording, and among phrases worded alike by what their tokens accept.
func (r *Reader) rankPhrases() {
	ranked := r.byWording(r.story.Phrases)
	for start, end := 0, 1; start < len(ranked); start, end = end, end+1 {
		for end < len(ranked) && r.compareWordings(ranked[start], ranked[end]) == 0 {
			end++
		}
		if end-start > 1 {
			r.rankAlike(ranked[start:end])
		}
	}
	for order, phrase := range ranked {
		phrase.Order = order
	}
}

// byWording gives some phrases in order of wording, and then of age.
func (r *Reader) byWording(phrases []*model.Phrase) []*model.Phrase {
	// A key settles most comparisons without fetching either phrase.
	type keyed struct {
		shape  int64
		start  uint64
		phrase *model.Phrase
	}
	keys := make([]keyed, len(phrases))
	for index, phrase := range phrases {
		keys[index] = keyed{shapeOf(phrase), r.startOf(phrase), phrase}
	}
	slices.SortFunc(keys, func(a, b keyed) int {
		if order := cmp.Or(cmp.Compare(a.shape, b.shape), cmp.Compare(a.start, b.start)); order != 0 {
			return order
		}
		return cmp.Or(r.compareWordings(a.phrase, b.phrase), a.phrase.Index-b.phrase.Index)
	})
	sorted := make([]*model.Phrase, len(keys))
	for index, key := range keys {
		sorted[index] = key.phrase
	}
	return sorted
}

// startOf gives the first letters of a wording as a number, which orders wordings as compareParts does.
func (r *Reader) startOf(phrase *model.Phrase) uint64 {
	var letters [8]byte
	switch parts := phrase.Wording; {
	case len(parts) > 0 && parts[0].Token != nil:
		return math.MaxUint64
	case len(parts) > 0 && len(parts[0].Words) > 0:
		copy(letters[:], r.text.Spelling(parts[0].Words[0]))
	}
	return binary.BigEndian.Uint64(letters[:])
}

func (r *Reader) compareWordings(a, b *model.Phrase) int {
	if shapeA, shapeB := shapeOf(a), shapeOf(b); shapeA != shapeB {
		return cmp.Compare(shapeA, shapeB)
	}
	for i := range a.Wording {
		if order := r.compareParts(&a.Wording[i], &b.Wording[i]); order != 0 {
			return order
		}
	}
	return 0
}

// shapeOf orders phrases by sort, and then puts first those for loops, those with more words and those with more tokens.
func shapeOf(phrase *model.Phrase) int64 {
	words, tokens := int64(len(phrase.Wording)-len(phrase.Tokens)), int64(len(phrase.Tokens))
	return int64(phrase.Sort)<<50 - int64(count(phrase.InLoop))<<48 - words<<24 - tokens
}

func (r *Reader) compareParts(a, b *model.PhrasePart) int {
	if a.Token != nil || b.Token != nil {
		return cmp.Compare(count(a.Token != nil), count(b.Token != nil))
	}
	for i := range min(len(a.Words), len(b.Words)) {
		if a.Words[i] != b.Words[i] {
			return strings.Compare(r.text.Spelling(a.Words[i]), r.text.Spelling(b.Words[i]))
		}
	}
	return cmp.Compare(len(a.Words), len(b.Words))
}

func count(flags ...bool) int {
	total := 0
	for _, flag := range flags {
		if flag {
			total++
		}
	}
	return total
}
