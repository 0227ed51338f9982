package typecheck

import (
	"slices"

	"nib/features"
	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/slab"
)

// reading is what a span could be as a value, most preferred first.
type reading struct {
	values []model.Expression
	fault  *Fault
	// room, if it is set, is where the list of values comes from.
	room *slab.Of[model.Expression]
}

func (r reading) understood() bool { return len(r.values) > 0 || r.fault != nil }

func (r *reading) add(value model.Expression) {
	if r.room == nil {
		r.values = append(r.values, value)
	} else {
		r.values = r.room.Append(r.values, value)
	}
}

func (r *reading) fail(fault *Fault) { r.fault = first(r.fault, fault) }

// offer adds a value, or failing that keeps the fault.
func (r *reading) offer(value model.Expression, fault *Fault) {
	if value != nil {
		r.add(value)
	} else {
		r.fail(fault)
	}
}

func typed(kind *kinds.Kind, span lexer.Span) model.Typed {
	return model.Typed{Of: kind, At: span}
}

func (c *Checker) valuesOf(span lexer.Span) reading {
	if span.Empty() {
		return reading{}
	}
	if known := c.values.get(span); known != nil {
		return *known
	}
	if fault := c.overworked(span); fault != nil {
		return reading{fault: fault}
	}
	r := reading{room: &c.spare.valueLists}
	if c.text.Bracketed(span) {
		r = c.bracketed(span)
	} else if !c.addLiteral(&r, span) && !c.addNamed(&r, span) {
		c.addCompounds(&r, span)
	}
	if len(r.values) == 0 && span.Len() > 1 && c.text.Has(span.Start, lexer.Article) {
		c.addAfterArticle(&r, span)
	}
	c.values.set(span, r)
	return r
}

// addAfterArticle passes over an article that has no part to play, as in "the the lamp", "a something" and "the (N + 1)".
// Only "the" can stand before a phrase, and that is part of its wording, so "the N + 1" divides at the sign.
func (c *Checker) addAfterArticle(r *reading, span lexer.Span) {
	rest := span.Drop(1)
	inner := c.valuesOf(rest)
	for _, value := range inner.values {
		if _, isCall := value.(*model.Call); (!isCall || c.text.Bracketed(rest) || c.text.Has(rest.Start, lexer.Article)) &&
			c.toleratesArticle(span, value) {
			r.add(value)
		}
	}
	r.fail(inner.fault)
}

// bracketed reads what is inside round brackets, unless they are part of a notation such as "(1,2)".
func (c *Checker) bracketed(span lexer.Span) reading {
	if c.text.Has(span.Start+1, lexer.HasDigit) {
		if unit := c.Hooks.UnitLiteral(span); unit != nil {
			return reading{values: []model.Expression{unit}}
		}
	}
	return c.valuesOf(span.Drop(1).DropLast(1))
}

// addCompounds adds the readings that are more than a literal or a variable.
// A phrase whose wording has "of" gives way to an object or a property, so
// that "the location of the crime" can be a thing's name.
func (c *Checker) addCompounds(r *reading, span lexer.Span) {
	bare := c.text.StripThe(span)
	action, actionFault := c.explicitAction(span)
	if action != nil && hasPlainActor(action) {
		// Within a body, a plain action comes ahead of an object with the same words. Elsewhere the object does.
		objectFirst := action.Actor != nil || !c.body.active || c.Story.Allows(features.NameOverAction)
		if object := c.namesake(action); object != nil && objectFirst {
			r.add(c.namedValue(object, object.Kind, span))
		}
		r.add(action)
	}
	calls, phraseFault := c.calls(model.ValuePhrase, span)
	late := slices.ContainsFunc(calls, c.hasOf)
	if !late {
		c.addCalls(r, calls)
	}
	description, descriptionFault := c.description(span)
	particular := description != nil && description.Value != nil && description.Holds == nil
	if particular {
		r.add(description.Value)
	}
	if bare.Len() > 1 {
		c.addTableEntry(r, span)
		c.addMembers(r, bare)
		c.addPropertyOf(r, bare, span)
		c.addListEntry(r, span)
	}
	if late {
		c.addCalls(r, calls)
	}
	if description != nil && !particular {
		r.add(description)
		if instance := c.Lexicon.Object(span, c.scope.Sentence); instance != nil && c.isNounless(description) {
			r.add(c.namedValue(instance, instance.Kind, span))
		}
	}
	if action != nil && !hasPlainActor(action) {
		r.add(action)
	}
	c.addLastResorts(r, span)
	r.fail(phraseFault)
	r.fail(actionFault)
	r.fail(descriptionFault)
}

