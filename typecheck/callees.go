package typecheck

import (
	"nib/kinds"
	"nib/lexer"
	"nib/model"
)

// callees collects the uses of generic phrases that have bodies, and passes on all that it is told.
type callees struct {
	outer Observer
	uses  []*model.Invocation
}

func (o *callees) Tried(text *lexer.Text, attempt Attempt) {
	if o.outer != nil {
		o.outer.Tried(text, attempt)
	}
}

func (o *callees) Checked(text *lexer.Text, span lexer.Span, scope *model.Scope, statement model.Statement) {
	if o.outer != nil {
		o.outer.Checked(text, span, scope, statement)
	}
}

func (o *callees) Chose(text *lexer.Text, value model.Expression) {
	if call, isCall := value.(*model.Call); isCall {
		for _, use := range call.Choices {
			if use.Phrase.Generic && use.Phrase.Template.Empty() && use.Bindings != nil {
				o.uses = append(o.uses, use)
			}
		}
	}
	if o.outer != nil {
		o.outer.Chose(text, value)
	}
}

// checkWithCallees checks a version of a generic phrase and the versions of others that it leads to, since the kinds
// suit it only if they suit those too. It gives the ones that had not been checked before.
func (c *Checker) checkWithCallees(phrase *model.Phrase, bindings *kinds.Bindings) (checked []bodyKey) {
	found := &callees{outer: c.Observer, uses: []*model.Invocation{{Phrase: phrase, Bindings: bindings}}}
	c.Observer = found
	defer func() { c.Observer = found.outer }()
	for next := 0; next < len(found.uses); next++ {
		use := found.uses[next]
		if key := (bodyKey{phrase: use.Phrase, bindings: use.Bindings.Key()}); c.bodies[key] == nil {
			c.PhraseBody(use.Phrase, new(*use.Bindings))
			checked = append(checked, key)
		}
	}
	return checked
}
