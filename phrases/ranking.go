package phrases

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
	"strings"

	"nib/features"
	"nib/kinds"
	"nib/model"
	"nib/problems"
)

// rankPhrases sets the Order of every phrase: by wording, and among phrases worded alike by what their tokens accept.
func (r *Reader) rankPhrases() {
	ranked := r.byWording(r.story.Phrases)
	for start, next := 0, 1; next < len(ranked); next++ {
		phrase := ranked[next]
		if r.compareWordings(ranked[start], phrase) != 0 {
			start = next
			continue
		}
		alike := ranked[start : next+1]
		r.checkResults(alike)
		at := slices.IndexFunc(alike, func(earlier *model.Phrase) bool { return r.covers(earlier, phrase) })
		if earlier := alike[at]; earlier != phrase && r.covers(phrase, earlier) && sameKinds(phrase, earlier) {
			earlier.ShadowedBy = phrase
		}
		copy(alike[at+1:], alike[at:])
		alike[at] = phrase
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

// checkResults refuses the last of some phrases that are worded alike, if a use of it could also be a use of one
// that decides another kind of value.
func (r *Reader) checkResults(alike []*model.Phrase) {
	phrase := alike[len(alike)-1]
	if phrase.Sort != model.ValuePhrase || !isAuthors(phrase) || r.story.Allows(features.UndecidableOverloads) {
		return
	}
	for _, other := range alike[:len(alike)-1] {
		overlaps := r.covers(other, phrase) || r.covers(phrase, other)
		if overlaps && isAuthors(other) && r.kinds.Weaken(other.Result) != r.kinds.Weaken(phrase.Result) {
			r.text.Report(problems.ConflictedReturnKinds, phrase.Sentence.Span, "This phrase decides on %s, but another with the same "+
				"wording decides on %s. Reword one of them.", phrase.Result.PluralString(), other.Result.PluralString()).
				Note(other.Sentence.Span, "This is the other.")
			return
		}
	}
}

// isAuthors reports whether a phrase was written out by an author, with all of its kinds given.
func isAuthors(phrase *model.Phrase) bool {
	return !phrase.Generic && phrase.Template.Empty() && !phrase.Sentence.InLibrary()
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

// covers reports whether each token of one phrase is at least as general as that of another, worded alike.
func (r *Reader) covers(general, special *model.Phrase) bool {
	if general == special {
		return true
	}
	for i, token := range general.Tokens {
		if !r.tokenCovers(token, special.Tokens[i]) {
			return false
		}
	}
	return true
}

// tokenCovers leaves descriptions unranked among themselves, so that they are tried in the order of definition.
func (r *Reader) tokenCovers(general, special *model.Token) bool {
	switch {
	case general.Sort != special.Sort:
		return false
	case general.Kind == r.kinds.Topic && special.Kind == r.kinds.Text:
		return true
	case general.Kind != special.Kind && r.kinds.Compatible(special.Kind, general.Kind) != kinds.Always:
		return false
	case general.Description == nil:
		return true
	case special.Description == nil || special.Description.Value == nil:
		return false
	}
	return general.Description.Value == nil ||
		r.text.Equal(r.text.StripArticle(general.Description.At), r.text.StripArticle(special.Description.At))
}

// sameKinds reports whether two phrases of one wording are told apart by neither kind nor capital letter.
func sameKinds(a, b *model.Phrase) bool {
	if a.Sort == model.SayPhrase && a.Wording[0].Capital != b.Wording[0].Capital {
		return false
	}
	return a.Result == b.Result && slices.EqualFunc(a.Tokens, b.Tokens, func(a, b *model.Token) bool { return a.Kind == b.Kind })
}