func (c *Checker) addCalls(r *reading, calls []*model.Call) {
	for _, call := range calls {
		// "The action of waiting" is as much a constant as "waiting" is.
		if only := call.Choices[0]; c.traitsOf(only.Phrase).identity {
			if action, ok := only.Arguments[0].Value.(*model.ExplicitAction); ok && call.Of == action.Of {
				whole := *action
				whole.At = call.At
				r.add(&whole)
				continue
			}
		}
		r.add(call)
	}
}

func (c *Checker) hasOf(call *model.Call) bool {
	return c.traitsOf(call.Choices[0].Phrase).hasOf
}

func (c *Checker) explicitAction(span lexer.Span) (*model.ExplicitAction, *Fault) {
	if len(c.Story.Actions) == 0 {
		return nil, nil
	}
	c.blamed = nil
	if action := c.Hooks.ExplicitAction(c.scope, span); action != nil {
		return action, nil
	}
	return nil, c.blamed
}

// hasPlainActor reports whether an action's actor, if it has one, is a name. Any other yields to the
// rest of the readings, so that "a random person wearing the hat" is a person.
func hasPlainActor(action *model.ExplicitAction) bool {
	switch action.Actor.(type) {
	case nil, *model.Named, *model.LocalValue, *model.VariableValue:
		return true
	}
	return false
}

// namesake finds the object that the words of an action are likelier to mean, as "the old drinking fountain" is.
func (c *Checker) namesake(action *model.ExplicitAction) *model.Instance {
	name := c.text.StripArticle(action.At)
	object := c.Lexicon.Object(name, c.scope.Sentence)
	if object == nil || action.Actor == nil && (action.Noun == nil || !c.text.Equal(object.Words, name)) {
		return nil
	}
	return object
}

// members: ("member" | "members") "of" description
func (c *Checker) addMembers(r *reading, span lexer.Span) {
	span = c.text.StripArticle(span)
	if span.Len() < 3 || !c.text.IsAny(span.Start, "member", "members") || !c.text.Is(span.Start+1, "of") {
		return
	}
	for _, value := range c.valuesOf(span.Drop(2)).values {
		if value.Kind().Is(kinds.Description) {
			r.add(value)
		}
	}
}

// property value: property "of" value | ("its" | "his" | "her" | "their") property
func (c *Checker) addPropertyOf(r *reading, span, whole lexer.Span) {
	if it := c.scope.It; it != nil && c.text.IsAny(span.Start, "its", "his", "her", "their") {
		if property := c.valueProperty(span.Drop(1)); property != nil {
			r.offer(c.propertyOf(property, c.localValue(it, span.Take(1)), span))
		}
	}
	for index := c.text.Find(span, "of"); index != lexer.NotFound; index = c.text.Find(span.After(index), "of") {
		if index == span.Start {
			continue
		}
		property := c.valueProperty(span.Before(index))
		if property == nil {
			r.fail(c.eitherOrAsValue(span.Before(index), span.After(index)))
			continue
		}
		if !c.toleratesPropertyName(whole.Before(index)) {
			continue
		}
		owners := c.particularised(c.valuesOf(span.After(index)), span.After(index))
		for _, owner := range owners.values {
			value, fault := c.propertyOf(property, owner, span)
			if r.offer(value, fault); value != nil {
				return
			}
		}
		r.fail(owners.fault)
	}
}

func (c *Checker) eitherOrAsValue(name, owner lexer.Span) *Fault {
	property, found := readings.Find[*model.Property](c.Lexicon, name)
	if !found || !property.EitherOr || len(c.valuesOf(owner).values) == 0 {
		return nil
	}
	return faultf(problems.EitherOrAsValue, name.Union(owner),
		"'%s' is something that a thing either is or is not, so it has no value.", property.Name)
}

func (c *Checker) valueProperty(span lexer.Span) model.Expression {
	for _, value := range c.valuesOf(span).values {
		if property, named := model.EntityOf[*model.Property](value); value.Kind().Is(kinds.Property) &&
			(!named || !property.EitherOr) {
			return value
		}
	}
	return nil
}

