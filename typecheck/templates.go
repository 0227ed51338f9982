package typecheck

import (
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/readings"
)

// TemplateKind reads a kind in the template of a phrase, leaving its variables open. It is nil if there is none.
func (e *Environment) TemplateKind(words lexer.Span, _ *model.Phrase) *kinds.Kind {
	return e.Lexicon.KindPattern(words)
}

// Escape reads the words inside "(+ +)": a property, a kind, a value, a
// description or a condition, in that order. It is nil after a problem.
func (c *Checker) Escape(words lexer.Span) model.Expression {
	scope := &model.Scope{}
	// A template may be used in any rule, so it can name the variables of any action, activity or rulebook.
	for _, set := range c.Story.VariableSets {
		if len(set.Variables) > 0 {
			scope.Shared = append(scope.Shared, set)
		}
	}
	defer c.leave(c.enter(scope))
	if property, found := readings.Find[*model.Property](c.Lexicon, words); found {
		return c.propertyValue(property, words)
	}
	if kind := c.Lexicon.Kind(words, nil); kind != nil {
		return &model.KindName{Typed: typed(kind, words)}
	}
	value, fault := c.value(words, nil)
	if value == nil {
		value, _ = c.value(words, c.kinds.DescriptionOf(c.kinds.Value))
	}
	if value == nil {
		holds, _ := c.condition(words)
		if holds == nil {
			c.explain(fault, c.unknownValue(words, nil))
			return nil
		}
		value = &model.Condition{Typed: typed(c.kinds.TruthState, words), Holds: holds}
	}
	c.accept(value)
	return value
}
