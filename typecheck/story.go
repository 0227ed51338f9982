package typecheck

import (
	"slices"

	"nib/model"
	"nib/problems"
	"nib/sentences"
)

// CheckStory checks every definition outside the library, in source order, and
// then every text that the story holds as a value. It is called once all phrases
// and rules have been declared. Library bodies are left until they are needed,
// and generic phrases until their kinds are known.
func (c *Checker) CheckStory() {
	definitions := c.definitions()
	if !c.checked {
		c.checkAhead(slices.Concat(definitions, c.textJobs()))
	}
	c.checked, c.phrasesDone = true, true
	for _, next := range definitions {
		next.check(c)
	}
	c.acceptStoredValues()
	for _, text := range c.owed {
		c.Accept(nil, text)
	}
	c.owed = nil
	c.checkLookups()
	for _, advise := range c.advising {
		advise()
	}
}

// definitions gives the job of checking each of the authors' definitions, in source order.
func (c *Checker) definitions() []job {
	var definitions []job
	chosen := func(sentence *sentences.Sentence) bool { return sentence != nil && !sentence.InLibrary() }
	for _, phrase := range c.Story.Phrases {
		if chosen(phrase.Sentence) && !phrase.Generic && phrase.Template.Empty() {
			definitions = append(definitions, job{sentence: phrase.Sentence, check: func(c *Checker) { c.checkPhrase(phrase) }})
		}
	}
	for _, rule := range c.Story.Rules {
		if chosen(rule.Sentence) || rule.Sentence != nil && slices.ContainsFunc(rule.Responses, isReplaced) {
			definitions = append(definitions, job{sentence: rule.Sentence, rule: rule, check: func(c *Checker) { c.RuleBody(rule) }})
		}
	}
	for _, adjective := range c.Story.Adjectives {
		for _, meaning := range adjective.Meanings {
			if chosen(meaning.Sentence) {
				definitions = append(definitions, job{sentence: meaning.Sentence, check: func(c *Checker) { c.MeaningBody(meaning) }})
			}
		}
	}
	for _, relation := range c.Story.Relations {
		if chosen(relation.Sentence) {
			definitions = append(definitions, job{sentence: relation.Sentence, check: func(c *Checker) { c.RelationBody(relation) }})
		}
	}
	slices.SortStableFunc(definitions, func(a, b job) int { return a.sentence.Index - b.sentence.Index })
	return definitions
}

func (c *Checker) checkPhrase(phrase *model.Phrase) {
	c.PhraseBody(phrase, nil)
	result := phrase.Result
	if phrase.Sort == model.ValuePhrase && phrase.Sentence.Extension == nil && result.IsObject() && result != c.kinds.Object &&
		len(c.Story.Facts(result).Instances) == 0 && !c.text.Log.HasErrors() {
		c.text.Report(problems.DefaultDecideFails, phrase.Sentence.Span, "This phrase must decide on %v, but the story has none. "+
			"Create one, or write 'object' for the kind, which allows it to decide on nothing.", aKind{result})
	}
}

func isReplaced(response *model.Response) bool {
	return response != nil && !response.Replacement.Empty()
}

// acceptStoredValues finishes whatever earlier stages read quietly and kept.
func (c *Checker) acceptStoredValues() {
	defer c.leave(c.enter(nil))
	story := c.Story
	for _, kind := range story.Kinds.All {
		if len(kind.Terms) == 0 {
			c.acceptProperties(story.Facts(kind).Values)
		}
	}
	for _, instance := range story.Instances {
		c.acceptProperties(instance.Values)
		if instance.Scene != nil {
			for _, end := range instance.Scene.Ends {
				c.AcceptCondition(end.Scope, end.When)
			}
		}
	}
	c.acceptVariables(story.Variables)
	for _, set := range story.VariableSets {
		c.acceptVariables(set.Variables)
	}
	for _, table := range story.Tables {
		for _, column := range table.Columns {
			for _, cell := range column.Cells {
				c.accept(cell)
			}
		}
	}
	for _, relation := range story.Relations {
		for _, pair := range relation.Pairs {
			c.accept(pair.Left)
			c.accept(pair.Right)
		}
	}
	for _, named := range story.NamedActions {
		for _, pattern := range named.Patterns {
			c.AcceptCondition(named.Scope, pattern)
		}
	}
	for _, rule := range story.Rules {
		for _, constraint := range rule.Constraints {
			c.AcceptCondition(constraint.Scope, constraint.When)
		}
	}
}

func (c *Checker) acceptProperties(values []model.PropertyValue) {
	for _, value := range values {
		c.accept(value.Value)
	}
}

func (c *Checker) acceptVariables(variables []*model.Variable) {
	for _, variable := range variables {
		c.accept(variable.Initial)
	}
}
