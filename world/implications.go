package world

import (
	"slices"

	"nib/kinds"
	"nib/model"
	"nib/problems"
	"nib/sentences"
)

// implication is a sentence such as "A locked door is usually closed".
type implication struct {
	sentence *sentences.Sentence
	// kind is nil if the sentence gives only adjectives.
	kind                    *kinds.Kind
	conditions, conclusions []quality
}

func (a *assertion) addImplication(condition, conclusion *term) {
	switch {
	case len(condition.links) > 0:
		a.fail(problems.RelationAPL,
			"Only kinds and either/or properties can imply other properties, but '%v' depends on a relationship.", condition.words)
	case a.certainty == certain:
		a.fail(problems.ImplicationCertain, "One property can only 'usually' imply another, because either may change during play.")
	}
	added := implication{sentence: a.sentence, kind: condition.kind, conditions: condition.qualities}
	for _, given := range conclusion.qualities {
		added.conclusions = append(added.conclusions, quality{given.adjective, given.negated != a.denied})
		if eitherOrOf(given.adjective) == nil {
			a.fail(problems.ImplicationValueProperty,
				"Only an either/or property can be implied, and '%s' is not one.", given.adjective.Name)
		}
	}
	for _, given := range condition.qualities {
		if eitherOrOf(given.adjective) == nil {
			a.conflict(problems.BadImplicationDomain, given.adjective.Sentence,
				"Only an either/or property can imply another, and '%s' is not one.", given.adjective.Name)
		}
	}
	if !a.failed {
		a.implications = append(a.implications, added)
	}
}

func eitherOrOf(adjective *model.Adjective) *model.Property {
	for _, meaning := range adjective.Meanings {
		if meaning.Sort == model.ByEitherOr {
			return meaning.Property
		}
	}
	return nil
}

// applyImplications draws conclusions about an instance until no more follow. It goes round them in source order, but
// after the first round visits only those with a condition that has changed.
func (w *World) applyImplications(instance *model.Instance) {
	round := make([]int, len(w.implications))
	for index := range round {
		round[index] = index
	}
	for len(round) > 0 {
		var next []int
		for at := 0; at < len(round); at++ {
			for _, changed := range w.conclude(subject{instance: instance}, w.implications[round[at]]) {
				for _, dependent := range w.implicationsFrom(changed) {
					if dependent > round[at] {
						round = withSorted(round, dependent)
					} else {
						next = withSorted(next, dependent)
					}
				}
			}
		}
		round = next
	}
}

func withSorted(set []int, member int) []int {
	if place, present := slices.BinarySearch(set, member); !present {
		return slices.Insert(set, place, member)
	}
	return set
}

// conclude applies one implication, and gives the stored properties that it changed. Each conclusion is drawn as
// certain, so that none is drawn twice.
func (w *World) conclude(about subject, rule implication) (changed []*model.Property) {
	if !w.satisfies(about, rule) {
		return nil
	}
	for _, conclusion := range rule.conclusions {
		property := eitherOrOf(conclusion.adjective)
		stored, _ := property.Stored()
		settled := w.inherited(about, stored)
		if w.holds(about, property) != conclusion.negated || settled != nil && settled.certainty == certain ||
			!w.permits(about, property) {
			continue
		}
		w.in(rule.sentence).inferState(about, property, !conclusion.negated, certain)
		changed = append(changed, stored)
	}
	return changed
}

// implicationsFrom gives the places of the implications that have a stored property among their conditions.
func (w *World) implicationsFrom(property *model.Property) []int {
	if w.premises == nil {
		w.premises = map[*model.Property][]int{}
		for index, rule := range w.implications {
			for _, condition := range rule.conditions {
				stored, _ := eitherOrOf(condition.adjective).Stored()
				w.premises[stored] = append(w.premises[stored], index)
			}
		}
	}
	return w.premises[property]
}

func (w *World) satisfies(about subject, rule implication) bool {
	if rule.kind != nil && !about.domain().Within(rule.kind) {
		return false
	}
	for _, condition := range rule.conditions {
		property := eitherOrOf(condition.adjective)
		if (w.holds(about, property) && w.permits(about, property)) == condition.negated {
			return false
		}
	}
	return true
}
