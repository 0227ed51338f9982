package typecheck

import (
	"slices"

	"nib/kinds"
	"nib/logic"
	"nib/model"
	"nib/problems"
)

// noteLookup remembers a call such as "the vehicle that relates to the ramp by the parking relation".
func (c *Checker) noteLookup(call *model.Call) {
	invocation := call.Choices[0]
	tokens := invocation.Phrase.Tokens
	if len(tokens) != 3 || invocation.Phrase.Template.Empty() || invocation.Phrase.Sort != model.ValuePhrase {
		return
	}
	if tokens[0].Sort == model.KindToken && tokens[2].Kind.Is(kinds.Relation) && invocation.Result.IsObject() {
		c.lookups = append(c.lookups, call)
	}
}

// noteChanges remembers the relations that a "now" mentions.
func (c *Checker) noteChanges(holds model.Proposition) {
	note := func(relation *model.Relation) {
		if !slices.Contains(c.changed, relation) {
			c.changed = append(c.changed, relation)
		}
	}
	walker := logic.Walker{
		OnProposition: func(part model.Proposition) {
			if atom, relates := part.(*model.Relates); relates {
				note(atom.Relation)
			}
		},
		OnExpression: func(part model.Expression) {
			if part.Kind().Is(kinds.Relation) {
				// A relation that is held as a value could be any.
				note(c.Story.Relation(model.Universal))
			}
		},
	}
	walker.Proposition(holds)
}

// checkLookups refuses a lookup that can only give an object of the wrong kind, since the story says which it is and
// never changes that. In all other cases, the author's word for the kind is taken.
func (c *Checker) checkLookups() {
	if slices.Contains(c.changed, c.Story.Relation(model.Universal)) {
		return
	}
	for _, call := range c.lookups {
		invocation := call.Choices[0]
		given, isNamed := model.EntityOf[*model.Instance](invocation.Arguments[1].Value)
		relation, isRelation := model.EntityOf[*model.Relation](invocation.Arguments[2].Value)
		if !isNamed || !isRelation || slices.Contains(c.changed, relation) || hasNamedStorage(relation) {
			continue
		}
		seeksLeft := invocation.Phrase.Tokens[2].Kind.Terms[0].Letter == invocation.Phrase.Result.Letter
		partners := c.partnersAtStart(relation, given, seeksLeft)
		fits := func(partner *model.Instance) bool { return partner.Kind.Within(invocation.Result) }
		if len(partners) > 0 && !slices.ContainsFunc(partners, fits) {
			c.text.Report(problems.NameOfKindMismatch, call.At, "The %s relation pairs '%s' with '%s', which is not %v.",
				relation.Name, given.Name, partners[0].Name, aKind{invocation.Result})
		}
	}
}

// hasNamedStorage reports whether a relation can be changed by setting a property, as with "one person (called the owner)".
func hasNamedStorage(relation *model.Relation) bool {
	return relation.Storage != nil && !relation.Storage.Words.Empty()
}

// partnersAtStart gives the objects on one side of a relation that are paired with the given one.
func (e *Environment) partnersAtStart(relation *model.Relation, given *model.Instance, seeksLeft bool) []*model.Instance {
	var partners []*model.Instance
	for _, pair := range e.pairsAtStart(relation) {
		sought, _ := model.EntityOf[*model.Instance](pair.Left)
		known, _ := model.EntityOf[*model.Instance](pair.Right)
		if !seeksLeft {
			sought, known = known, sought
		}
		if known == given && sought != nil {
			partners = append(partners, sought)
		}
	}
	return partners
}

// pairsAtStart includes the pairs that a relation keeps in a property.
func (e *Environment) pairsAtStart(relation *model.Relation) []model.Pair {
	pairs := slices.Clone(relation.Pairs)
	for _, instance := range e.Story.Instances {
		for _, held := range instance.Values {
			if held.Property != relation.Storage {
				continue
			}
			pair := model.Pair{Left: e.namedValue(instance, instance.Kind, instance.Words), Right: held.Value}
			if relation.StoredOnRight {
				pair.Left, pair.Right = pair.Right, pair.Left
			}
			pairs = append(pairs, pair)
		}
	}
	return pairs
}
