package logic

import (
	"slices"

	"nib/kinds"
	"nib/lexer"
	"nib/model"
)

// size is the measurements of a proposition, as it stands once Inform has simplified it.
type size struct {
	length, adjectives int
	// complex is set by a relation, a quantifier or a negation.
	complex bool
	// kind is what a description describes. It is nil for an adjective that stands alone.
	kind *kinds.Kind
	// plainNegations is set where "not" only reverses an adjective: "something not open", with no "which is".
	plainNegations bool
	// solved is the relationships that only say what a variable is, and so take no room.
	solved []model.Proposition
}

func (s *size) qualified() bool { return s.complex || s.adjectives > 0 }

func measure(story *model.Story, description *model.Description) size {
	if isPropertyName(description) {
		return size{length: 1}
	}
	measured := size{length: 1, kind: description.Variable.Of}
	if description.Quantifier != model.Exists {
		measured.length, measured.complex = quantifierAtoms+1, true
	}
	if _, bare := bareAdjective(description); bare {
		measured.kind = nil
	}
	measured.plainNegations = description.At.Empty() ||
		!slices.ContainsFunc(story.Text.Words(description.At), func(word lexer.Word) bool {
			return slices.Contains([]string{"which", "that", "who"}, story.Text.Spelling(word))
		})
	for _, part := range model.Conjuncts(nil, description.Holds) {
		if narrowed, ok := part.(*model.IsKind); ok && narrowed.Term == description.Variable && narrowed.Of.Of.Within(measured.kind) {
			measured.kind = narrowed.Of.Of
		} else {
			measured.add(part)
		}
	}
	return measured
}

// A negation is counted as its two brackets, and a quantifier as itself and the brackets of its domain.
const (
	negationAtoms   = 2
	quantifierAtoms = 3
)

func (s *size) add(proposition model.Proposition) {
	switch whole := proposition.(type) {
	case nil:
	case *model.And:
		for _, part := range whole.Parts {
			s.add(part)
		}
	case *model.Or:
		for _, part := range whole.Parts {
			s.add(part)
		}
	case *model.Not:
		if _, adjective := whole.Of.(*model.HasAdjective); !adjective || !s.plainNegations {
			s.length += negationAtoms
			s.complex = true
		}
		s.add(whole.Of)
	case *model.Quantified:
		s.addQuantified(whole)
	case *model.HasAdjective:
		s.length++
		s.adjectives++
	case *model.IsKind, *model.Calling:
		s.length++
	default:
		if !slices.Contains(s.solved, proposition) {
			s.length++
			s.complex = true
		}
	}
}

func (s *size) addQuantified(whole *model.Quantified) {
	s.length++ // the kind of the variable
	switch solution := solutionOf(whole); {
	case solution != nil:
		s.solved = append(s.solved, solution)
	case whole.Quantifier == model.Exists:
		s.length++
		s.complex = true
	case whole.Quantifier == model.None && whole.Domain == nil && whole.Variable.At.Len() == 1:
		// "Nothing is in the box" denies that there is anything, of whatever kind.
		s.length += negationAtoms
		s.complex = true
	default:
		s.length += quantifierAtoms
		s.complex = true
	}
	s.add(whole.Domain)
	s.add(whole.Body)
}

// solutionOf finds a relationship that leaves a variable only one value to take, as "the cup is in a container" does.
func solutionOf(whole *model.Quantified) model.Proposition {
	if whole.Quantifier != model.Exists {
		return nil
	}
	for _, part := range model.Conjuncts(model.Conjuncts(nil, whole.Domain), whole.Body) {
		if inner, nested := part.(*model.Quantified); nested && inner.Quantifier == model.Exists {
			part = solutionOf(&model.Quantified{Variable: whole.Variable, Domain: inner.Domain, Body: inner.Body})
		}
		relates, ok := part.(*model.Relates)
		if ok && relates.Relation != nil && (relates.Left == whole.Variable && hasOneLeft(relates.Relation) ||
			relates.Right == whole.Variable && hasOneRight(relates.Relation)) {
			return relates
		}
	}
	return nil
}

func hasOneLeft(relation *model.Relation) bool {
	switch relation.Builtin {
	case model.Equality, model.Possession, model.Containment, model.Support, model.Incorporation, model.Carrying,
		model.Holding, model.Wearing, model.RoomContainment:
		return true
	}
	return relation.Storage != nil && relation.StoredOnRight
}

func hasOneRight(relation *model.Relation) bool {
	return relation.Builtin == model.Equality || relation.Storage != nil && !relation.StoredOnRight
}

// ConditionSize is the number of atoms in a condition. A phrase, an action or a condition about the past counts as one,
// negated or not, and a choice of conditions counts against it.
func ConditionSize(condition model.Proposition) int {
	total := 0
	for _, part := range model.Conjuncts(nil, condition) {
		tested := part
		if negation, negated := part.(*model.Not); negated {
			tested = negation.Of
		}
		// Counting a present condition leaves its size as it was.
		if past, ok := tested.(*model.Historical); ok && !past.Past && !past.Perfect {
			total += ConditionSize(past.Of)
			continue
		}
		switch tested.(type) {
		case *model.Or:
			total--
		case *model.Call, *model.ActionPattern, *model.Historical:
			total++
		case *model.ListedIn:
			total += 2
		default:
			var measured size
			measured.add(part)
			total += measured.length
		}
	}
	return total
}
