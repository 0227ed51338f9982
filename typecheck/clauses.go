package typecheck

import (
	"slices"

	"nib/english"
	"nib/features"
	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/logic"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// relative: head "not"? preposition noun phrase | head ("which" | "who" | "that") verb noun phrase
// | head "other than" noun phrase
//
// The span divides at its first bare preposition, and failing that at its first "which". What follows the division is
// one noun phrase, so a later clause is about the noun just before it; but "people who carry a key in the Hall" are in the Hall.
func (c *Checker) relativeDescription(span lexer.Span) (*model.Description, *Fault) {
	var fault *Fault
	var room [4]readings.VerbUse
	for _, marked := range [...]bool{false, true} {
		for index := range c.text.Outside(span) {
			if index == span.Start || index == span.Last() || c.isRelativePronoun(index) != marked {
				continue
			}
			for _, use := range c.relativeVerbs(room[:0], span.From(index)) {
				head, object := span.Before(index), span.From(use.Words.End)
				if !marked && c.endsWithAdjectives(head, use) && c.isPhysical(object) {
					continue
				}
				description, failure := c.relativeClause(head, use, object)
				if description != nil {
					return description, nil
				}
				fault = first(fault, failure)
			}
		}
	}
	return nil, fault
}

func (e *Environment) isRelativePronoun(index int32) bool {
	return e.text.IsAny(index, "which", "who", "that")
}

// endsWithAdjectives finds a clause such as "which are not lit". A preposition after it belongs to the adjectives, so
// "things which are not lit in the Lab" leaves out only the lit things that are there.
func (c *Checker) endsWithAdjectives(head lexer.Span, next readings.VerbUse) bool {
	for index := range c.text.Outside(head) {
		if !c.isRelativePronoun(index) || !c.text.IsAny(index+1, "is", "are") || index+1 == head.Last() {
			continue
		}
		if adjectives := c.nounless(head.After(index + 1)); adjectives != nil {
			// Inform makes an exception of enclosure after a property: "not scenery enclosed by the box" is in the box.
			return !(clause{use: next}).means(model.Enclosure) || slices.ContainsFunc(adjectivesOf(adjectives), isDefined)
		}
	}
	return false
}

// isDefined reports whether an adjective comes from a "Definition:", and not from a property.
func isDefined(used *model.HasAdjective) bool {
	return slices.ContainsFunc(used.Adjective.Meanings, func(meaning *model.Meaning) bool {
		return meaning.Sort != model.ByEitherOr && meaning.Sort != model.ByValue
	})
}

// isPhysical reports whether a span is a name, a variable or a description, and not something worked out from one.
func (c *Checker) isPhysical(span lexer.Span) bool {
	return slices.ContainsFunc(c.valuesOf(span).values, func(value model.Expression) bool {
		switch value.(type) {
		case *model.Named, *model.LocalValue, *model.VariableValue, *model.Description:
			return true
		}
		return false
	})
}

func (c *Checker) relativeVerbs(room []readings.VerbUse, span lexer.Span) []readings.VerbUse {
	switch c.text.Folded(span.Start) {
	case "which", "who", "that":
		room = c.Lexicon.VerbsAt(room, span.Drop(1))
	case "not":
		room = c.Lexicon.PrepositionsAt(room, readings.VerbUse{Negated: true}, span.Drop(1))
	case "other":
		if c.text.HasPrefix(span, "other than") && c.Tolerates(leniencies.OtherThan, span.Take(2)) {
			differs := readings.VerbUse{Words: span.Take(2), Copular: true, Negated: true}
			differs.Sense.Relation = c.Story.Relation(model.Equality)
			room = append(room, differs)
		}
		fallthrough
	default:
		room = c.Lexicon.PrepositionsAt(room, readings.VerbUse{}, span)
	}
	if len(room) > 0 && c.text.UnexpectedlyUpper(span.Start) && !c.isRelativePronoun(span.Start) {
		return nil
	}
	return room
}

func (c *Checker) relativeClause(headSpan lexer.Span, use readings.VerbUse, objectSpan lexer.Span) (*model.Description, *Fault) {
	if objectSpan.Empty() || !c.toleratesPreposition(use) ||
		use.Words.Start != use.Preposition.Start && !c.ToleratesCapitals(use.Words.Take(1)) {
		return nil, nil
	}
	head, fault := c.head(headSpan)
	if head == nil {
		if fault != nil && !c.valuesOf(objectSpan).understood() {
			fault = nil
		}
		return nil, fault
	}
	return c.qualified(head, headSpan, use, objectSpan)
}

// kindHiddenByLocal reads a description that begins with a kind, where a local has that name too.
// Where a description is wanted, as in "a random room", the kind is meant.
func (c *Checker) kindHiddenByLocal(span lexer.Span) *model.Description {
	words := c.text.StripArticle(span)
	var room [4]readings.VerbUse
	for _, local := range c.scope.Locals {
		name := words.Take(min(local.Name.Len(), words.Len()))
		if !c.text.Equal(name, local.Name) || local.Kind.Is(kinds.Description) {
			continue
		}
		kind := c.Lexicon.BaseKind(name)
		if kind == nil {
			continue
		}
		head := c.describingKind(kind, span.Before(name.End))
		if name == words {
			return head
		}
		for _, use := range c.relativeVerbs(room[:0], span.From(name.End)) {
			if description, _ := c.qualified(head, head.At, use, span.From(use.Words.End)); description != nil {
				return description
			}
		}
	}
	return nil
}

func (c *Checker) qualified(
	head *model.Description, headSpan lexer.Span, use readings.VerbUse, objectSpan lexer.Span,
) (*model.Description, *Fault) {
	if c.isNounless(head) {
		head = c.suited(head, use.Sense, !use.Sense.Reversed)
	}
	whole := headSpan.Union(objectSpan)
	holds, fault := c.predicate([]model.Expression{head.Variable}, clause{use: use, object: objectSpan, whole: whole})
	if holds == nil {
		return nil, fault
	}
	if use.Tense != english.Present {
		return nil, faultf(problems.PastSubordinate, whole,
			"Only the main verb of a condition can be in the past, so the clause in '%v' must be in the present tense.", whole)
	}
	if use.Negated {
		holds = logic.Negate(holds)
	}
	return narrowed(head, holds, whole), nil
}

// head reads what a relative clause or a calling is attached to.
func (c *Checker) head(span lexer.Span) (*model.Description, *Fault) {
	if description := c.endingInNot(span); description != nil {
		return description, nil
	}
	r := c.valuesOf(span)
	var chosen model.Expression
	for _, value := range r.values {
		// A kind outranks the property of the same name.
		if _, described := value.(*model.Description); chosen == nil || isAside(chosen) || described && isBareProperty(chosen) {
			chosen = value
		}
	}
	switch value := chosen.(type) {
	case nil:
		return nil, r.fault
	case *model.Description:
		return value, nil
	case *model.Named:
		// In "blue in the box", a value that is also an adjective stands for the things that have it.
		if adjective := c.nounless(span); adjective != nil {
			return adjective, nil
		}
	}
	return c.describing(chosen), nil
}

// endingInNot reads "things which are not" where the last word can be short for a name, such as "do not disturb sign".
// Inform prefers that to the negative in "things which are not in the box".
func (c *Checker) endingInNot(span lexer.Span) *model.Description {
	last := span.Last()
	if span.Len() < 4 || !c.text.Is(last, "not") || !c.text.IsAny(last-1, "is", "are") || !c.isRelativePronoun(last-2) ||
		c.Story.Allows(features.NotNeverShort) || c.namedObject(lexer.One(last), span) == nil {
		return nil
	}
	same := c.copular()
	same.Words = lexer.One(last - 1)
	description, _ := c.relativeClause(span.DropLast(3), same, lexer.One(last))
	return description
}

// isBareProperty reports whether a value is that of a property whose owner goes unsaid.
func isBareProperty(value model.Expression) bool {
	held, ok := value.(*model.PropertyOf)
	return ok && held.Property.Span() == held.At
}

// isAside reports whether a value is an unlikely meaning for words that have another.
func isAside(value model.Expression) bool {
	property, own := value.(*model.PropertyOf)
	return own && property.Owner == nil || isNothing(value) || value.Kind().Is(kinds.Property) || value.Kind().Is(kinds.Column)
}
