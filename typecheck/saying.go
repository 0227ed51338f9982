package typecheck

import (
	"slices"

	"nib/features"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// say: item ("," item)*
//
// It reports the problems of each item itself, so that all are found at once.
func (c *Checker) say(span lexer.Span) (model.Statement, *Fault) {
	if c.text.Is(span.Start, ",") {
		return nil, faultf(problems.SayComma, span, "There should be no comma between 'say' and what is to be said.")
	}
	statement := &model.Say{At: span}
	for rest, more := span, true; more; {
		var item lexer.Span
		item, rest, more = c.text.Cut(rest, ",")
		if item.Empty() {
			return nil, faultf(problems.SayComma, span, "There is nothing to say after one of the commas in '%v'.", span)
		}
		if bare := c.text.StripBrackets(c.text.StripThe(item)); bare.Len() == 1 && c.text.Has(bare.Start, lexer.QuotedText) {
			statement.Items = c.appendQuoted(statement.Items, bare.Start)
		} else {
			statement.Items = c.appendItem(statement.Items, item)
		}
	}
	c.checkStructure(statement.Items, span)
	return statement, nil
}

func (c *Checker) appendQuoted(items []model.SayItem, word int32) []model.SayItem {
	if !c.text.Has(word, lexer.WithSubstitution) {
		return append(items, model.SayItem{Literal: c.printed(c.text.Quoted(word), word)})
	}
	pieces, sound := c.text.Pieces(word)
	c.body.failed = c.body.failed || !sound
	items = slices.Grow(items, len(pieces))
	for _, piece := range pieces {
		if piece.IsSubstitution() {
			items = c.appendItem(items, piece.Substitution)
		} else {
			items = append(items, model.SayItem{Literal: c.printed(piece.Literal, word)})
		}
	}
	return items
}

func (c *Checker) appendItem(items []model.SayItem, span lexer.Span) []model.SayItem {
	c.work = 0
	c.forget()
	item, fault := c.sayItem(span)
	if fault != nil {
		c.complain(fault)
		c.loseCallings(span)
		return items
	}
	if item.Call != nil {
		c.checkUnits(item.Call)
		c.accept(item.Call)
	}
	return append(items, item)
}

// checkUnits refuses to say a product or quotient whose units no kind has.
func (c *Checker) checkUnits(call *model.Call) {
	for _, argument := range call.Choices[0].Arguments {
		if value := argument.Value; value.Kind().Is(kinds.Intermediate) && !c.Story.Allows(features.SayIntermediate) {
			c.complain(faultf(problems.BadIntermediateKind, value.Span(), "'%v' comes out in units of %v, and no kind has been "+
				"specified for those, so there is no way to write it.", value.Span(), value.Kind()))
		}
	}
}

// item: say phrase | modal? verb "verb"? | adjective "adjective"?
func (c *Checker) sayItem(span lexer.Span) (item model.SayItem, fault *Fault) {
	if c.vets() {
		c.noteCharacters(span)
		c.Vet(func() bool { item, fault = c.sayItem(span); return fault == nil })
		return item, fault
	}
	verb := c.adaptiveVerb(span)
	if verb.Verb != nil && !c.Story.Allows(features.NameOverVerb) && !c.writtenInLibrary(span) && c.LocalNamed(c.scope, span) == nil {
		return verb, nil
	}
	choices, fault := c.choices(nil, c.sayUses(span), span, lexer.Span{})
	if calls := c.dispatch(choices, span); len(calls) > 0 && (verb.Verb == nil || !c.yieldsToVerb(calls[0], span)) {
		return model.SayItem{Call: calls[0]}, nil
	}
	if verb.Verb != nil {
		return verb, nil
	}
	if name, marked := c.text.CutSuffix(span, "verb"); marked {
		if verb = c.adaptiveVerb(name); verb.Verb != nil {
			return verb, nil
		}
	}
	name, _ := c.text.CutSuffix(span, "adjective")
	if adjective, found := readings.First[*model.Adjective](c.Lexicon.Entities(name)); found {
		return model.SayItem{Adjective: adjective, Capital: c.text.Capitalised(span.Start)}, nil
	}
	return model.SayItem{}, c.whyUnsaid(span, fault)
}

func (c *Checker) whyUnsaid(span lexer.Span, fault *Fault) *Fault {
	if fault == nil {
		return c.unsayable(span)
	}
	value, _ := c.value(span, nil)
	switch {
	case c.text.HasPrefix(span, "a list of") && len(c.valuesOf(span.Drop(1)).values) > 0:
		return faultf(problems.SayAList, span, "'[a list of ...]' can list only objects. For other values, write '[list of ...]'.")
	case value != nil && !isAside(value) && c.kinds.Conforms(value.Kind(), c.kinds.SayableValue) == kinds.Never:
		return faultf(problems.AllSayInvsFailed, span, "'%v' is %v, and there is no way to say one of those.", span, aKind{value.Kind()})
	}
	return fault
}

// yieldsToVerb reports whether a call only prints a property or an object that the
// words are part of the name of, or is something of the story's met in the library.
func (c *Checker) yieldsToVerb(call *model.Call, span lexer.Span) bool {
	invocation := call.Choices[0]
	if len(invocation.Arguments) != 1 || invocation.Arguments[0].Value.Span() != span {
		return isForeign(invocation.Phrase) && c.writtenInLibrary(span)
	}
	value := invocation.Arguments[0].Value
	if _, local := value.(*model.LocalValue); !local && c.writtenInLibrary(span) {
		return true
	}
	if _, isProperty := model.EntityOf[*model.Property](value); isProperty {
		return true
	}
	instance, named := model.EntityOf[*model.Instance](value)
	return named && !slices.Contains(c.Lexicon.Entities(span), model.Entity(instance))
}

// sayUses tells "[The noun]" from "[the noun]". A wording whose first word has the other case is
// used only if no wording has the same case.
func (c *Checker) sayUses(span lexer.Span) []readings.Use {
	uses := c.Lexicon.Uses(model.SayPhrase, span)
	foreign := func(use readings.Use) bool { return len(use.Tokens) == 0 && isForeign(use.Phrase) }
	if slices.ContainsFunc(uses, foreign) && c.writtenInLibrary(span) && c.LocalNamed(c.scope, span) != nil {
		uses = slices.DeleteFunc(uses, foreign)
	}
	capital := c.text.Capitalised(span.Start)
	agrees := func(use readings.Use) bool {
		part := &use.Phrase.Wording[0]
		return part.Token == nil && part.Capital == capital
	}
	differs := func(use readings.Use) bool { return use.Phrase.Wording[0].Token == nil && !agrees(use) }
	if !slices.ContainsFunc(uses, differs) {
		return uses
	}
	if capital && (c.LocalNamed(c.scope, span) != nil || len(c.Lexicon.Entities(span)) > 0 && len(c.text.Raw(span.Start)) == 1) {
		// "[S]" is whatever is called S, and "[s]" the plural ending.
		return slices.DeleteFunc(uses, differs)
	}
	if capital && !slices.ContainsFunc(uses, agrees) {
		return uses
	}
	all := slices.Clone(uses)
	uses = slices.DeleteFunc(uses, func(use readings.Use) bool {
		return differs(use) && slices.ContainsFunc(all, func(other readings.Use) bool {
			return agrees(other) && slices.Equal(other.Tokens, use.Tokens)
		})
	})
	return movedLast(uses, differs)
}

func (e *Environment) adaptiveVerb(span lexer.Span) model.SayItem {
	if verb, negated := e.Lexicon.AdaptiveVerb(span); verb != nil {
		return model.SayItem{Verb: verb, Negated: negated, Capital: e.text.Capitalised(span.Start)}
	}
	const longestModal = 2
	for length := min(longestModal, span.Len()-1); length > 0; length-- {
		modal, negated := e.Lexicon.AdaptiveVerb(span.Take(length))
		if modal == nil || !modal.Conjugation.Modal {
			continue
		}
		if verb := e.Lexicon.Verb(span.Drop(length)); verb != nil {
			return model.SayItem{Verb: verb, Modal: modal, Negated: negated, Capital: e.text.Capitalised(span.Start)}
		}
	}
	return model.SayItem{}
}

func (c *Checker) unsayable(span lexer.Span) *Fault {
	for _, use := range c.Lexicon.Uses(model.SayPhrase, span) {
		if len(use.Tokens) == 1 && use.Phrase.Tokens[0].Sort == model.ConditionToken {
			return c.unknownCondition(use.Tokens[0])
		}
	}
	switch {
	case c.text.HasPrefix(span, "unicode"):
		return faultf(problems.SayUnicode, span, "I do not know the character '%v'. Give its number, or include "+
			"the extension Unicode Character Names by Graham Nelson.", span)
	case c.text.IsAny(span.Start, "otherwise", "else"):
		return faultf(problems.SayElseMisplaced, span,
			"'[%v]' should be '[otherwise]' alone, or '[otherwise if ...]' with a condition.", span)
	case c.text.HasSuffix(span, "condition"):
		return faultf(problems.SayUnknownCondition, span, "I do not know how to say '%v'. A property named '... condition' "+
			"exists only where something can be in three or more states.", span)
	case c.text.Find(span, ",") != lexer.NotFound:
		return faultf(problems.TSWithComma, span, "A substitution cannot have a comma in it, except inside round brackets.")
	case c.text.Find(span, ".", ";", ":") != lexer.NotFound:
		return faultf(problems.TSWithPunctuation, span, "A substitution is one phrase, so '[%v]' cannot hold a full stop, a colon or a "+
			"semicolon. To print a square bracket, write '[bracket]'.", span)
	case c.text.HasSuffix(span, "number of turns"):
		return c.unknownValue(span, nil)
	}
	guess := lexer.HintOr{Hinter: hint{c, span}}
	if c.body.statement.Contains(span.Start) && c.text.SpanFlags(span)&lexer.QuotedText == 0 {
		guess.Advice = "Words to be printed as they stand go in double quotation marks."
	}
	fault := faultf(problems.SayUnknown, span, "'%v' is neither a value nor a phrase that I know how to say.%s%v", span, c.advice(span), guess)
	fault.phrase = c.similarPhrase(model.SayPhrase, span)
	return fault
}
