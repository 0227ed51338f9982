package typecheck

import (
	"cmp"
	"slices"

	"nib/kinds"
	"nib/lexer"
	"nib/model"
)

// A kindTree has some phrases of a crowd, by the kind of object that one of their tokens takes.
type kindTree struct {
	// exactly has those for each kind, and within those for it or for any kind beneath it.
	exactly, within map[*kinds.Kind][]*model.Phrase
}

// addByKind files an ordinary phrase under the last of its tokens that takes an object.
func (f *families) addByKind(phrase *model.Phrase) {
	for index, token := range slices.Backward(phrase.Tokens) {
		if !phrase.IsOrdinary() || token.Sort != model.ValueToken || !token.Kind.IsObject() {
			continue
		}
		for len(f.trees) <= index {
			f.trees = append(f.trees, kindTree{})
		}
		f.trees[index].add(phrase, token.Kind)
		return
	}
	f.others = append(f.others, phrase)
}

func (t *kindTree) add(phrase *model.Phrase, kind *kinds.Kind) {
	if t.within == nil {
		t.exactly, t.within = map[*kinds.Kind][]*model.Phrase{}, map[*kinds.Kind][]*model.Phrase{}
	}
	t.exactly[kind] = append(t.exactly[kind], phrase)
	for ; kind.IsObject(); kind = kind.Parent {
		t.within[kind] = append(t.within[kind], phrase)
	}
}

// appendFor adds the phrases that an object of a kind might fit.
func (t *kindTree) appendFor(phrases []*model.Phrase, kind *kinds.Kind) []*model.Phrase {
	phrases = append(phrases, t.within[kind]...)
	for kind = kind.Parent; kind.IsObject(); kind = kind.Parent {
		phrases = append(phrases, t.exactly[kind]...)
	}
	return phrases
}

// objectKindOf gives the kind of object that some words are, however they are read. In doubt, that is "object".
func (c *Checker) objectKindOf(span lexer.Span) *kinds.Kind {
	var found *kinds.Kind
	for _, value := range c.valuesOf(span).values {
		if _, isSet := value.(*model.Description); isSet {
			continue
		}
		if !value.Kind().IsObject() || found != nil && found != value.Kind() {
			return c.kinds.Object
		}
		found = value.Kind()
	}
	return cmp.Or(found, c.kinds.Object)
}
