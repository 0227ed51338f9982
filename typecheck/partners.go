package typecheck

import (
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"slices"
)

// checkPartner refuses "the vehicle that relates to the ramp by the parking relation" if the story says that
// something else does. Where it does not say, the author's word for the kind is taken.
func (c *Checker) checkPartner(invocation *model.Invocation, span lexer.Span) *Fault {
	arguments := invocation.Arguments
	if len(arguments) != 3 || invocation.Phrase.Tokens[0].Sort != model.KindToken || !invocation.Result.IsObject() {
		return nil
	}
	given, isNamed := model.EntityOf[*model.Instance](arguments[1].Value)
	relation, isRelation := model.EntityOf[*model.Relation](arguments[2].Value)
	if !isNamed || !isRelation || !invocation.Phrase.Tokens[2].Kind.Is(kinds.Relation) {
		return nil
	}
	seeksLeft := invocation.Phrase.Tokens[2].Kind.Terms[0].Letter == invocation.Phrase.Result.Letter
	for _, pair := range c.pairsAtStart(relation) {
		sought, _ := model.EntityOf[*model.Instance](pair.Left)
		known, _ := model.EntityOf[*model.Instance](pair.Right)
		if !seeksLeft {
			sought, known = known, sought
		}
		if known == given && sought != nil && !sought.Kind.Within(invocation.Result) {
			return faultf("PM_NameOfKindMismatch", span, "The %s relation pairs '%s' with '%s', which is not %v.",
				relation.Name, given.Name, sought.Name, aKind{invocation.Result})
		}
	}
	return nil
}

// pairsAtStart includes the pairs that a relation keeps in a property.
func (c *Checker) pairsAtStart(relation *model.Relation) []model.Pair {
	pairs := slices.Clone(relation.Pairs)
	for _, instance := range c.Story.Instances {
		for _, held := range instance.Values {
			if held.Property != relation.Storage {
				continue
			}
			pair := model.Pair{Left: model.NamedValue(instance, instance.Kind, instance.Words), Right: held.Value}
			if relation.StoredOnRight {
				pair.Left, pair.Right = pair.Right, pair.Left
			}
			pairs = append(pairs, pair)
		}
	}
	return pairs
}
