package typecheck

import (
	"slices"
	"strings"

	"nib/features"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// choice is a use of a phrase whose arguments could fit.
type choice struct {
	*model.Invocation
	tokens []lexer.Span
	// proven is set if they always do.
	proven bool
	// stretched is set if one of them is accepted only for want of any other phrase.
	stretched bool
}

// calls reads a span as a use of phrases of one sort. There is more than one
// result only for values, and then each is of a different kind.
func (c *Checker) calls(sort model.PhraseSort, span lexer.Span) (calls []*model.Call, fault *Fault) {
	if sort == model.DoPhrase && c.vets() {
		c.Vet(func() bool { calls, fault = c.calls(sort, span); return len(calls) > 0 })
		return calls, fault
	}
	var choices []choice
	outer := len(c.uses)
	if c.uses = c.Lexicon.AppendUses(c.uses, sort, span); len(c.uses) > outer || c.work > mostWork {
		choices, fault = c.choicesAmong(make([]choice, 0, 2), c.uses[outer:], span)
		c.uses = c.uses[:outer]
	}
	if len(choices) == 0 {
		for comma := c.text.Find(span, ","); comma != lexer.NotFound && comma != span.Last(); comma = c.text.Find(span.After(comma), ",") {
			var failure *Fault
			if choices, failure = c.choices(nil, c.Lexicon.Uses(sort, span.Before(comma)), span, span.After(comma)); len(choices) > 0 {
				break
			}
			fault = first(fault, failure)
		}
	}
	if undecidable(choices) && !c.Story.Allows(features.UndecidableOverloads) {
		return nil, faultf(problems.UnequalValueAmbiguity, span, "'%v' could be a use of '%v' or of '%v'. Only play could tell which, "+
			"and they take different numbers of values. Reword "+
			"one of them.", span, choices[0].Phrase.Sentence.Span, choices[1].Phrase.Sentence.Span)
	}
	return c.dispatch(choices, span), fault
}

// undecidable reports whether an author's phrase would have to fall back, in play, on one of another shape.
func undecidable(choices []choice) bool {
	return len(choices) > 1 && !choices[0].proven && len(choices[0].tokens) != len(choices[1].tokens) &&
		choices[0].Result == choices[1].Result && !inLibrary(choices[0].Phrase) && !inLibrary(choices[1].Phrase)
}

// choices checks each use in order, leaving out those that an earlier one always overrides.
func (c *Checker) choices(room []choice, uses []readings.Use, span, options lexer.Span) ([]choice, *Fault) {
	choices, proven := room, make([]*model.Phrase, 0, 4)
	var lastResorts []choice
	var fault *Fault
	var nearMiss *model.Phrase
	const effortOfUse = 32
	if c.work += effortOfUse * len(uses); c.work > mostWork {
		return nil, c.overworked(span)
	}
	for _, use := range c.recursionLast(uses) {
		phrase := use.Phrase
		if !options.Empty() && len(phrase.Options) == 0 {
			continue
		}
		// The uses of one phrase come together.
		repeated := len(choices) > 0 && choices[len(choices)-1].Phrase == phrase
		if repeated || slices.ContainsFunc(proven, func(earlier *model.Phrase) bool { return overrides(earlier, phrase) }) {
			if c.Observer != nil {
				c.Observer.Tried(c.text, Attempt{Span: span, Phrase: phrase, Overridden: true})
			}
			continue
		}
		found, failure := c.invoke(use, options)
		if c.Observer != nil {
			c.observe(span, phrase, use.Tokens, found, failure)
		}
		switch {
		case found.stretched:
			lastResorts = append(lastResorts, found)
		case found.Invocation != nil:
			choices = append(choices, found)
			if found.proven {
				proven = append(proven, phrase)
			}
		case failure == nil:
		case moreTelling(fault, failure) == failure:
			fault, nearMiss = failure, phrase
		case isMismatch(fault) && isMismatch(failure) && nearMiss != phrase && !inLibrary(phrase) && !inLibrary(nearMiss):
			several := *fault
			several.Code = problems.AllInvsFailed
			fault = &several
		}
	}
	if len(choices) == 0 && len(lastResorts) > 0 {
		return lastResorts[:1], nil
	}
	if fault != nil && fault.phrase == nil {
		blamed := *fault
		blamed.phrase = nearMiss
		fault = &blamed
	}
	return choices, fault
}

// recursionLast makes a phrase the last resort within its own definition, so that it can use a more general one.
func (c *Checker) recursionLast(uses []readings.Use) []readings.Use {
	own := c.scope.Phrase
	if own == nil || len(uses) < 2 || c.body.inTextValue || inLibrary(own) {
		return uses
	}
	return movedLast(uses, func(use readings.Use) bool { return use.Phrase == own })
}

func movedLast(uses []readings.Use, moves func(readings.Use) bool) []readings.Use {
	if !slices.ContainsFunc(uses, moves) {
		return uses
	}
	ordered := slices.DeleteFunc(slices.Clone(uses), moves)
	for _, use := range uses {
		if moves(use) {
			ordered = append(ordered, use)
		}
	}
	return ordered
}

func inLibrary(phrase *model.Phrase) bool {
	return phrase.Sentence == nil || phrase.Sentence.InLibrary()
}

// overrides reports whether a phrase whose arguments always fit leaves no use for a later one.
func overrides(earlier, later *model.Phrase) bool {
	return later.Sort != model.ValuePhrase || later.Result == earlier.Result || later.Arithmetic && earlier.Arithmetic
}

// dispatch follows each choice that may fail with those that can take over from it at run time.
func (e *Environment) dispatch(choices []choice, span lexer.Span) []*model.Call {
	var calls []*model.Call
	for index, lead := range choices {
		if lead.Invocation == nil {
			continue
		}
		lead.At = span
		call := e.spare.calls.New()
		call.Typed, call.Choices = typed(lead.Result, span), e.spare.choiceLists.Append(nil, lead.Invocation)
		proven := lead.proven
		for later := index + 1; later < len(choices) && !proven; later++ {
			next := choices[later]
			if next.Invocation == nil || !slices.Equal(next.tokens, lead.tokens) ||
				e.kinds.Weaken(next.Result) != e.kinds.Weaken(lead.Result) {
				continue
			}
			call.Choices = append(call.Choices, next.Invocation)
			call.Of = e.kinds.Join(call.Of, next.Result)
			proven = next.proven
			choices[later].Invocation = nil
		}
		calls = e.spare.callLists.Append(calls, call)
	}
	return calls
}

func (e *Environment) optionValue(phrase *model.Phrase, span lexer.Span) int {
	for index, option := range phrase.Options {
		if e.text.Equal(option, span) {
			return 1 << index
		}
	}
	return 0
}

// options: option (("," | "and") option)*
func (e *Environment) options(phrase *model.Phrase, span lexer.Span) (int, *Fault) {
	if span.Empty() {
		return 0, nil
	}
	if value := e.optionValue(phrase, span); value != 0 {
		return value, nil
	}
	sum := 0
	for _, item := range e.text.Split(span, lexer.Commas|lexer.And) {
		value := e.optionValue(phrase, item)
		switch {
		case value == 0 && len(phrase.Options) == 1:
			return 0, faultf(problems.NotTheOnlyPhraseOption, item,
				"The only option of this phrase is '%v', not '%v'.", phrase.Options[0], item)
		case value == 0:
			return 0, faultf(problems.NotAPhraseOption, item, "'%v' is not among the options of this phrase.", item)
		case sum != 0 && phrase.ExclusiveOptions:
			return 0, faultf(problems.PhraseOptionsExclusive, span,
				"The options of this phrase are alternatives, so only one can be given.")
		}
		sum |= value
	}
	return sum, nil
}

// phraseTraits is what checking needs to know of a phrase's wording and template.
type phraseTraits struct {
	known bool
	hasOf bool
	// identity is set if the template is just the one token.
	identity bool
	// decides and produces are set if the last argument is returned from a phrase or a rule.
	decides, produces bool
	// adds is set if the phrase adds to or subtracts from its first argument.
	adds bool
	// loopsOver is set if the phrase visits the values of a description.
	loopsOver, choosesAtRandom bool
	choosesRow                 bool
	// takesDefault is set if the phrase needs the default value of a kind.
	takesDefault bool
	// changes has a bit for each token that the phrase alters.
	changes uint32
}

func (c *Checker) traitsOf(phrase *model.Phrase) phraseTraits {
	traits := c.traits.Get(phrase)
	if traits.known {
		return traits
	}
	traits.known = true
	of := c.text.Lookup("of")
	traits.hasOf = slices.ContainsFunc(phrase.Wording,
		func(part model.PhrasePart) bool { return slices.Equal(part.Words, []lexer.Word{of}) })
	if !phrase.Template.Empty() {
		template := c.text.Raw(phrase.Template.Start)
		code, _ := c.text.Inform6(phrase.Template.Start)
		traits.identity = len(phrase.Tokens) == 1 && strings.TrimSpace(code) == "{"+c.text.String(phrase.Tokens[0].Name)+"}"
		traits.decides = strings.Contains(template, "{-return-value:")
		traits.produces = strings.Contains(template, "{-return-value-from-rule:")
		traits.adds = strings.Contains(template, "{-copy:") &&
			(strings.Contains(template, ":+") || strings.Contains(template, ":-"))
		traits.takesDefault = strings.Contains(template, "{-initialise:") || strings.Contains(template, "{-new:")
		traits.loopsOver = strings.Contains(template, ":repeat-through}")
		traits.choosesAtRandom = strings.Contains(template, ":random-of}")
		traits.choosesRow = strings.Contains(template, "ct_0")
		for index, token := range phrase.Tokens {
			if strings.Contains(template, "{-lvalue-by-reference:"+c.text.String(token.Name)+"}") {
				traits.changes |= 1 << index
			}
		}
	}
	return c.traits.Set(phrase, traits)
}

func declaresVariable(kind *kinds.Kind) bool {
	return kind.IsGeneric() && (kind.Declares || slices.ContainsFunc(kind.Terms, declaresVariable))
}
