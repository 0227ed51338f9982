package textual

import (
	"strconv"
	"strings"

	"nib/inter"
	"nib/target/textual/syntax"
)

func (r *reader) applyMetadata(d *inter.Definition) {
	about := func(key string) *inter.Node { return r.metadata[d.Name+"__"+key] }
	switch d.Sort {
	case inter.SortProperty:
		d.Individual, d.Additive, d.Value = about("individual") != nil, about("additive") != nil, about("default")
	case inter.SortRoutine:
		if count := about("parameters"); count != nil {
			d.Parameters = min(int(count.Value), len(d.Locals))
		}
	case inter.SortClass, inter.SortObject:
		d.Object.Parent = about("parent")
		if name := about("name"); name != nil {
			d.Object.ShortName = name.Text
		}
		for count := 2; about("class"+strconv.Itoa(count)) != nil; count++ {
			d.Object.Classes = append(d.Object.Classes, r.Name(about("class"+strconv.Itoa(count)).Text))
		}
	}
}

func (r *reader) property(at *line, parsed *syntax.PropertyContext) {
	switch name := r.flatten(parsed.Name().GetText()); {
	case isFlag(parsed.Marker()):
		r.define(at, inter.Attribute(name))
	case name != furtherClasses && !r.IsBuiltIn(name):
		r.define(at, inter.Property(name))
	}
}

// typename makes a class of each enumerated type. Other types only label values.
func (r *reader) typename(at *line, parsed *syntax.TypenameContext) {
	name, isSubtype := r.flatten(parsed.Name(0).GetText()), strings.Contains(parsed.GetText(), "<=")
	if name == rootType || name == toolsRootType && r.metadata["word_size"] != nil || parsed.Name(1) == nil || !isSubtype && parsed.Name(1).GetText() != "enum" {
		return
	}
	class := &inter.Definition{Sort: inter.SortClass, Name: name, Object: &inter.Object{}}
	if isSubtype {
		class.Object.Classes = r.classes(at, parsed.Name(1).GetText())
	}
	r.define(at, class)
}

func (r *reader) classes(at *line, kind string) []*inter.Node {
	if r.flatten(kind) == rootType {
		return nil
	}
	return []*inter.Node{r.named(at, kind)}
}

// instance makes an object, or a constant if the instance is given a number.
func (r *reader) instance(at *line, parsed *syntax.InstanceContext) {
	name := r.flatten(parsed.Name().GetText())
	if parsed.Value() != nil {
		r.define(at, inter.Constant(name, r.value(at, parsed.Value())))
		return
	}
	object := &inter.Object{Classes: r.classes(at, strings.Trim(parsed.Marker().GetText(), "()"))}
	r.define(at, &inter.Definition{Sort: inter.SortObject, Name: name, Object: object})
}

// give obeys a permission, which has no value, or sets a property that has been permitted.
func (r *reader) give(at *line, ownerName, propertyName string, value *inter.Node) {
	owner, property := r.Lookup(r.flatten(ownerName)), r.named(at, propertyName)
	if owner == nil || owner.Object == nil {
		r.fail(at, "%s is not an enumerated type or an instance without a number, the only things to which nib can give properties", ownerName)
		return
	}
	object := owner.Object
	if declared := r.Lookup(property.Text); declared != nil && declared.Sort == inter.SortAttribute {
		if value != nil {
			object.Attributes = append(object.Attributes, inter.AttributeValue{Attribute: property, Clear: value.Value == 0})
		}
		return
	}
	values := []*inter.Node{value}
	if value != nil && value.Op == inter.OpName {
		if entries, isInline := r.inline[value.Text]; isInline {
			values = entries
		}
	}
	for index := range object.Properties {
		if given := &object.Properties[index]; property.IsName(given.Name) {
			given.Values = values
			return
		}
	}
	object.Properties = append(object.Properties, inter.PropertyValue{Name: property.Text, Values: values})
}
