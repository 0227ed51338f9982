package typecheck

import (
	"slices"

	"nib/model"
	"nib/problems"
	"nib/sentences"
)

// BeginStory starts to check every definition outside the library, and every text that the story holds as a value. It
// is called once all phrases and rules have been declared, and FinishStory must follow.
//
// It returns with only the authors' bodies and the substitutions in their tables and properties left to do. Workers get
// on with those, while the caller may use the rest of the story and ask for the library's bodies. Those are never
// checked until they are needed, nor generic phrases until their kinds are known.
func (c *Checker) BeginStory() {
	var texts []job
	if !c.checked && c.Observer == nil {
		texts = c.textJobs()
	}
	c.phrasesDone, c.pending = true, nil
	for _, next := range c.definitions() {
		if c.mayReword(next.sentence) {
			next.check(c)
		} else {
			c.pending = append(c.pending, next)
		}
	}
	apart := make(map[*model.Text]bool, len(texts))
	for _, each := range texts {
		apart[each.text] = true
	}
	c.acceptStoredValues(apart)
	for _, text := range c.owed {
		if !apart[text] {
			c.Accept(nil, text)
		}
	}
	c.owed, c.pending = nil, append(c.pending, texts...)
	if !c.checked {
		c.startWorkers(c.pending)
	}
	c.checked = true
}

// mayReword reports whether a definition might change the text of a response, and so the code of some other rule.
func (c *Checker) mayReword(definition *sentences.Sentence) bool {
	return !definition.InLibrary() && slices.Contains(c.text.Words(definition.Body), c.text.Lookup("response"))
}

// FinishStory does, in source order, whatever the workers have not.
func (c *Checker) FinishStory() {
	c.stopWorkers()
	for _, next := range c.pending {
		if next.text != nil {
			c.Accept(nil, next.text)
		} else {
			next.check(c)
		}
	}
	c.pending = nil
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
		if chosen(phrase.Sentence) && phrase.IsOrdinary() {
			definitions = append(definitions, job{sentence: phrase.Sentence, check: func(c *Checker) { c.checkPhrase(phrase) }})
		}
	}
	for _, rule := range c.Story.Rules {
		if rule.HasAuthorsWords() {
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

// acceptStoredValues finishes whatever earlier stages read quietly and kept, but for some texts.
func (c *Checker) acceptStoredValues(apart map[*model.Text]bool) {
	defer c.leave(c.enter(nil))
	accept := func(value model.Expression) {
		if text, isText := value.(*model.Text); !isText || text.Plain != "" || !apart[text] {
			c.accept(value)
		}
	}
	acceptProperties := func(values []model.PropertyValue) {
		for _, value := range values {
			accept(value.Value)
		}
	}
	story := c.Story
	for _, kind := range story.Kinds.All {
		if len(kind.Terms) == 0 {
			acceptProperties(story.Facts(kind).Values)
		}
	}
	for _, instance := range story.Instances {
		acceptProperties(instance.Values)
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
				accept(cell)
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

func (c *Checker) acceptVariables(variables []*model.Variable) {
	for _, variable := range variables {
		c.accept(variable.Initial)
	}
}
