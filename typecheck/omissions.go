package typecheck

import (
	"nib/lexer"
	"nib/model"
	"nib/readings"
)

// verbless reads a bare description, as in "[if open]", as being about the object whose text is being printed.
func (c *Checker) verbless(span lexer.Span) (model.Proposition, *Fault) {
	if span.Empty() {
		return nil, nil
	}
	self := variableValue(c.interVariable("item described", "self", c.kinds.Object), span)
	// Here alone, a word of an object's name is preferred to an adjective.
	description := c.bareNoun(c.text.StripArticle(span), span)
	if description == nil {
		description, _ = c.description(span)
	}
	switch {
	case description == nil || isListing(description):
		return nil, nil
	case description.Value != nil && !description.Value.Kind().IsObject():
		// Inform takes "N greater than 0" for a description, and finds only that there is such a description.
		return &model.And{}, nil
	}
	return c.fitsDescription(self, description, clause{whole: span, use: c.copular()})
}

func (c *Checker) copular() readings.VerbUse {
	use := readings.VerbUse{Copular: true}
	use.Sense.Relation = c.Story.Relation(model.Equality)
	return use
}

// warnOfLostWord points out a condition such as "the player in the Hall", which is valid but cannot be what was meant.
func (c *Checker) warnOfLostWord(span lexer.Span) {
	if !c.isInStory() {
		return
	}
	if holds, _ := c.pureCondition(span); holds != nil {
		if isQuantified(holds) && (c.text.HasPrefix(span, "there is not") || c.text.HasPrefix(span, "there are not")) {
			c.text.Warn("PM_ThereIsNot", span, "The 'not' in '%v' has no effect. Write 'there is no ...', or use 'unless'.", span)
		}
		return
	}
	if description, _ := c.description(span); description != nil && description.Value != nil {
		c.text.Warn("PM_VerblessCondition", span, "'%v' has no verb, so it does not test what it seems to. Is 'is' missing?", span)
	}
}

// lacksOwner finds a test such as "if the weight is 10", which does not say whose.
func (c *Checker) lacksOwner(subject model.Expression, parts clause) bool {
	return isBareProperty(subject) && parts.main && !parts.asserting && parts.means(model.Equality) &&
		!c.writtenInLibrary(parts.whole)
}

func (c *Checker) warnOfLostOwner(atom *model.Relates) {
	if atom.Relation.Builtin == model.NeverHolding && isBareProperty(atom.Left) && c.isInStory() {
		c.text.Warn("PM_OwnerlessProperty", atom.At, "'%v' does not say whose property is meant, so the two are never the same. "+
			"Write '%v of ...'.", atom.At, atom.Left.Span())
	}
}

// isInStory reports whether the words being read are the author's own, and not an extension's.
func (c *Checker) isInStory() bool {
	return c.scope.Sentence != nil && c.scope.Sentence.Extension == nil
}