func (e *Environment) propertyOf(property, owner model.Expression, span lexer.Span) (model.Expression, *Fault) {
	if _, vague := owner.(*model.Description); vague {
		return nil, faultf(problems.PropertyOfKind2, span,
			"'%v' does not say whose property is meant, because '%v' could be any of many.", span, owner.Span())
	}
	if named, ok := model.EntityOf[*model.Property](property); ok && !e.mayHave(owner.Kind(), named) {
		return nil, faultf(problems.LookedUpForbiddenProperty, span,
			"'%v' is %v, which cannot have the property '%s'.", owner.Span(), aKind{owner.Kind()}, named.Name)
	}
	return &model.PropertyOf{Typed: typed(property.Kind().Terms[0], span), Property: property, Owner: owner}, nil
}

// mayHave lets any object have any property of objects: whether it does is found out in play.
func (e *Environment) mayHave(kind *kinds.Kind, property *model.Property) bool {
	if kind == e.kinds.Value || kind.IsObject() && len(property.OwnerKinds)+len(property.Owners) == 0 {
		return true
	}
	return slices.ContainsFunc(property.OwnerKinds, func(owner *kinds.Kind) bool { return e.akin(kind, owner) }) ||
		slices.ContainsFunc(property.Owners, func(owner *model.Instance) bool { return e.akin(kind, owner.Kind) })
}

// akin reports whether a value of one kind could be taken as the other, counting all objects alike.
func (e *Environment) akin(from, to *kinds.Kind) bool {
	if from == to || from == e.kinds.Value || to == nil {
		return true
	}
	return e.kinds.Compatible(e.kinds.Weaken(from), e.kinds.Weaken(to)) != kinds.Never
}

// list entry: "entry" value ("of" | "in" | "from") value
func (c *Checker) addListEntry(r *reading, span lexer.Span) {
	article := span.Start
	if span = c.text.StripThe(span); !c.text.Is(span.Start, "entry") {
		return
	}
	for index := range c.text.Outside(span) {
		if !c.text.IsAny(index, "of", "in", "from") {
			continue
		}
		place, whole := span.Before(index).Drop(1), span.After(index)
		if !c.valuesOf(place).understood() || !c.valuesOf(whole).understood() {
			continue
		}
		number, _ := c.value(place, c.kinds.Number)
		list, _ := c.value(whole, c.kinds.ListOf(c.kinds.Value))
		switch {
		case list == nil:
			r.fail(first(c.valuesOf(whole).fault,
				faultf(problems.EntryOfNonList, span, "'%v' is not a list, so it has no entries.", whole)))
		case number == nil:
			r.fail(faultf(problems.NonNumericListEntry, span, "The entries of a list are numbered, but '%v' is not a number.", place))
		case article != span.Start && !c.isDroppedThe(article) && !c.Tolerates(leniencies.StrayArticle, lexer.One(article)):
		default:
			r.add(&model.ListEntry{Typed: typed(list.Kind().Terms[0], span), List: list, Index: number})
			return
		}
	}
}

// addLastResorts adds column names, rulebooks without the word "rules", variables
// after "a", and the shared variables of rulebooks that a rule may yet be followed from.
func (c *Checker) addLastResorts(r *reading, span lexer.Span) {
	entities := c.Lexicon.Entities(c.text.StripArticle(span))
	c.addForeign(r, entities, span)
	if column, found := readings.First[*model.Column](entities); found {
		r.add(c.columnValue(column, span))
	}
	if variable, found := readings.First[*model.Variable](entities); found &&
		(variable.Set == nil || c.scope.Rule != nil || c.Story.Allows(features.SharedVariableAnywhere)) &&
		(variable.Set == nil || !c.text.IsAny(span.Start, "a", "an", "some") || c.Tolerates(leniencies.StrayArticle, span.Take(1))) {
		r.add(c.variableValue(variable, span))
	}
	if rulebook, found := readings.First[*model.Rulebook](entities); found && rulebook.Action == nil && rulebook.Activity == nil {
		r.add(c.suffixedValue(rulebook, "rules", span))
	}
	if c.text.IsAny(span.Start, "a", "an") && span.Len() > 1 {
		if local := c.LocalNamed(c.scope, span.Drop(1)); local != nil && c.toleratesLocal(local, span) {
			r.add(c.localValue(local, span))
		}
	}
}
