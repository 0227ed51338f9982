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
		properties := slices.Concat(u.foreignProperties, u.translatedProperties())
		records := []*inter.Node{u.Number(len(properties))}
		for _, property := range properties {
			records = append(records, u.Entity(property))
		}
		return inter.Array("ForeignProperties", inter.WordArray, append(records, u.Number(0))...)
	})
}

// translatedProperties gives those that the story's Inform 6 may pass to GProperty by the names that they translate into.
func (u *Unit) translatedProperties() (properties []*model.Property) {
	if !u.OwnCodeMentions("GProperty", "WriteGProperty") {
		return nil
	}
	for _, property := range u.Story.Properties {
		if property.Identifier != "" && !property.EitherOr && u.OwnCodeMentions(property.Identifier) {
			properties = append(properties, property)
		}
	}
	return properties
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
