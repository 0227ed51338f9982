package logic

import (
	"cmp"
	"encoding/binary"

	"nib/kinds"
	"nib/model"
)

// CompareDescriptions is positive if a is more specific than b, negative if it
// is less so, and zero if neither is. Nil describes anything.
func CompareDescriptions(story *model.Story, a, b *model.Description) int {
	if a == nil || b == nil {
		return Favour(a != nil, b != nil)
	}
	if order := Favour(isParticular(a), isParticular(b)); order != 0 || isEntry(a) || isEntry(b) {
		return order
	}
	first, second := measure(a), measure(b)
	if a.Value != nil {
		if order := cmp.Or(comparePlaces(story, a.Value, b.Value), Favour(first.qualified(), second.qualified())); order != 0 {
			return order
		}
		if !first.qualified() {
			return 0
		}
	}
	if first.complex || second.complex {
		if order := cmp.Or(Favour(first.complex, second.complex), cmp.Compare(first.length, second.length)); order != 0 {
			return order
		}
	}
	narrower := story.Kinds.Conforms(a.Variable.Of, b.Variable.Of) == kinds.Always
	wider := story.Kinds.Conforms(b.Variable.Of, a.Variable.Of) == kinds.Always
	return cmp.Or(
		Favour(narrower && !second.qualified(), wider && !first.qualified()),
		cmp.Compare(first.adjectives, second.adjectives),
		Favour(narrower, wider),
	)
}

// AppendMeasurements encodes all that CompareDescriptions looks at, but for which instance a description names.
func AppendMeasurements(key []byte, description *model.Description) []byte {
	measured := measure(description)
	for _, number := range [...]int{int(description.Variable.Of.Index), measured.length, measured.adjectives} {
		key = binary.AppendUvarint(key, uint64(number))
	}
	for _, flag := range [...]bool{measured.complex, description.Value != nil, isEntry(description)} {
		key = append(key, byte(Favour(flag, false)))
	}
	return key
}

// isParticular reports whether a description is of one value. An entry listed in a table counts as one.
func isParticular(description *model.Description) bool {
	return description.Value != nil || isEntry(description)
}

func isEntry(description *model.Description) bool {
	_, listed := description.Holds.(*model.ListedIn)
	return listed
}

// Favour is positive if only a holds, and negative if only b does.
func Favour(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

// comparePlaces puts a room before a region, and a region before one that holds it.
func comparePlaces(story *model.Story, a, b model.Expression) int {
	first, firstNamed := model.EntityOf[*model.Instance](a)
	second, secondNamed := model.EntityOf[*model.Instance](b)
	region := story.Known.Region
	if !firstNamed || !secondNamed || region == nil {
		return 0
	}
	if order := Favour(!first.Kind.Within(region), !second.Kind.Within(region)); order != 0 {
		return order
	}
	return Favour(liesIn(first, second), liesIn(second, first))
}

func liesIn(inner, outer *model.Instance) bool {
	// The limit guards against a circle of regions, which is reported elsewhere.
	const deepestRegion = 1000
	for depth := 0; inner != nil && depth < deepestRegion; depth++ {
		if inner = inner.Place.Region; inner == outer {
			return true
		}
	}
	return false
}

// size is the measurements of a proposition.
type size struct {
	length, adjectives int
	// complex is set by a relation, a quantifier or a negation.
	complex bool
}

func (s size) qualified() bool { return s.complex || s.adjectives > 0 }

func measure(description *model.Description) size {
	measured := size{length: 1}
	if description.Quantifier != model.Exists {
		measured = size{length: quantifierAtoms + 1, complex: true}
	}
	measured.add(description.Holds)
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
		s.length += negationAtoms
		s.complex = true
		s.add(whole.Of)
	case *model.Quantified:
		s.length += 2
		if whole.Quantifier != model.Exists {
			s.length += quantifierAtoms - 1
		}
		s.complex = true
		s.add(whole.Domain)
		s.add(whole.Body)
	case *model.HasAdjective:
		s.length++
		s.adjectives++
	case *model.IsKind, *model.Calling:
		s.length++
	default:
		s.length++
		s.complex = true
	}
}

// ConditionSize is the number of atoms in a condition. A phrase counts as one.
func ConditionSize(condition model.Proposition) int {
	var measured size
	measured.add(condition)
	return measured.length
}
