package typecheck

import (
	"nib/english"
	"nib/kinds"
	"nib/lexer"
	"nib/logic"
	"nib/model"
	"nib/readings"
)

// relative: head "not"? preposition noun phrase | head ("which" | "who" | "that") verb noun phrase
// | head "other than" noun phrase
//
// The first clause takes in all the rest, so each later one is about the noun just before it.
func (c *Checker) relativeDescription(span lexer.Span) (*model.Description, *Fault) {
	var fault *Fault
	var room [4]readings.VerbUse
	for index := range c.text.Outside(span) {
		if index == span.Start || index == span.Last() {
			continue
		}
		for _, use := range c.relativeVerbs(room[:0], span.From(index)) {
			if description := c.afterDenial(span, use); description != nil {
				return description, nil
			}
			description, failure := c.relativeClause(span.Before(index), use, span.From(use.Words.End))
			if description != nil {
				return description, nil
			}
			fault = first(fault, failure)
		}
	}
	return nil, fault
}

// afterDenial reads "things which are not scenery in the Lab" and "people who are not the
// player in the Lab". What is denied is no general noun, so the preposition is not about it.
func (c *Checker) afterDenial(span lexer.Span, denial readings.VerbUse) *model.Description {
	if !denial.Copular || !denial.Negated {
		return nil
	}
	var room [4]readings.VerbUse
	object := span.From(denial.Words.End)
	for index := range c.text.Outside(object.Drop(1)) {
		for _, use := range c.Lexicon.PrepositionsAt(room[:0], readings.VerbUse{}, span.From(index)) {
			denied, _ := c.head(object.Before(index))
			if denied == nil || denied.Value == nil && !c.isNounless(denied) || c.isOneValue(object) {
				continue
			}
			if description, _ := c.relativeClause(span.Before(index), use, span.From(use.Words.End)); description != nil {
				return description
			}
		}
	}
	return nil
}

func (c *Checker) isOneValue(span lexer.Span) bool {
	values := c.valuesOf(span).values
	return len(values) > 0 && !values[0].Kind().Is(kinds.Description)
}

func (c *Checker) relativeVerbs(room []readings.VerbUse, span lexer.Span) []readings.VerbUse {
	switch c.text.Folded(span.Start) {
	case "which", "who", "that":
		room = c.Lexicon.VerbsAt(room, span.Drop(1))
	case "not":
		room = c.Lexicon.PrepositionsAt(room, readings.VerbUse{Negated: true}, span.Drop(1))
	case "other":
		if c.text.HasPrefix(span, "other than") {
			differs := readings.VerbUse{Words: span.Take(2), Copular: true, Negated: true}
			differs.Sense.Relation = c.Story.Relation(model.Equality)
			room = append(room, differs)
		}
		fallthrough
	default:
		room = c.Lexicon.PrepositionsAt(room, readings.VerbUse{}, span)
	}
	if len(room) > 0 && c.text.UnexpectedlyUpper(span.Start) {
		return nil
	}
	return room
}

func (c *Checker) relativeClause(headSpan lexer.Span, use readings.VerbUse, objectSpan lexer.Span) (*model.Description, *Fault) {
	if objectSpan.Empty() {
		return nil, nil
	}
	head, fault := c.head(headSpan)
	if head == nil {
		if fault != nil && !c.valuesOf(objectSpan).understood() {
			fault = nil
		}
		return nil, fault
	}
	whole := headSpan.Union(objectSpan)
	holds, fault := c.predicate([]model.Expression{head.Variable}, clause{use: use, object: objectSpan, whole: whole})
	if holds == nil {
		return nil, fault
	}
	if use.Tense != english.Present {
		return nil, faultf("PM_PastSubordinate", whole,
			"Only the main verb of a condition can be in the past, so the clause in '%v' must be in the present tense.", whole)
	}
	if use.Negated {
		holds = logic.Negate(holds)
	}
	return narrowed(head, holds, whole), nil
}

// head reads what a relative clause or a calling is attached to.
func (c *Checker) head(span lexer.Span) (*model.Description, *Fault) {
	r := c.valuesOf(span)
	var chosen model.Expression
	for _, value := range r.values {
		if chosen == nil || isAside(chosen) {
			chosen = value
		}
	}
	switch value := chosen.(type) {
	case nil:
		return nil, r.fault
	case *model.Description:
		return value, nil
	}
	return c.describing(chosen), nil
}

// isAside reports whether a value is an unlikely meaning for words that have another.
func isAside(value model.Expression) bool {
	property, own := value.(*model.PropertyOf)
	return own && property.Owner == nil || isNothing(value) || value.Kind().Is(kinds.Property) || value.Kind().Is(kinds.Column)
}
