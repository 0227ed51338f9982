package phrases

import (
	"nib/kinds"
	"nib/model"
)

// nameOpenKinds makes a phrase with a token such as "(V - value)" or "(L - list of values)" generic, as if each open
// kind had been given a letter. Its body can only be compiled for one kind at a time.
func (r *Reader) nameOpenKinds(phrase *model.Phrase) {
	if !phrase.Template.Empty() {
		return
	}
	var used letters
	for _, token := range phrase.Tokens {
		eachVariable(token.Kind, func(variable *kinds.Kind) { used |= letterOf(variable) })
	}
	// Authors count on from K, so these count back from J, and then from Z.
	const unlikelyFirst = "JIHGFEDCBAZYXWVUTSRQPONMLK"
	var name func(kind *kinds.Kind) *kinds.Kind
	name = func(kind *kinds.Kind) *kinds.Kind {
		switch {
		case kind.Is(kinds.List) || kind.Is(kinds.Relation) || kind.Is(kinds.Description):
			terms := make([]*kinds.Kind, len(kind.Terms))
			for index, term := range kind.Terms {
				terms[index] = name(term)
			}
			return r.kinds.Construct(kind.Form, terms...)
		case !kind.Is(kinds.Protocol):
			return kind
		}
		for _, letter := range []byte(unlikelyFirst) {
			if variable := r.kinds.Variable(letter, kind); used&letterOf(variable) == 0 {
				used |= letterOf(variable)
				phrase.Generic = true
				return variable
			}
		}
		return kind
	}
	for _, token := range phrase.Tokens {
		if token.Sort == model.ValueToken {
			token.Kind = name(token.Kind)
		}
	}
}
