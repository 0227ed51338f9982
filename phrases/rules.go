package phrases

import (
	"slices"

	"nib/features"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/sentences"
)

// ruleDefinition is one sentence that defines a rule.
type ruleDefinition struct {
	rule     *model.Rule
	sentence *sentences.Sentence
	// usage is the preamble without the rule's name. It is empty for "This is the ... rule".
	usage lexer.Span
	// rulebook and placement are what the usage asks for.
	rulebook  *model.Rulebook
	placement placement
}

// rule: "This is the" name | "At the time when" name | usage ("(this is the" name ")")?
func (r *Reader) claimRule(sentence *sentences.Sentence) {
	text := r.text
	usage := sentence.Span
	naming, named := text.CutPrefix(usage, "this is")
	if named {
		usage = lexer.Span{}
	} else if before, inside, found := text.CutBracketed(usage); found {
		if naming, named = text.CutPrefix(inside, "this is"); named {
			usage = before
		}
	}
	var name lexer.Span
	if named {
		name = r.ruleName(naming)
	}
	event, isEvent := text.CutPrefix(usage, "at the time when")
	if event = text.StripThe(event); isEvent && !named {
		name = event
	}
	if !sentence.Body.Empty() && text.Has(sentence.Body.Start, lexer.Inform6) {
		text.Report(problems.InlineRule, sentence.Span, "Only a 'To' phrase can be defined with (- and -). "+
			"Define one, and use it in this rule.")
		return
	}
	rule := r.defineRule(name, sentence, usage)
	if rule == nil {
		return
	}
	if isEvent {
		r.lexicon.DeclareAs(text.Words(event), rule)
		r.lexicon.DeclareAs(append(text.Words(event), text.Intern("rule")), rule)
	}
	r.findResponses(rule, sentence.Body)
}

func (r *Reader) ruleName(words lexer.Span) lexer.Span {
	text := r.text
	name, definite := text.CutPrefix(words, "the")
	switch {
	case r.story.Allows(features.LooseRuleName) && name.Len() > 1 && text.Is(name.Last(), "rule"):
		return text.StripArticle(name)
	case text.Is(name.Last(), "rules"):
		text.Report(problems.PluralisedRule, words, "This is one rule, so its name must end with 'rule' and not 'rules'.")
	case !definite || !text.Is(name.Last(), "rule"):
		text.Report(problems.UnarticledRule, words, "The name of a rule starts with 'the' and ends with 'rule', "+
			"as in 'this is the locked door rule'.")
	case name.Len() == 1:
		text.Report(problems.NamelessRule, words, "Some words are needed between 'the' and 'rule' to name this rule.")
	case text.SpanFlags(name)&(lexer.QuotedText|lexer.Opener) != 0 || text.Find(name, ",") != lexer.NotFound:
		text.Report(problems.RuleWithComma, name, "The name of a rule cannot contain commas, brackets or quoted text.")
	default:
		return name
	}
	return lexer.Span{}
}

// defineRule makes a rule, or gives a new definition to one from an earlier extension.
func (r *Reader) defineRule(name lexer.Span, sentence *sentences.Sentence, usage lexer.Span) *model.Rule {
	rule, exists := readings.First[*model.Rule](r.lexicon.Entities(name))
	if exists && rule.Sentence.Extension == sentence.Extension {
		r.text.Report(problems.DuplicateRuleName, name, "There is already a rule called '%v'.", name).
			Note(rule.Sentence.Span, "This is the other.")
		if !r.story.Allows(features.SharedRuleName) {
			return nil
		}
		// Both rules ran, and the name went on meaning the first.
		name, exists = lexer.Span{}, false
	}
	if !exists {
		rule = r.spare.rules.New()
		rule.Name, rule.Words = r.text.String(name), name
		model.Add(&r.story.Rules, rule)
		r.lexicon.DeclareAs(r.text.Words(name), rule)
	}
	for _, response := range rule.Responses {
		if response != nil {
			// The earlier wording may use that definition's temporary names.
			response.Original = lexer.Span{}
		}
	}
	rule.Sentence, rule.Preamble, rule.Routine = sentence, sentence.Span, ""
	rule.Kind, rule.Standalone = r.kinds.PlainRule(), usage.Empty()
	rule.Scope = r.spare.scopes.With(model.Scope{Sentence: sentence, Rule: rule})
	definition := r.spare.definitions.With(ruleDefinition{rule: rule, sentence: sentence, usage: usage})
	r.definitions = append(r.definitions, definition)
	r.latest.Set(rule, definition)
	return rule
}

