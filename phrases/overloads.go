package phrases

import (
	"container/list"
	"slices"

	"nib/features"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
)

// rankAlike puts each of some phrases that are worded alike ahead of the first earlier one that covers it.
//
// One that asks for a particular value covers only those that ask for the same. So the many that there may be of those
// are compared only with the general ones, unless a value comes twice.
func (r *Reader) rankAlike(alike []*model.Phrase) {
	var order list.List
	var general []*list.Element
	asked := particulars{}
	var results []*kinds.Kind
	for _, phrase := range alike {
		if phrase.Sort == model.ValuePhrase && isAuthors(phrase) && !r.story.Allows(features.UndecidableOverloads) {
			if result := r.kinds.Weaken(phrase.Result); !slices.Contains(results, result) {
				results = append(results, result)
			}
			if len(results) > 1 {
				r.checkResults(phrase, &order)
			}
		}
		covers := func(earlier *list.Element) bool { return r.covers(phraseAt(earlier), phrase) }
		at := slices.IndexFunc(general, covers)
		var ahead *list.Element
		if at >= 0 {
			ahead = general[at]
		}
		isParticular, isRepeated := asked.add(r.text, phrase)
		for earlier := order.Front(); isRepeated && earlier != ahead; earlier = earlier.Next() {
			if covers(earlier) {
				ahead = earlier
				break
			}
		}
		place := order.PushBack(phrase)
		if ahead != nil {
			order.MoveBefore(place, ahead)
			if earlier := phraseAt(ahead); r.covers(phrase, earlier) && sameKinds(phrase, earlier) {
				earlier.ShadowedBy = phrase
			}
		}
		if at < 0 {
			at = len(general)
		}
		if !isParticular {
			general = slices.Insert(general, at, place)
		}
	}
	for index, place := 0, order.Front(); place != nil; index, place = index+1, place.Next() {
		alike[index] = phraseAt(place)
	}
}

func phraseAt(place *list.Element) *model.Phrase { return place.Value.(*model.Phrase) }

// particulars has the last particular value that each of some phrases asks for.
type particulars map[particular]bool

type particular struct {
	token int
	words lexer.Key
}

// add reports whether a phrase asks for a particular value, and whether an earlier one was noted for any that it does.
func (p particulars) add(text *lexer.Text, phrase *model.Phrase) (isParticular, isRepeated bool) {
	var last particular
	for index, token := range phrase.Tokens {
		if token.Description != nil && token.Description.Value != nil {
			last = particular{index, text.Key(text.StripArticle(token.Description.At))}
			isParticular, isRepeated = true, isRepeated || p[last]
		}
	}
	if isParticular {
		p[last] = true
	}
	return isParticular, isRepeated
}

// checkResults refuses a phrase if a use of it could also be a use of one, worded alike, that decides another kind of value.
func (r *Reader) checkResults(phrase *model.Phrase, alike *list.List) {
	for place := alike.Front(); place != nil; place = place.Next() {
		other := phraseAt(place)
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
	return phrase.IsOrdinary() && !phrase.Sentence.InLibrary()
}

// covers reports whether each token of one phrase is at least as general as that of another, worded alike.
func (r *Reader) covers(general, special *model.Phrase) bool {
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
