package model

// ByIndex holds a value for some entities of one sort. It is quicker than a map, since nearly every entity has an Index
// that no other of its sort has. The zero value is ready.
type ByIndex[E Entity, V any] struct {
	slots []indexed[V]
	// others has the values of the entities whose slots were taken.
	others map[*Declaration]V
}

type indexed[V any] struct {
	owner *Declaration
	value V
}

// Get gives an entity's value, which is zero until it is set.
func (b *ByIndex[E, V]) Get(entity E) (value V) {
	switch declared := entity.Declared(); {
	case declared.Index < len(b.slots) && b.slots[declared.Index].owner == declared:
		return b.slots[declared.Index].value
	case b.others != nil:
		return b.others[declared]
	}
	return value
}

// Set gives an entity a value, and returns that.
func (b *ByIndex[E, V]) Set(entity E, value V) V {
	declared := entity.Declared()
	if declared.Index >= len(b.slots) {
		const least = 256
		b.slots = append(b.slots, make([]indexed[V], max(least, 3*declared.Index/2)-len(b.slots))...)
	}
	switch slot := &b.slots[declared.Index]; {
	case slot.owner == nil || slot.owner == declared:
		*slot = indexed[V]{declared, value}
	case b.others == nil:
		b.others = map[*Declaration]V{declared: value}
	default:
		b.others[declared] = value
	}
	return value
}