// inter rule: name ("is defined by Inter as" | "translates into" ("I6" | "Inter") "as") text ("with" responses)?
func (r *Reader) claimInterRule(sentence *sentences.Sentence) bool {
	text := r.text
	at := r.findAfterRule(sentence.Span, "is", "translates")
	if at == lexer.NotFound {
		return false
	}
	rest := sentence.Span.From(at)
	match, ok := text.Match(rest, "is defined by inter as <text> ***")
	if !ok {
		if match, ok = text.Match(rest, "translates into i6/inter as <text> ***"); !ok {
			return false
		}
	}
	if text.Find(match[1].Drop(1), "with") != lexer.NotFound {
		text.Report(problems.I6ResponsesAwry, sentence.Span, "After 'with' comes one list of responses, each a quoted text "+
			"and a letter in brackets.")
		return true
	}
	if rule := r.defineRule(text.StripThe(sentence.Span.Before(at)), sentence, lexer.Span{}); rule != nil {
		rule.Preamble, rule.Routine = lexer.Span{}, text.Quoted(match[0].Start)
		r.findResponses(rule, match[1])
	}
	return true
}

// findAfterRule finds the first of the given words that directly follows the word "rule".
func (r *Reader) findAfterRule(words lexer.Span, folded ...string) int32 {
	for at := words.Start + 1; at < words.End; at++ {
		if r.text.Is(at-1, "rule") && r.text.IsAny(at, folded...) {
			return at
		}
	}
	return lexer.NotFound
}

// findResponses looks for each `"text" (A)`. A response keeps its identity when its rule is redefined.
func (r *Reader) findResponses(rule *model.Rule, words lexer.Span) {
	text := r.text
	if rule.Name == "" {
		return
	}
	for at := words.Start; at+3 < words.End; at++ {
		if at = text.NextMarked(words.From(at), lexer.QuotedText); at+3 >= words.End {
			break
		}
		if !text.Has(at, lexer.QuotedText) || !text.Is(at+1, "(") || !text.Is(at+3, ")") {
			continue
		}
		letter := text.Raw(at + 2)
		if len(letter) != 1 || letter[0] < 'A' || letter[0] > 'Z' {
			continue
		}
		index := int(letter[0] - 'A')
		for len(rule.Responses) <= index {
			rule.Responses = r.spare.responseLists.Append(rule.Responses, nil)
		}
		response := rule.Responses[index]
		switch {
		case response == nil:
			response = r.spare.responses.New()
			response.Rule, response.Letter, response.Name = rule, letter[0], r.spare.names.Join(rule.Name, " response (", letter, ")")
			rule.Responses[index] = model.Add(&r.story.Responses, response)
		case response.Sentence == rule.Sentence:
			// The checker reports a letter that is used twice.
			continue
		}
		response.Sentence, response.Original = rule.Sentence, lexer.One(at)
	}
}

// foreseeRuleKinds gives named rules their kinds before any preamble can be read, since assertions use rules as values.
func (r *Reader) foreseeRuleKinds() {
	for _, definition := range r.definitions {
		if definition.rule.Name == "" || definition.usage.Empty() {
			continue
		}
		if found := r.findStem(definition.usage); found.rulebook != nil {
			definition.rule.Kind = r.kindOfRules(found.rulebook)
		}
	}
}

func (r *Reader) kindOfRules(rulebook *model.Rulebook) *kinds.Kind {
	return r.kinds.Construct(kinds.Rule, rulebook.Basis, rulebook.Result)
}

// checkTimedEvents reports each "At the time when" rule whose name is written nowhere else, so that it cannot happen.
func (r *Reader) checkTimedEvents() {
	text := r.text
	unused := map[lexer.Word][]lexer.Span{}
	for _, definition := range r.definitions {
		if event, isEvent := text.CutPrefix(definition.usage, "at the time when"); isEvent && !event.Empty() {
			event = text.StripThe(event)
			unused[text.Word(event.Start)] = append(unused[text.Word(event.Start)], event)
		}
	}
	for at := int32(1); at < text.Len() && len(unused) > 0; at++ {
		if events := unused[text.Word(at)]; events != nil {
			unused[text.Word(at)] = slices.DeleteFunc(events, func(event lexer.Span) bool {
				return at != event.Start && text.Equal(event, lexer.Span{Start: at, End: text.Len()}.Take(event.Len()))
			})
		}
	}
	for _, definition := range r.definitions {
		name := definition.rule.Words
		if !name.Empty() && definition.sentence.Extension == nil && slices.Contains(unused[text.Word(name.Start)], name) {
			text.Report(problems.UnusedTimedEvent, definition.usage, "Nothing ever makes this event happen. It needs a "+
				"phrase somewhere such as '%v in four turns from now'.", name)
		}
	}
}
