package typecheck

import (
	"slices"

	"nib/lexer"
	"nib/model"
)

// particularised reads "the room" beside a verb, or as the owner of a property, as an object with that word in its name,
// such as the Dining Room, if there is one. It stays the kind in the first line of a rule, and at the start of a
// condition, where "if" takes the "the".
func (c *Checker) particularised(r reading, span lexer.Span) reading {
	if !c.text.Has(span.Start, lexer.Definite) || c.scope.Rule != nil && !c.body.active ||
		c.text.IsAny(span.Start-1, "if", "unless", "while") {
		return r
	}
	for index, value := range r.values {
		description, ok := value.(*model.Description)
		if !ok || description.Value != nil || description.Variable.At.Start != span.Start {
			continue
		}
		object := c.namesakeOfKind(description)
		if object == nil {
			continue
		}
		particular := object.Value
		if description.Holds != nil {
			qualified := *description
			qualified.Value = object.Value
			particular = &qualified
		}
		// A kind of value is still meant where no object would do.
		if r.values = slices.Clone(r.values); description.Variable.Of.IsObject() {
			r.values[index] = particular
		} else if description.Holds == nil {
			r.values = slices.Insert(r.values, index, particular)
		}
		break
	}
	return r
}

// namesakeOfKind finds an object that answers to the noun of a description.
func (c *Checker) namesakeOfKind(description *model.Description) *model.Description {
	whole := description.Variable.At
	for noun := whole.Drop(1); !noun.Empty(); noun = noun.Drop(1) {
		if c.Lexicon.BaseKind(noun) == description.Variable.Of {
			return c.namedObject(noun, whole)
		}
	}
	return nil
}
