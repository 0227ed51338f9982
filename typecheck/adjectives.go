package typecheck

import (
	"slices"

	"nib/kinds"
	"nib/lexer"
	"nib/logic"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// isNounless reports whether a description is only adjectives, which do not yet say what kind they describe.
func (e *Environment) isNounless(description *model.Description) bool {
	return description.Variable.Of == e.kinds.Value && description.Holds != nil
}

// withNoun gives a kind to a description that lacks one, preferring the wanted kind.
func (e *Environment) withNoun(description *model.Description, wanted *kinds.Kind) *model.Description {
	if !e.isNounless(description) {
		return description
	}
	if wanted.IsDefinite() && e.misapplied(description, wanted) == nil {
		return e.ofKind(description, wanted)
	}
	var domain *kinds.Kind
	for _, adjective := range adjectivesOf(description) {
		for _, meaning := range adjective.Adjective.Meanings {
			switch {
			case e.misapplied(description, meaning.Domain) != nil:
			case domain.IsObject() && meaning.Domain.IsObject():
				domain = e.kinds.Join(domain, meaning.Domain)
			case domain == nil || meaning.Domain.IsObject():
				domain = meaning.Domain
			}
		}
	}
	if domain == nil || domain == e.kinds.Value {
		domain = e.kinds.Object
	}
	return e.ofKind(description, domain)
}

// adjectivesOf lists the adjectives, negated or not, that a description applies to its own variable.
func adjectivesOf(description *model.Description) []*model.HasAdjective {
	var adjectives []*model.HasAdjective
	var room [8]model.Proposition
	for _, part := range model.Conjuncts(room[:0], description.Holds) {
		if negation, ok := part.(*model.Not); ok {
			part = negation.Of
		}
		if adjective, ok := part.(*model.HasAdjective); ok && adjective.Term == model.Expression(description.Variable) {
			adjectives = append(adjectives, adjective)
		}
	}
	return adjectives
}

// misapplied finds an adjective of a description that means nothing for the given kind.
func (e *Environment) misapplied(description *model.Description, kind *kinds.Kind) *Fault {
	for _, used := range adjectivesOf(description) {
		if !e.applies(used.Adjective, kind) {
			return faultf(problems.AdjectiveMisapplied, used.At, "'%v' is not something that %v can be.", used.At, aKind{kind})
		}
	}
	return nil
}

func (e *Environment) applies(adjective *model.Adjective, kind *kinds.Kind) bool {
	return slices.ContainsFunc(adjective.Meanings, func(meaning *model.Meaning) bool {
		return e.akin(kind, meaning.Domain) && !e.kinds.Casts(kind, meaning.Domain) ||
			kind == e.kinds.Snippet && meaning.Domain == e.kinds.Text
	})
}

// nounless: "not"? ("a" | "an")? adjectives
func (c *Checker) nounless(span lexer.Span) *model.Description {
	words := span
	if words.Len() > 1 && c.text.IsAny(words.Start, "a", "an") {
		words = words.Drop(1)
	}
	if !c.startsAdjective(words) {
		return nil
	}
	description := c.describingKind(c.kinds.Value, span)
	if description.Holds = c.adjectives(words, description.Variable); description.Holds == nil {
		return nil
	}
	return description
}

func (e *Environment) startsAdjective(span lexer.Span) bool {
	if e.text.Is(span.Start, "not") {
		return true
	}
	for _, entities := range e.Lexicon.Prefixes(span) {
		if _, found := readings.First[*model.Adjective](entities); found {
			return true
		}
	}
	return false
}

// adjectives: "not"? adjective (article? "not"? article? adjective)*
//
// It returns nil unless the whole span is adjectives that can apply to the term.
func (c *Checker) adjectives(span lexer.Span, term *model.Bound) model.Proposition {
	negated := c.Lexicon.Negates(span)
	if negated {
		span = c.text.StripArticle(span.Drop(1))
	}
	var longest model.Proposition
	for end, entities := range c.Lexicon.Prefixes(span) {
		adjective, found := readings.First[*model.Adjective](entities)
		if !found || !c.applies(adjective, term.Of) {
			continue
		}
		var rest model.Proposition
		if end < span.End {
			if c.overworked(span) != nil {
				return nil
			}
			if rest = c.adjectives(c.text.StripArticle(span.From(end)), term); rest == nil {
				continue
			}
		}
		var holds model.Proposition = &model.HasAdjective{Adjective: adjective, Term: term, At: span.Before(end)}
		if negated {
			holds = logic.Negate(holds)
		}
		longest = logic.Conjoin(holds, rest)
	}
	return longest
}

// termsOf gives what the words on one side of a verb could be. An adjective, even after "the", comes ahead of an
// object or a property that has the same word in its name. It comes last where one particular value is wanted.
func (c *Checker) termsOf(span lexer.Span, particular bool) reading {
	r := c.particularised(c.valuesOf(span), span)
	bare := c.text.StripThe(span)
	if _, found := readings.First[*model.Adjective](c.entitiesNamed(bare)); !found {
		return r
	}
	adjective := c.nounless(bare)
	if adjective == nil {
		return r
	}
	values := slices.DeleteFunc(slices.Clone(r.values), func(value model.Expression) bool {
		description, ok := value.(*model.Description)
		return ok && c.isNounless(description)
	})
	at := slices.IndexFunc(values, yieldsToAdjective)
	if at < 0 || particular || bare != span && c.writtenInLibrary(span) {
		at = len(values)
	}
	r.values = slices.Insert(values, at, model.Expression(adjective))
	return r
}

func yieldsToAdjective(value model.Expression) bool {
	switch found := value.(type) {
	case *model.Named:
		return found.Of.IsObject() || found.Of.Is(kinds.Column)
	case *model.Description:
		return true
	}
	return false
}

// TryAdjectives reads adjectives that have no noun, as a description of whatever they apply to.
func (c *Checker) TryAdjectives(scope *model.Scope, span lexer.Span) *model.Description {
	defer c.leave(c.enter(scope))
	if description := c.nounless(span); description != nil {
		return c.withNoun(description, c.kinds.Value)
	}
	return nil
}
