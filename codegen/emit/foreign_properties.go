package emit

import (
	"slices"

	"nib/inter"
	"nib/model"
)

// An author's Inform 6 is given a property as its storage, so that "obj.{P}" and "obj has (+ shiny +)"
// work. It may also pass that to GProperty, so the run-time gets a table in which to find the record.

func (u *Unit) declareForeignProperties() {
	u.DeferLate("ForeignProperties", func() *inter.Definition {
		records := []*inter.Node{u.Number(len(u.foreignProperties))}
		for _, property := range u.foreignProperties {
			records = append(records, u.Entity(property))
		}
		return inter.Array("ForeignProperties", inter.WordArray, append(records, u.Number(0))...)
	})
}

// foreignProperty gives a property's storage, or its record if no object has it.
func (u *Unit) foreignProperty(property *model.Property) *inter.Node {
	u.note(request{question: askForeignProperty, entity: property})
	stored, _ := property.Stored()
	storage, isAttribute := u.Data.Storage(stored)
	if storage == nil {
		return u.Entity(property)
	}
	if !slices.Contains(u.foreignProperties, stored) {
		u.foreignProperties = append(u.foreignProperties, stored)
		if stored.EitherOr {
			u.NoteEitherOr(storage, isAttribute)
		}
	}
	return storage
}

// foreignPropertyValue does the same for a property that may not be known until play.
func (r *Routine) foreignPropertyValue(expression model.Expression) *inter.Node {
	if property, named := model.EntityOf[*model.Property](expression); named {
		return r.foreignProperty(property)
	}
	for _, property := range r.Story.Properties {
		r.foreignProperty(property)
	}
	return r.Call("PropertyStorage", r.reference(expression))
}
