package typecheck

import (
	"slices"

	"nib/features"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
)

// value reads a span as the first of its values that could be of the wanted
// kind. Both results are nil if the words make no sense.
func (c *Checker) value(span lexer.Span, wanted *kinds.Kind) (model.Expression, *Fault) {
	return c.valueSuchThat(span, wanted, nil)
}

func (c *Checker) valueSuchThat(span lexer.Span, wanted *kinds.Kind, allowed func(model.Expression) bool) (model.Expression, *Fault) {
	wanted = c.orValue(wanted)
	if wanted == c.kinds.DescribedAction {
		if pattern := c.actionPattern(span); pattern != nil {
			return &model.Condition{Typed: typed(wanted, span), Holds: pattern}, nil
		}
	}
	if wanted.Is(kinds.Description) && allowed == nil {
		if description := c.kindHiddenByLocal(span); description != nil && c.akin(description.Variable.Of, wanted.Terms[0]) {
			return description, nil
		}
	}
	r := c.valuesOf(span)
	for _, candidate := range r.values {
		if allowed != nil && !allowed(candidate) {
			continue
		}
		if value := c.adapt(candidate, wanted); value != nil {
			return value, nil
		}
	}
	if len(r.values) == 0 {
		return nil, r.fault
	}
	// A description is the loosest reading, so a fault in another is more telling.
	if _, loose := r.values[0].(*model.Description); loose && r.fault != nil {
		return nil, r.fault
	}
	return nil, c.mismatch(r.values[0], span, wanted)
}

func (c *Checker) actionPattern(span lexer.Span) *model.ActionPattern {
	return c.Hooks.ActionPattern(c.scope, span)
}

// adapt returns a value in the form that the wanted kind calls for, or nil if it can never fit.
func (e *Environment) adapt(value model.Expression, wanted *kinds.Kind) model.Expression {
	switch found := value.(type) {
	case *model.Description:
		if !wanted.Is(kinds.Description) || !isPlainSet(found) {
			return nil
		}
		description := e.withNoun(found, wanted.Terms[0])
		if !e.akin(description.Variable.Of, wanted.Terms[0]) {
			return nil
		}
		return description
	case *model.Text:
		if wanted == e.kinds.Topic {
			return &model.Topic{Typed: typed(wanted, found.At)}
		}
	case *model.Literal:
		value = e.castLiteral(found, wanted)
	case *model.List:
		if wanted.Is(kinds.List) && wanted.IsDefinite() {
			return e.adaptList(found, wanted)
		}
	case *model.Named:
		if phrase, ok := found.Entity.(*model.Phrase); ok && phrase.Generic {
			value = e.specialise(found, wanted)
		}
	}

	if wanted.Is(kinds.Relation) {
		// Any relation between objects will do for another: it knows its own kinds in play.
		wanted = e.kinds.Weaken(wanted)
	}
	if e.kinds.Compatible(value.Kind(), wanted) == kinds.Never {
		return nil
	}
	return value
}

func (e *Environment) adaptList(list *model.List, wanted *kinds.Kind) model.Expression {
	adapted := &model.List{Typed: typed(wanted, list.At), Entries: make([]model.Expression, len(list.Entries))}
	for index, entry := range list.Entries {
		if adapted.Entries[index] = e.adapt(entry, wanted.Terms[0]); adapted.Entries[index] == nil {
			return nil
		}
	}
	return adapted
}

// specialise binds the kind variables of a generic phrase used as a value, from the kind wanted of it.
func (e *Environment) specialise(phrase *model.Named, wanted *kinds.Kind) model.Expression {
	if !wanted.Is(kinds.Phrase) || len(wanted.Terms) != len(phrase.Of.Terms) {
		return phrase
	}
	var bindings kinds.Bindings
	for index, term := range wanted.Terms {
		if term.IsDefinite() {
			e.kinds.Infer(term, phrase.Of.Terms[index], &bindings)
		}
	}
	return e.namedValue(phrase.Entity, e.kinds.Substitute(phrase.Of, &bindings), phrase.At)
}

func (c *Checker) constant(span lexer.Span, wanted *kinds.Kind) (model.Expression, *Fault) {
	value, fault := c.valueSuchThat(span, wanted, IsConstant)
	if value != nil || fault == nil {
		return value, nil
	}
	switch varying, _ := c.value(span, wanted); varying.(type) {
	case nil:
		return nil, fault
	case *model.Description:
		return nil, faultf(problems.DescAsLiteral, span, "'%v' is a description, and a description cannot be a constant value.", span)
	}
	return nil, faultf(problems.NonConstant, span, "'%v' can change during play, but a constant value is needed here.", span)
}

// plainConstant is a short cut for a text or a number of the very kind that is wanted, which most of a table is.
func (c *Checker) plainConstant(span lexer.Span, wanted *kinds.Kind) model.Expression {
	if span.Len() != 1 {
		return nil
	}
	if wanted == c.kinds.Text && c.text.Has(span.Start, lexer.QuotedText) && c.depth == 1 {
		return c.newText(span)
	}
	if number, isNumber := c.text.Integer(span.Start); isNumber && wanted == c.kinds.Number {
		value, _ := c.numberLiteral(number, span)
		return value
	}
	return nil
}

// IsConstant reports whether a value is known without running the story.
func IsConstant(value model.Expression) bool {
	switch found := value.(type) {
	case nil, *model.Literal, *model.Named, *model.Text, *model.Topic, *model.KindName:
		return true
	case *model.List:
		return !slices.ContainsFunc(found.Entries, func(entry model.Expression) bool { return !IsConstant(entry) })
	case *model.VariableValue:
		return found.Variable.Constant
	case *model.ExplicitAction:
		return IsConstant(found.Actor) && IsConstant(found.Noun) && IsConstant(found.Second)
	}
	return false
}

// isStorage reports whether a value is a place that can be changed.
func isStorage(value model.Expression) bool {
	switch place := value.(type) {
	case *model.LocalValue, *model.PropertyOf, *model.TableEntry, *model.ListEntry:
		return true
	case *model.VariableValue:
		return !place.Variable.Constant
	}
	return false
}

var bibliographic = [...]string{"story title", "story author", "story headline", "release number"}

func inLibraryScope(scope *model.Scope) bool {
	return scope.Sentence != nil && scope.Sentence.InLibrary()
}

// unchangeable gives the reason, if there is one, why a place must be left alone.
func (c *Checker) unchangeable(place model.Expression) *Fault {
	if found, isVariable := place.(*model.VariableValue); isVariable {
		declared := found.Variable
		if declared.Role == model.Score && declared.Sentence.InLibrary() && c.scoringIsOff() {
			fault := faultf(problems.CantChangeScore, found.At,
				"This story keeps no score, so the score cannot change. Add 'Use scoring.' to keep one.")
			fault.storyWide = true
			return fault
		}
		if slices.Contains(bibliographic[:], declared.Name) && !isForeign(declared) && !inLibraryScope(c.scope) &&
			!c.Story.Allows(features.ChangedTitle) {
			return faultf(problems.CantChangeConstants, found.At, "'%v' identifies the story, and cannot change during play.", found.At)
		}
	}
	return nil
}

func (c *Checker) scoringIsOff() bool {
	sentence := c.scope.Sentence
	return sentence != nil && sentence.Extension == nil && !c.Story.Uses("scoring") && !c.Story.Allows(features.ScoringByDefault)
}
