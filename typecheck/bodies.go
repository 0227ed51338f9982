package typecheck

import (
	"slices"

	"nib/kinds"
	"nib/logic"
	"nib/model"
	"nib/problems"
)

// bodyKey names one checking of a definition. Exactly one of its first three fields is set.
type bodyKey struct {
	phrase   *model.Phrase
	meaning  *model.Meaning
	relation *model.Relation
	// bindings is the Key of those of a generic phrase.
	bindings string
}

// beginBody returns the state to go back to.
func (c *Checker) beginBody() bodyState {
	c.phrasesDone = true
	outer := c.body
	c.body = bodyState{active: true}
	return outer
}

func (c *Checker) endBody(outer bodyState) {
	if entry := c.body.entryUsed; !entry.Empty() && !c.body.rowChosen && !c.body.failed {
		c.Report(faultf(problems.NoRowSelected, entry,
			"'%v' is an entry in the chosen row of a table, but nothing here chooses a row. Use 'choose row ...' or "+
				"'repeat through ...' first.", entry))
	}
	c.body = outer
}

// PhraseBody checks the definition of a phrase, once for each set of bindings,
// which is nil unless the phrase is generic. An inline phrase has no statements.
func (c *Checker) PhraseBody(phrase *model.Phrase, bindings *kinds.Bindings) *model.Body {
	key := bodyKey{phrase: phrase, bindings: bindings.Key()}
	if body := c.bodies[key]; body != nil {
		return body
	}
	scope := &model.Scope{Sentence: phrase.Sentence, Phrase: phrase, Bindings: bindings,
		DecidesWhether: phrase.Sort == model.ConditionPhrase}
	if phrase.Sort == model.ValuePhrase {
		scope.Result = c.kinds.Substitute(phrase.Result, bindings)
	}
	body := &model.Body{Scope: scope, Parameters: make([]*model.Local, len(phrase.Tokens))}
	c.bodies[key], c.latest = body, key
	for index, token := range phrase.Tokens {
		if token.Sort != model.KindToken {
			body.Parameters[index] = c.DeclareLocal(scope, token.Name, c.kinds.Substitute(c.orValue(token.Kind), bindings))
		}
	}
	if bindings != nil && slices.ContainsFunc(bindings[:], func(kind *kinds.Kind) bool { return nesting(kind) > deepestBinding }) {
		c.text.Report(problems.GenericRegress, phrase.Sentence.Span,
			"This phrase is used with ever more deeply nested kinds, so there would be no end to its versions.")
		return body
	}
	if phrase.Template.Empty() {
		defer c.leave(c.enter(scope))
		defer c.endBody(c.beginBody())
		body.Statements = c.block(c.Story.Outline.Body(phrase.Sentence))
	}
	return body
}

// RuleBody checks a rule, with the texts in its preamble and its responses, and keeps the result in rule.Body.
func (c *Checker) RuleBody(rule *model.Rule) *model.Body {
	if rule.Body != nil {
		return rule.Body
	}
	if rule.Scope == nil {
		rule.Scope = &model.Scope{Sentence: rule.Sentence}
	}
	rule.Scope.Rule = rule
	rule.Body = &model.Body{Scope: rule.Scope}
	defer c.leave(c.enter(rule.Scope))
	defer c.endBody(c.beginBody())
	c.acceptPreamble(rule)
	if rule.Routine == "" && rule.Follows == nil && rule.Sentence != nil {
		rule.Body.Statements = c.block(c.Story.Outline.Body(rule.Sentence))
	}
	for _, response := range rule.Responses {
		if response != nil && !c.body.failed {
			c.readResponse(response)
		}
	}
	return rule.Body
}

func (c *Checker) acceptPreamble(rule *model.Rule) {
	c.acceptCondition(rule.During)
	if rule.Action != nil {
		c.acceptCondition(rule.Action)
	}
	if rule.Parameter != nil {
		c.accept(rule.Parameter)
	}
	c.acceptCondition(rule.When)
}

// MeaningBody checks an adjective that is defined by a condition or a body. It
// returns nil for any other. The meaning's Negated is not applied.
func (c *Checker) MeaningBody(meaning *model.Meaning) *model.Body {
	if meaning.Opposite != nil || meaning.Sort != model.ByCondition && meaning.Sort != model.ByBody {
		return nil
	}
	key := bodyKey{meaning: meaning}
	if body := c.bodies[key]; body != nil {
		return body
	}
	scope := &model.Scope{Sentence: meaning.Sentence, DecidesWhether: true}
	scope.It = c.DeclareLocal(scope, meaning.Called, meaning.Domain)
	body := &model.Body{Scope: scope, Parameters: []*model.Local{scope.It}}
	c.bodies[key], c.latest = body, key
	defer c.leave(c.enter(scope))
	defer c.endBody(c.beginBody())
	if meaning.Sort == model.ByBody {
		body.Statements = c.block(c.Story.Outline.Body(meaning.Sentence))
		return body
	}
	holds, fault := c.standingCondition(meaning.Condition)
	if holds == nil {
		c.complain(recoded(problems.DefinitionBadCondition, first(fault, c.unknownCondition(meaning.Condition))))
	}
	body.Holds = logic.OrTrue(holds)
	c.acceptCondition(body.Holds)
	return body
}

// RelationBody checks the condition that defines a relation. It returns nil for any other sort of relation.
func (c *Checker) RelationBody(relation *model.Relation) *model.Body {
	if relation.Form != model.Conditional {
		return nil
	}
	key := bodyKey{relation: relation}
	if body := c.bodies[key]; body != nil {
		return body
	}
	scope := &model.Scope{Sentence: relation.Sentence}
	body := &model.Body{Scope: scope, Parameters: []*model.Local{
		c.DeclareLocal(scope, relation.LeftName, c.orValue(relation.Left)),
		c.DeclareLocal(scope, relation.RightName, c.orValue(relation.Right)),
	}}
	c.bodies[key], c.latest = body, key
	defer c.leave(c.enter(scope))
	defer c.endBody(c.beginBody())
	holds, fault := c.condition(relation.Condition)
	if holds == nil {
		c.complain(recoded(problems.BadRelationCondition, first(fault, c.unknownCondition(relation.Condition))))
	}
	body.Holds = logic.OrTrue(holds)
	c.acceptCondition(body.Holds)
	return body
}

func recoded(code string, fault *Fault) *Fault {
	changed := *fault
	changed.Code = code
	return &changed
}

// deepestBinding is how many constructors deep the kind given to a kind variable can be.
const deepestBinding = 12

func nesting(kind *kinds.Kind) int {
	if kind == nil {
		return 0
	}
	deepest := 0
	for _, term := range kind.Terms {
		deepest = max(deepest, 1+nesting(term))
	}
	return deepest
}
