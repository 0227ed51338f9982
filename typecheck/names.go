package typecheck

import (
	"slices"
	"strings"

	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// addNamed adds what the span is the exact name of. It reports whether that is
// a variable, which hides every longer reading.
func (c *Checker) addNamed(r *reading, span lexer.Span) bool {
	bare := c.text.StripThe(span)
	literals := len(r.values)
	entities := c.entitiesNamed(bare)
	if local := c.LocalNamed(c.scope, bare); local != nil && c.toleratesLocal(local, span) {
		r.add(c.localValue(local, span))
	} else if variable := c.visibleVariable(entities); variable != nil {
		r.add(c.variableValue(variable, span))
	} else if variable := c.understoodVariable(bare); variable != nil {
		r.add(c.variableValue(variable, span))
	}
	hides := len(r.values) > literals
	if local := c.outlivedLocal(bare); local != nil && !hides && !slices.ContainsFunc(entities, isNoColumn) &&
		c.Lexicon.Object(bare, c.scope.Sentence) == nil {
		r.add(c.localValue(local, span))
	}
	for _, entity := range entities {
		c.addEntity(r, entity, span)
	}
	if unarticled := c.text.StripArticle(span); unarticled != bare {
		for _, entity := range c.entitiesNamed(unarticled) {
			// "A colour" is the kind, never the property of that name.
			if _, isProperty := entity.(*model.Property); !isProperty {
				c.addEntity(r, entity, span)
			}
		}
	}
	if bare.Len() > 1 {
		c.addSuffixed(r, bare, span)
		c.addPrefixed(r, bare, span)
		c.addResponse(r, bare)
		c.addStorage(r, bare, span)
	}
	if hides {
		if column, found := readings.First[*model.Column](entities); found {
			r.add(c.columnValue(column, span))
		}
		// Where the variable "score" will not do, the musical score may.
		if c.body.active && !c.writtenInLibrary(span) && !r.values[literals].Kind().IsObject() {
			if object := c.Lexicon.Object(bare, c.scope.Sentence); object != nil {
				r.add(c.namedValue(object, object.Kind, span))
			}
		}
	}
	return hides
}

// visibleVariable prefers a shared variable to a global one, and among shared ones that of the rule's own action or rulebook.
func (c *Checker) visibleVariable(entities []model.Entity) *model.Variable {
	var best *model.Variable
	nearest := len(c.scope.Shared)
	for _, entity := range entities {
		variable, ok := entity.(*model.Variable)
		if !ok {
			continue
		}
		distance := len(c.scope.Shared)
		if variable.Set != nil {
			distance = slices.Index(c.scope.Shared, variable.Set)
		}
		if distance >= 0 && distance <= nearest {
			best, nearest = variable, distance
		}
	}
	return best
}

// understood: kind "understood"
//
// Every kind that a command can hold has such a variable, and all are one place.
func (c *Checker) understoodVariable(span lexer.Span) *model.Variable {
	if !c.text.Is(span.Last(), "understood") || c.Story.Settings.Basic {
		return nil
	}
	kind := c.Lexicon.BaseKind(span.DropLast(1))
	if !kind.Is(kinds.Base) || kind.IsObject() || kind.OnHeap() {
		return nil
	}
	if c.vetting.active && !strings.EqualFold(c.text.String(span.DropLast(1)), kind.Name) && !c.Tolerates(leniencies.PluralUnderstood, span) {
		return nil
	}
	return c.interVariable(kind.Name+" understood", "parsed_number", kind)
}

// interVariable gives the one variable of this name, which is kept by the run-time.
func (c *Checker) interVariable(name, identifier string, kind *kinds.Kind) *model.Variable {
	if c.interVariables[name] == nil {
		c.interVariables[name] = &model.Variable{Declaration: model.Declaration{Name: name, Identifier: identifier}, Kind: kind}
	}
	return c.interVariables[name]
}

func (e *Environment) columnValue(column *model.Column, span lexer.Span) model.Expression {
	return e.namedValue(column, e.kinds.Construct(kinds.Column, e.orValue(column.Kind)), span)
}

func (e *Environment) propertyValue(property *model.Property, span lexer.Span) model.Expression {
	return e.namedValue(property, e.kinds.Construct(kinds.Property, e.orValue(property.Kind)), span)
}

// orValue stands in for a kind that has not been worked out yet.
func (e *Environment) orValue(kind *kinds.Kind) *kinds.Kind {
	if kind == nil {
		return e.kinds.Value
	}
	return kind
}

// addEntity adds an entity that is a value by its bare name. Objects are not:
// they are found with their shortened names, among the descriptions.
func (e *Environment) addEntity(r *reading, entity model.Entity, span lexer.Span) {
	switch named := entity.(type) {
	case *model.Instance:
		if !named.Kind.IsObject() {
			r.add(e.namedValue(named, named.Kind, span))
		}
	case *model.Property:
		property := e.propertyValue(named, span)
		if !named.EitherOr {
			value := &model.PropertyOf{Typed: typed(e.orValue(named.Kind), span), Property: property}
			// The condition of one object needs no owner.
			if named.Condition && len(named.Owners) == 1 && len(named.OwnerKinds) == 0 {
				value.Owner = e.namedValue(named.Owners[0], named.Owners[0].Kind, span)
			}
			r.add(value)
		}
		r.add(property)
	case *model.Table:
		if len(r.values) > 0 && r.values[len(r.values)-1].Kind() == e.kinds.TableName {
			if _, twin := model.EntityOf[*model.Table](r.values[len(r.values)-1]); twin {
				r.values = r.values[:len(r.values)-1]
				r.fail(faultf(problems.DubiousAmbiguity, span, "More than one table answers to '%v'. Give its full name.", span))
				return
			}
		}
		r.add(e.namedValue(named, e.kinds.TableName, span))
	case *model.Equation:
		r.add(e.namedValue(named, e.kinds.EquationName, span))
	case *model.Rule:
		kind := named.Kind
		if kind == nil {
			kind = e.kinds.PlainRule()
		}
		r.add(e.namedValue(named, kind, span))
	case *model.Activity:
		r.add(e.activityValue(named, span))
	case *model.Phrase:
		r.add(e.namedValue(named, e.phraseKind(named), span))
	}
}

func (e *Environment) activityValue(activity *model.Activity, span lexer.Span) model.Expression {
	return e.namedValue(activity, e.kinds.Construct(kinds.Activity, activity.Basis), span)
}

func (e *Environment) phraseKind(phrase *model.Phrase) *kinds.Kind {
	var terms []*kinds.Kind
	for _, token := range phrase.Tokens {
		terms = append(terms, token.Kind)
	}
	result := phrase.Result
	if phrase.Sort == model.ConditionPhrase {
		result = e.kinds.TruthState
	}
	return e.kinds.Construct(kinds.Phrase, append(terms, result)...)
}

// suffixed: name ("relation" | "rules" | "rulebook" | "activity" | "action" | "outcome" | "option" | "property" | "column")
func (e *Environment) addSuffixed(r *reading, bare, span lexer.Span) {
	suffix := e.text.Folded(bare.Last())
	switch suffix {
	case "relation", "rules", "rulebook", "activity", "action", "outcome", "option", "property", "column":
	default:
		return
	}
	entities := e.Lexicon.Entities(bare.DropLast(1))
	if suffix == "outcome" && bare == span {
		entities = e.Lexicon.Entities(e.text.StripBrackets(bare.DropLast(1)))
	}
	for _, entity := range slices.Concat(entities, e.Lexicon.Entities(bare)) {
		if value := e.suffixedValue(entity, suffix, span); value != nil {
			r.add(value)
			return
		}
	}
	if suffix == "action" {
		if action := e.actionWithoutIt(bare.DropLast(1)); action != nil {
			r.add(e.namedValue(action, e.kinds.ActionName, span))
		}
	}
}

func (e *Environment) suffixedValue(entity model.Entity, suffix string, span lexer.Span) model.Expression {
	switch named := entity.(type) {
	case *model.Relation:
		if suffix == "relation" {
			return e.namedValue(named, e.kinds.Construct(kinds.Relation, e.orValue(named.Left), e.orValue(named.Right)), span)
		}
	case *model.Rulebook:
		if suffix == "rules" || suffix == "rulebook" {
			return e.namedValue(named, e.kinds.Construct(kinds.Rulebook, named.Basis, named.Result), span)
		}
	case *model.Activity:
		if suffix == "activity" {
			return e.activityValue(named, span)
		}
	case *model.Action:
		if suffix == "action" {
			return e.namedValue(named, e.kinds.ActionName, span)
		}
	case *model.Outcome:
		if suffix == "outcome" {
			return e.namedValue(named, e.kinds.RulebookOutcome, span)
		}
	case *model.UseOption:
		if suffix == "option" {
			return e.namedValue(named, e.kinds.UseOption, span)
		}
	case *model.Column:
		if suffix == "column" {
			return e.columnValue(named, span)
		}
	case *model.Property:
		if suffix == "property" {
			return e.propertyValue(named, span)
		}
	}
	return nil
}

// actionWithoutIt finds "putting it on" from "putting on" or "putting".
func (e *Environment) actionWithoutIt(name lexer.Span) *model.Action {
	written := e.text.Words(name)
	for _, action := range e.Story.Actions {
		words := e.text.Words(action.Words)
		it := slices.Index(words, e.text.Lookup("it"))
		if it > 0 && it <= len(written) && slices.Equal(words[:it], written[:it]) &&
			(len(written) == it || slices.Equal(words[it+1:], written[it:])) {
			return action
		}
	}
	return nil
}

// storage: relation "relation storage"
//
// This is the property in which a relation keeps each object's one partner. Inform 6 inclusions read it.
func (e *Environment) addStorage(r *reading, bare, span lexer.Span) {
	if !e.text.Is(bare.Last(), "storage") {
		return
	}
	name, _ := e.text.CutSuffix(bare, "relation storage")
	if relation, found := readings.Find[*model.Relation](e.Lexicon, name); found && relation.Storage != nil {
		r.add(e.propertyValue(relation.Storage, span))
	}
}

// prefixed: "verb" "to"? verb | "property" name
func (e *Environment) addPrefixed(r *reading, bare, span lexer.Span) {
	name := bare.Drop(1)
	switch e.text.Folded(bare.Start) {
	case "verb":
		name, _ = e.text.CutPrefix(name, "to")
		verb := e.Lexicon.Verb(name)
		if adaptive, negated := e.Lexicon.AdaptiveVerb(name); verb == nil && !negated {
			verb = adaptive
		}
		if verb != nil {
			r.add(e.namedValue(verb, e.kinds.Verb, span))
		}
	case "property":
		if property, found := readings.Find[*model.Property](e.Lexicon, name); found {
			r.add(e.propertyValue(property, span))
		}
	}
}

// response: rule "response" "(" letter ")"
func (e *Environment) addResponse(r *reading, span lexer.Span) {
	before, letter, found := e.cutResponseLetter(span)
	if !found || !e.text.Is(before.Last(), "response") {
		return
	}
	rule, found := readings.Find[*model.Rule](e.Lexicon, before.DropLast(1))
	switch {
	case !found:
	case letter < len(rule.Responses) && rule.Responses[letter] != nil:
		r.add(e.namedValue(rule.Responses[letter], e.kinds.Response, span))
	default:
		r.fail(faultf(problems.NoSuchResponse, span, "The %s has no response (%c).", rule.Name, 'A'+letter))
	}
}

// cutResponseLetter removes "(A)" from the end of a span, and counts the letter from 0.
func (e *Environment) cutResponseLetter(span lexer.Span) (lexer.Span, int, bool) {
	if span.Len() < 4 || !e.text.Is(span.Last(), ")") || !e.text.Is(span.End-3, "(") {
		return span, 0, false
	}
	letter := e.text.Folded(span.End - 2)
	if len(letter) != 1 || letter[0] < 'a' || letter[0] > 'z' {
		return span, 0, false
	}
	return span.DropLast(3), int(letter[0] - 'a'), true
}

func isNoColumn(entity model.Entity) bool {
	_, isColumn := entity.(*model.Column)
	return !isColumn
}
