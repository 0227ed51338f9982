package typecheck

import (
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// verbless reads a bare description, as in "[if open]", as being about the object whose text is being printed.
func (c *Checker) verbless(span lexer.Span) (model.Proposition, *Fault) {
	if span.Empty() {
		return nil, nil
	}
	self := c.variableValue(c.interVariable("item described", "self", c.kinds.Object), span)
	// Here alone, a word of an object's name is preferred to an adjective.
	description := c.bareNoun(c.text.StripArticle(span), span)
	if description == nil {
		description, _ = c.description(span)
	}
	switch {
	case description == nil && c.isMistypedCopula(span):
		return &model.And{}, nil
	case description == nil || isListing(description):
		return nil, nil
	case description.Value != nil && !description.Value.Kind().IsObject():
		// Inform takes "N greater than 0" for a description, and finds only that there is such a description.
		return &model.And{}, nil
	}
	return c.fitsDescription(self, description, clause{whole: span, use: c.copular()})
}

// isMistypedCopula finds "the Storm in happening", which Inform takes for a description of a value.
func (c *Checker) isMistypedCopula(span lexer.Span) bool {
	subject, rest, found := c.text.Cut(span, "in")
	if !found || subject.Empty() || rest.Empty() {
		return false
	}
	if named, _ := c.value(subject, nil); named == nil || named.Kind().IsObject() {
		return false
	}
	holds, _ := c.pureCondition(c.text.Splice(subject, c.text.LexString("is", span), rest))
	_, isAdjective := holds.(*model.HasAdjective)
	return isAdjective
}

// standingCondition reads a condition that is not an argument of a phrase, such as that of a rule or a definition.
// There, Inform takes a description with a clause, such as "the cat in the Yard", to hold always.
func (c *Checker) standingCondition(span lexer.Span) (model.Proposition, *Fault) {
	holds, fault := c.condition(span)
	if holds == nil {
		return nil, fault
	}
	if pure, _ := c.pureCondition(span); pure != nil {
		return holds, nil
	}
	words := c.text.StripBrackets(span)
	if simple, _ := c.simpleDescription(words); simple != nil {
		return holds, nil
	}
	if clausal, _ := c.relativeDescription(words); clausal == nil && !c.isMistypedCopula(words) {
		return holds, nil
	}
	if c.isInStory() {
		c.text.Warn(problems.VerblessCondition, span, "'%v' has no verb, so it always holds. Is 'is' missing?", span)
	}
	return &model.And{}, nil
}

func (e *Environment) copular() readings.VerbUse {
	use := readings.VerbUse{Copular: true}
	use.Sense.Relation = e.Story.Relation(model.Equality)
	return use
}

// warnOfLostWord points out a condition such as "the player in the Hall", which is valid but cannot be what was meant.
func (c *Checker) warnOfLostWord(span lexer.Span) {
	if !c.isInStory() {
		return
	}
	if holds, _ := c.pureCondition(span); holds != nil {
		if isQuantified(holds) && (c.text.HasPrefix(span, "there is not") || c.text.HasPrefix(span, "there are not")) {
			c.text.Warn(problems.ThereIsNot, span, "The 'not' in '%v' has no effect. Write 'there is no ...', or use 'unless'.", span)
		}
		return
	}
	if description, _ := c.description(span); description != nil && description.Value != nil || c.isMistypedCopula(span) {
		c.text.Warn(problems.VerblessCondition, span, "'%v' has no verb, so it does not test what it seems to. Is 'is' missing?", span)
	}
}

// lacksOwner finds a test such as "if the weight is 10", which does not say whose.
func (c *Checker) lacksOwner(subject model.Expression, parts clause) bool {
	return isBareProperty(subject) && parts.main && !parts.asserting && parts.means(model.Equality) &&
		!c.writtenInLibrary(parts.whole)
}

func (c *Checker) warnOfLostOwner(atom *model.Relates) {
	if atom.Relation.Builtin == model.NeverHolding && isBareProperty(atom.Left) && c.isInStory() {
		c.text.Warn(problems.OwnerlessProperty, atom.At, "'%v' does not say whose property is meant, so the two are never the same. "+
			"Write '%v of ...'.", atom.At, atom.Left.Span())
	}
}

func (c *Checker) warnOfLostNegative(atom *model.Relates) {
	if object, named := model.EntityOf[*model.Instance](atom.Right); named && c.text.Says(atom.Right.Span(), "not") {
		c.text.Warn(problems.StrayName, atom.Right.Span(), "As in Inform, 'not' is short for '%s' here. Leave out '%v' before it, "+
			"or rename that.", object.Name, lexer.One(atom.Right.Span().Start-2).Union(lexer.One(atom.Right.Span().Start-1)))
	}
}

// isInStory reports whether the words being read are the author's own, and not an extension's.
func (c *Checker) isInStory() bool {
	return c.scope.Sentence != nil && c.scope.Sentence.Extension == nil
}
