package typecheck

import (
	"nib/lexer"
	"nib/model"
)

// TryEarlyCondition is TryCondition for the start or end of a scene. Inform reads those before it knows any phrases, so
// a sentence with a verb wins over an author's phrase with the same words.
func (c *Checker) TryEarlyCondition(scope *model.Scope, span lexer.Span) model.Proposition {
	holds := c.TryCondition(scope, span)
	if call, phrased := holds.(*model.Call); !phrased || call.Choices[0].Phrase.Sentence.InLibrary() {
		return holds
	}
	defer c.leave(c.enter(scope))
	sentence, _ := c.testedSentence(span)
	if sentence == nil {
		return holds
	}
	c.settleCondition(sentence)
	return sentence
}
