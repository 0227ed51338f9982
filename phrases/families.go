package phrases

import (
	"nib/kinds"
	"nib/model"
)

// openFamilies makes a phrase generic if it has a body and a token such as
// "(V - sayable value)". The body can only be compiled for one kind at a time,
// so each such family becomes a kind variable that the author does not see.
func (r *Reader) openFamilies(phrase *model.Phrase) {
	if !phrase.Template.Empty() {
		return
	}
	var used letters
	for _, token := range phrase.Tokens {
		eachVariable(token.Kind, func(variable *kinds.Kind) { used |= letterOf(variable) })
	}
	letter := byte('Z')
	var open func(kind *kinds.Kind) *kinds.Kind
	open = func(kind *kinds.Kind) *kinds.Kind {
		if kind.Is(kinds.List) || kind.Is(kinds.Description) {
			return r.kinds.Construct(kind.Form, open(kind.Terms[0]))
		}
		for letter >= 'A' && used&(1<<(letter-'A')) != 0 {
			letter--
		}
		if !kind.Is(kinds.Protocol) || letter < 'A' {
			return kind
		}
		variable := r.kinds.Variable(letter, kind)
		used |= letterOf(variable)
		phrase.Generic = true
		return variable
	}
	for _, token := range phrase.Tokens {
		if token.Sort == model.ValueToken {
			token.Kind = open(token.Kind)
		}
	}
}
