package typecheck

import (
	"nib/english"
	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/logic"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// described is the one description that a span is read as.
type described struct {
	description *model.Description
	fault       *Fault
}

// description: simple | column "listed in" table | head relative clause | value calling | noun adjectives
func (c *Checker) description(span lexer.Span) (*model.Description, *Fault) {
	if known := c.descriptions.get(span); known != nil {
		return known.description, known.fault
	}
	description, fault := c.simpleDescription(span)
	if description == nil && span.Len() > 2 {
		for _, read := range [...]func(lexer.Span) (*model.Description, *Fault){c.listedIn, c.relativeDescription, c.calledValue} {
			var failure *Fault
			if description, failure = read(span); description != nil {
				break
			}
			fault = first(fault, failure)
		}
	}
	if description == nil && span.Len() > 1 {
		description = c.adjectivesLast(span)
	}
	if description != nil {
		fault = nil
	}
	c.descriptions.set(span, described{description, fault})
	return description, fault
}

// adjectivesLast reads "edible things carried".
func (c *Checker) adjectivesLast(span lexer.Span) *model.Description {
	for start := span.Start + 1; start < span.End; start++ {
		if !c.startsAdjective(span.From(start)) {
			continue
		}
		if c.overworked(span) != nil {
			return nil
		}
		head, _ := c.simpleDescription(span.Before(start))
		if head == nil || head.Value != nil || c.isNounless(head) {
			continue
		}
		if more := c.adjectives(span.From(start), head.Variable); more != nil && c.Tolerates(leniencies.AdjectiveAfterKind, span.From(start)) {
			return narrowed(head, more, span)
		}
	}
	return nil
}

// describedValue reads a description or a single value, as the noun of an action pattern is.
func (c *Checker) describedValue(span lexer.Span, wanted *kinds.Kind) (*model.Description, *Fault) {
	wanted = c.orValue(wanted)
	if wanted == c.kinds.Topic && c.isChoiceOfTexts(span) && c.Tolerates(leniencies.ChoiceOfTopics, span) {
		return c.describing(&model.Topic{Typed: typed(wanted, span)}), nil
	}
	r := c.valuesOf(span)
	var ownProperty *model.Description
	for _, candidate := range r.values {
		if description, ok := candidate.(*model.Description); ok {
			if c.vetting.active && wanted.IsObject() && !c.toleratesSubject(description, span) {
				continue
			}
			description = c.withNoun(description, wanted)
			if c.akin(description.Variable.Of, wanted) || wanted == c.kinds.Topic && description.Variable.Of == c.kinds.Snippet {
				return description, nil
			}
			continue
		}
		if wanted == c.kinds.Topic && candidate.Kind() == c.kinds.Snippet {
			return c.describing(candidate), nil
		}
		value := c.adapt(candidate, c.kinds.Weaken(wanted))
		if property, ok := value.(*model.PropertyOf); ok && property.Owner == nil {
			ownProperty = c.describing(value)
		} else if value != nil && (ownProperty == nil || !value.Kind().Is(kinds.Property)) {
			return c.describing(value), nil
		}
	}
	if ownProperty != nil || len(r.values) == 0 {
		return ownProperty, r.fault
	}
	return nil, faultf(problems.TypeMismatch, span,
		"'%v' does not describe %s, which are what is needed here.", span, wanted.PluralString())
}

// choice of texts: text ("or" text)+
func (e *Environment) isChoiceOfTexts(span lexer.Span) bool {
	for index := span.Start; index < span.End; index += 2 {
		if !e.text.Has(index, lexer.QuotedText) || index < span.Last() && !e.text.Is(index+1, "or") {
			return false
		}
	}
	return span.Len() > 1 && span.Len()%2 == 1
}

func (e *Environment) describingKind(kind *kinds.Kind, span lexer.Span) *model.Description {
	description := e.spare.descriptions.New()
	description.Typed, description.Variable = typed(e.kinds.DescriptionOf(kind), span), e.spare.bound.New()
	description.Variable.Typed = typed(kind, span)
	return description
}

func (e *Environment) describing(value model.Expression) *model.Description {
	description := e.describingKind(e.orValue(value.Kind()), value.Span())
	description.Value = value
	return description
}

// narrowed copies a description with one more thing that must hold.
func narrowed(description *model.Description, more model.Proposition, span lexer.Span) *model.Description {
	changed := *description
	changed.At = span
	changed.Holds = logic.Conjoin(description.Holds, more)
	return &changed
}

// ofKind copies a description so that it is about values of another kind.
func (e *Environment) ofKind(description *model.Description, kind *kinds.Kind) *model.Description {
	changed := *description
	changed.Of = e.kinds.DescriptionOf(kind)
	changed.Variable = &model.Bound{Typed: typed(kind, description.Variable.At)}
	changed.Holds = logic.Substitute(description.Holds, description.Variable, changed.Variable)
	return &changed
}

// isPlainSet reports whether a description says only what its values are like, and not how many.
func isPlainSet(description *model.Description) bool {
	return description.Quantifier == model.Exists || description.Quantifier == model.All
}

// simple: uncalled ("(called" name ")")?
func (c *Checker) simpleDescription(span lexer.Span) (*model.Description, *Fault) {
	before, name, called := c.cutCalling(span)
	description := c.uncalledDescription(before)
	if description == nil || !called {
		return description, nil
	}
	return c.withCalling(description, name, span)
}

func (e *Environment) cutCalling(span lexer.Span) (before, name lexer.Span, found bool) {
	if !e.text.Is(span.Last(), ")") {
		return span, name, false
	}
	before, inside, _ := e.text.CutBracketed(span)
	if inside.Len() < 2 || !e.text.Is(inside.Start, "called") || before.Empty() {
		return span, name, false
	}
	return before, inside.Drop(1), true
}

func (c *Checker) withCalling(description *model.Description, name, span lexer.Span) (*model.Description, *Fault) {
	if !c.toleratesCalling(description, span) {
		return nil, nil
	}
	// A calling names something, so adjectives alone stand here for a thing that they describe.
	description = c.withNoun(description, c.kinds.Value)
	local, fault := c.calledLocal(name, description.Variable.Of)
	if local == nil {
		return nil, fault
	}
	return narrowed(description, &model.Calling{Local: local, Term: description.Variable}, span), nil
}

// calledValue reads a calling after any other value: "the holder of the noun (called the place)".
func (c *Checker) calledValue(span lexer.Span) (*model.Description, *Fault) {
	before, name, called := c.cutCalling(span)
	if !called {
		return nil, nil
	}
	head, fault := c.head(before)
	if head == nil {
		return nil, fault
	}
	return c.withCalling(head, name, span)
}

// uncalled: pronoun adjectives? | adjectives | counted | article? noun
func (c *Checker) uncalledDescription(span lexer.Span) *model.Description {
	if description := c.pronounDescription(span); description != nil {
		return description
	}
	unarticled := c.text.StripArticle(span)
	if !c.text.Has(span.Start, lexer.Definite) {
		if description := c.nounless(span); description != nil {
			return description
		}
	}
	counted := c.countedDescription(span)
	if counted != nil && counted.Value == nil {
		// An object's full name may begin with a word such as "two", "no" or "some".
		if _, named := readings.Find[*model.Instance](c.Lexicon, span); !named {
			return counted
		}
	}
	if description := c.nounDescription(unarticled, span); description != nil {
		return description
	}
	if instance, found := readings.First[*model.Instance](c.Lexicon.Entities(span)); found {
		return c.describing(c.namedValue(instance, instance.Kind, span))
	}
	return counted
}

// counted: determiner (noun | adjectives)
func (c *Checker) countedDescription(span lexer.Span) *model.Description {
	determiner, rest, found := readings.CutDeterminer(c.text, span)
	if !found || rest.Start == span.Start+2 && c.text.HasPrefix(span, "some of") && !c.Tolerates(leniencies.SomeOf, span.Take(2)) {
		return nil
	}
	for index := span.Start; c.vetting.active && index < rest.Start; index++ {
		if _, counts := english.ParseCardinal(c.text.Folded(index)); counts && !c.ToleratesCapitals(lexer.One(index)) {
			return nil
		}
	}
	description := c.nounDescription(rest, span)
	if description == nil && c.text.IsAny(rest.Start, "a", "an", "some") {
		description = c.nounDescription(c.text.StripArticle(rest), span)
	}
	if description == nil {
		description = c.nounless(rest)
	}
	if description != nil && description.Value == nil {
		description = c.withNoun(description, c.kinds.Value)
		description.Quantifier = determiner.Quantifier
		description.Count = determiner.Count
	} else if determiner.Quantifier != model.Exists &&
		(determiner.Quantifier != model.All || description == nil || !c.Tolerates(leniencies.EveryBeforeName, span.Take(1))) {
		return nil
	}
	return description
}

func (c *Checker) pronounDescription(span lexer.Span) *model.Description {
	quantifier, family, rest := readings.CutPronoun(c.text, span)
	var kind *kinds.Kind
	switch known := &c.Story.Known; family {
	case readings.NoFamily:
		return nil
	case readings.Things:
		kind = known.Thing
	case readings.People:
		kind = known.Person
	case readings.Places:
		kind = known.Room
	}
	if !c.ToleratesCapitals(span.Take(1)) {
		return nil
	}
	if kind == nil {
		kind = c.kinds.Object
	}
	description := c.describingKind(kind, span)
	description.Quantifier = quantifier
	if rest.Empty() {
		return description
	}
	if description.Holds = c.adjectives(c.text.StripArticle(rest), description.Variable); description.Holds == nil ||
		c.text.Is(span.Start, "nothing") && !c.Tolerates(leniencies.AdjectiveAfterNothing, span) {
		return nil
	}
	return description
}

// familyOf tells whether a description began with a word such as "something" or "nowhere".
func (e *Environment) familyOf(description *model.Description) readings.Family {
	_, family, _ := readings.CutPronoun(e.text, description.Variable.At)
	return family
}

// noun: adjectives? (kind | object)
func (c *Checker) nounDescription(words, whole lexer.Span) *model.Description {
	if description := c.bareNoun(words, whole); description != nil {
		return description
	}
	if words.Len() < 2 || !c.startsAdjective(words) {
		return nil
	}
	for start := words.Start + 1; start < words.End; start++ {
		noun := words.From(start)
		description := c.bareNoun(noun, whole)
		if description == nil && noun.Len() > 1 && c.text.Has(start, lexer.Article) {
			if kind := c.Lexicon.BaseKind(noun.Drop(1)); kind != nil && c.isIndefinite(start) {
				description = c.describingKind(kind, whole)
			} else {
				description = c.namedObject(noun.Drop(1), whole)
			}
		}
		if description == nil {
			continue
		}
		if description.Holds = c.adjectives(words.Before(start), description.Variable); description.Holds != nil {
			return description
		}
	}
	return nil
}

func (c *Checker) bareNoun(words, whole lexer.Span) *model.Description {
	// "The list of things" is a phrase, where "a list of things" is a kind.
	kind := c.Lexicon.Kind(words, c.scope.Bindings)
	if kind != nil && (len(kind.Terms) <= 0 || !c.text.Has(whole.Start, lexer.Definite)) {
		if c.toleratesKind(words, whole) {
			return c.describingKind(kind, whole)
		}
		if !c.body.active {
			// Only in a body does Inform go on to look for an object.
			return nil
		}
	}
	return c.namedObject(words, whole)
}

func (c *Checker) namedObject(words, whole lexer.Span) *model.Description {
	instance := c.Lexicon.Object(words, c.scope.Sentence)
	if instance == nil || isForeign(instance) && c.writtenInLibrary(words) {
		return nil
	}
	return c.describing(c.namedValue(instance, instance.Kind, whole))
}
