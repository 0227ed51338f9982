package logic

import (
	"cmp"
	"encoding/binary"
	"slices"

	"nib/kinds"
	"nib/model"
)

// CompareDescriptions is positive if a is more specific than b, negative if it
// is less so, and zero if neither is. Nil describes anything.
func CompareDescriptions(story *model.Story, a, b *model.Description) int {
	if a == nil || b == nil {
		return Favour(a != nil, b != nil)
	}
	if order := cmp.Compare(particularityOf(a), particularityOf(b)); order != 0 || particularityOf(a) == someEntry {
		return order
	}
	first, second := measure(story, a), measure(story, b)
	if particularityOf(a) != manyValues {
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
	if first.kind == nil || second.kind == nil {
		return cmp.Compare(first.adjectives, second.adjectives)
	}
	narrower := story.Kinds.Conforms(first.kind, second.kind) == kinds.Always
	wider := story.Kinds.Conforms(second.kind, first.kind) == kinds.Always
	return cmp.Or(
		Favour(narrower && !second.qualified(), wider && !first.qualified()),
		cmp.Compare(first.adjectives, second.adjectives),
		Favour(narrower, wider),
	)
}

// AppendMeasurements encodes all that CompareDescriptions looks at, but for which instance a description names. Kinds
// of object that have one parent and no subkinds all rank alike, and so are encoded alike.
func AppendMeasurements(story *model.Story, key []byte, description *model.Description) []byte {
	measured, kind := measure(story, description), 0
	switch of := measured.kind; {
	case of == nil:
	case of.IsObject() && of != story.Kinds.Object && len(of.Subkinds) == 0:
		kind = 2*of.Parent.Index + 2
	default:
		kind = 2*of.Index + 1
	}
	for _, number := range [...]int{
		kind, measured.length, measured.adjectives, int(particularityOf(description)), Favour(measured.complex, false),
	} {
		key = binary.AppendUvarint(key, uint64(number))
	}
	return key
}

// particularity says how nearly a description pins down one value.
type particularity uint8

const (
	manyValues particularity = iota
	someValue                // a variable, or a value that is worked out
	someEntry                // an entry listed in a table
	oneValue
)

func particularityOf(description *model.Description) particularity {
	if _, listed := description.Holds.(*model.ListedIn); listed {
		return someEntry
	}
	if _, named := model.EntityOf[*model.Instance](description.Value); named {
		return oneValue
	}
	if description.Value != nil || isPropertyName(description) {
		return someValue
	}
	return manyValues
}

// isPropertyName reports whether a description is only the name of an either/or property, such as "scenery". That is
// a value as well, and ranks as one.
func isPropertyName(description *model.Description) bool {
	used, bare := bareAdjective(description)
	return bare && slices.ContainsFunc(used.Adjective.Meanings, func(meaning *model.Meaning) bool {
		return meaning.Sort == model.ByEitherOr
	})
}

func bareAdjective(description *model.Description) (*model.HasAdjective, bool) {
	used, alone := description.Holds.(*model.HasAdjective)
	return used, alone && description.Value == nil && description.At.Len() == used.Adjective.Words.Len()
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
	isRoom := func(place *model.Instance) bool { return place.Kind.Within(story.Known.Room) }
	if order := Favour(isRoom(first) && second.Kind.Within(region), isRoom(second) && first.Kind.Within(region)); order != 0 {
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
