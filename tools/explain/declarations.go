package explain

import (
	"slices"

	"nib/model"
	"nib/sentences"
)

// describeDeclarations says what the sentences on the line bring into being.
func (e *explanation) describeDeclarations() {
	story := e.result.Story
	for _, kind := range story.Kinds.All {
		if len(kind.Terms) == 0 && e.isHere(story.Facts(kind).Sentence) {
			e.printf("\nIt declares the kind '%v', a kind of %v.\n", kind, kind.Parent)
		}
	}
	for _, instance := range story.Instances {
		if e.isHere(instance.Sentence) {
			e.printf("\nIt creates the %v '%s'.\n", instance.Kind, instance.Name)
		}
	}
	for _, variable := range story.Variables {
		if e.isHere(variable.Sentence) {
			e.printf("\nIt declares the %v variable '%s'.\n", variable.Kind, variable.Name)
		}
	}
	describeEach(e, "property", story.Properties)
	describeEach(e, "relation", story.Relations)
	describeEach(e, "verb", story.Verbs)
	describeEach(e, "action", story.Actions)
	describeEach(e, "activity", story.Activities)
	describeEach(e, "rulebook", story.Rulebooks)
	describeEach(e, "table", story.Tables)
	describeEach(e, "phrase", story.Phrases)
	for _, adjective := range story.Adjectives {
		for _, meaning := range adjective.Meanings {
			if meaning.Sort > model.ByValue && e.isHere(meaning.Sentence) {
				e.printf("\nIt defines the adjective '%s' for %s.\n", adjective.Name, meaning.Domain.PluralString())
			}
		}
	}
	for _, rule := range story.Rules {
		if e.isHere(rule.Sentence) {
			e.describeRule(rule)
		}
	}
}

func (e *explanation) isHere(sentence *sentences.Sentence) bool {
	return sentence != nil && e.covers(e.text, sentence.Span)
}

func describeEach[E model.Entity](e *explanation, sort string, entities []E) {
	for _, entity := range entities {
		if declared := entity.Declared(); e.isHere(declared.Sentence) && declared.Name != "" {
			e.printf("\nIt declares the %s '%s'.\n", sort, declared.Name)
		}
	}
}

func (e *explanation) describeRule(rule *model.Rule) {
	listed := false
	for _, rulebook := range e.result.Story.Rulebooks {
		at := slices.Index(rulebook.Rules, rule)
		if at < 0 {
			continue
		}
		listed = true
		e.printf("\nIt is rule %d of %d in the %s rulebook.\n", at+1, len(rulebook.Rules), rulebook.Name)
		if at > 0 {
			e.printf("  after %s\n", e.ruleName(rulebook.Rules[at-1]))
		}
		if at+1 < len(rulebook.Rules) {
			e.printf("  before %s\n", e.ruleName(rulebook.Rules[at+1]))
		}
	}
	if !listed {
		e.printf("\nIt is a rule that is in no rulebook.\n")
	}
}

func (e *explanation) ruleName(rule *model.Rule) string {
	name := rule.Name
	if name == "" {
		name = e.text.Excerpt(rule.Preamble)
	}
	return "'" + name + "' [" + e.place(rule.Sentence) + "]"
}
