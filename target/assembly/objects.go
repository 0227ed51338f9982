package assembly

import (
	"slices"

	"nib/inter"
)

// The properties that every program has.
const (
	nameProperty        = 1
	classesProperty     = 2
	FirstCommonProperty = 4
)

// messageNames lists the individual properties that every program has.
func messageNames() []string {
	return []string{"create", "recreate", "destroy", "remaining", "copy", "call", "print", "print_to_array"}
}

// Objects has the objects and classes, and what they can have.
type Objects struct {
	All, Classes []*Object
	Attributes   []string
	Common       []*inter.Definition // from FirstCommonProperty

	individual []*inter.Definition // after the messages
	byName     map[Name]*Object
}

// An Object is an object or a class.
type Object struct {
	Definition             *inter.Definition // nil for a metaclass
	ShortName              string
	Reference              Operand
	Parent, Sibling, Child *Object

	name      Name
	lastChild *Object
	traits    Traits // of a class, for its members
}

// Traits are what an object has, with what it inherits.
type Traits struct {
	Attributes []int
	Properties []Property // in order of id
}

// A Property is one that an object has.
type Property struct {
	ID     int
	Values []Operand
}

// IsClass reports whether the object is a class, which only passes its attributes and properties on.
func (o *Object) IsClass() bool { return o.Definition == nil || o.Definition.Sort == inter.SortClass }

// Operand gives the value that stands for an object, which may be nil.
func (o *Object) Operand() Operand {
	if o == nil {
		return Operand{}
	}
	return o.Reference
}

func (s *Story) defineMetaclasses() {
	s.Objects.byName = map[Name]*Object{}
	for _, name := range [...]string{"Class", "Object", "Routine", "String"} {
		s.enrol(&Object{ShortName: name, name: s.DefineAddress(name)})
	}
}

func (s *Story) enrol(added *Object) {
	o := &s.Objects
	o.All = append(o.All, added)
	if added.IsClass() {
		o.Classes = append(o.Classes, added)
	}
	if added.Reference = AddressOf(added.name.Symbol()); s.NumbersObjects {
		added.Reference = Number(len(o.All))
	}
	s.meanings[added.name].Operand = added.Reference
}

func (s *Story) addProperty(definition *inter.Definition) int {
	o := &s.Objects
	if id := FirstCommonProperty + len(o.Common); !definition.Individual && id < s.FirstIndividualProperty {
		o.Common = append(o.Common, definition)
		return id
	}
	o.individual = append(o.individual, definition)
	return s.FirstIndividualProperty + len(messageNames()) + len(o.individual) - 1
}

// PropertyNames gives the names of the common properties, from 0, and those of the individual ones.
func (o *Objects) PropertyNames() (common, individual []string) {
	common, individual = []string{"", "name", "ofclass", "metaclass"}, messageNames()
	for _, property := range o.Common {
		common = append(common, property.Name)
	}
	for _, property := range o.individual {
		individual = append(individual, property.Name)
	}
	return common, individual
}

// IsAdditive reports whether a property's values accumulate from class to object.
func (o *Objects) IsAdditive(id int) bool {
	index := id - FirstCommonProperty
	return id <= classesProperty || index >= 0 && index < len(o.Common) && o.Common[index].Additive
}

// NumberOf gives the number that a name stands for, such as a property's.
func (s *Story) NumberOf(name string) int {
	found, known := s.Find(name)
	if !known {
		return 0
	}
	s.settle(found)
	return int(s.meanings[found].Value)
}

// addObject puts an object or class in the list and the tree, after its classes and its parent.
func (s *Story) addObject(name Name) *Object {
	definition := s.definitions[name]
	if known := s.Objects.byName[name]; known != nil || definition.Object == nil {
		return known
	}
	added := &Object{Definition: definition, ShortName: definition.Object.ShortName, name: name}
	s.Objects.byName[name] = added
	for _, class := range definition.Object.Classes {
		s.objectNamed(class)
	}
	if added.Parent = s.objectNamed(definition.Object.Parent); definition.Sort == inter.SortClass {
		added.ShortName, added.Parent = definition.Name, s.Objects.All[0]
	}
	if parent := added.Parent; parent != nil {
		if parent.Child == nil {
			parent.Child = added
		} else {
			parent.lastChild.Sibling = added
		}
		parent.lastChild = added
	}
	s.enrol(added)
	return added
}

func (s *Story) objectNamed(node *inter.Node) *Object {
	if name, found := s.definitionNamed(node); found {
		return s.addObject(name)
	}
	return nil
}

// EachObject works out the traits of each object in turn. They last only for the call, and belong to the segment.
func (a *Assembler) EachObject(write func(index int, object *Object, traits Traits)) {
	var h heritage
	for index, object := range a.Objects.All {
		if h.reset(); object.Definition != nil {
			a.inherit(&h, object.Definition.Object)
		}
		write(index, object, h.Traits)
		if object.IsClass() { // Its members come later, and need them.
			object.traits, h = h.Traits, heritage{}
		}
	}
}

// A heritage is the traits of one object, with the memory that they use.
type heritage struct {
	Traits
	values []Operand
	merged []Property
}

func (h *heritage) reset() {
	h.Attributes, h.Properties, h.values = h.Attributes[:0], h.Properties[:0], h.values[:0]
}

func (a *Assembler) inherit(h *heritage, body *inter.Object) {
	for _, own := range body.Properties {
		start := len(h.values)
		for _, value := range own.Values {
			h.values = append(h.values, a.Static(value))
		}
		if len(own.Values) == 0 {
			h.values = append(h.values, Operand{})
		}
		a.add(h, Property{int(a.Named(own.Name).Value), h.values[start:]})
	}
	for _, name := range body.Classes {
		class := a.objectNamed(name)
		if class == nil || !class.IsClass() {
			if !name.IsName("Object") {
				a.Report(inter.BadSyntax, name, "%s is not a class", name.Text)
			}
			continue
		}
		h.values = append(h.values, class.Reference)
		a.add(h, Property{classesProperty, h.values[len(h.values)-1:]})
		a.merge(h, class.traits.Properties)
		for _, bit := range class.traits.Attributes {
			if !slices.Contains(h.Attributes, bit) {
				h.Attributes = append(h.Attributes, bit)
			}
		}
	}
	for _, attribute := range body.Attributes {
		bit := int(a.Static(attribute.Attribute).Value)
		switch at := slices.Index(h.Attributes, bit); {
		case bit < 0 || bit >= len(a.Objects.Attributes):
			a.Report(inter.BadSyntax, attribute.Attribute, "%s is not an attribute", attribute.Attribute.Text)
		case attribute.Clear && at >= 0:
			h.Attributes = slices.Delete(h.Attributes, at, at+1)
		case !attribute.Clear && at < 0:
			h.Attributes = append(h.Attributes, bit)
		}
	}
}

// add puts a property in its place. A value that is there already stands, unless values accumulate.
func (a *Assembler) add(h *heritage, added Property) {
	at := len(h.Properties)
	for at > 0 && h.Properties[at-1].ID > added.ID {
		at--
	}
	if at > 0 && h.Properties[at-1].ID == added.ID {
		h.Properties[at-1] = a.joined(h, h.Properties[at-1], added)
		return
	}
	h.Properties = append(h.Properties, added)
	copy(h.Properties[at+1:], h.Properties[at:])
	h.Properties[at] = added
}

// merge is add for a list that is in order.
func (a *Assembler) merge(h *heritage, inherited []Property) {
	own, merged := h.Properties, h.merged[:0]
	for _, property := range inherited {
		for len(own) > 0 && own[0].ID < property.ID {
			merged, own = append(merged, own[0]), own[1:]
		}
		if len(own) > 0 && own[0].ID == property.ID {
			property, own = a.joined(h, own[0], property), own[1:]
		}
		merged = append(merged, property)
	}
	h.Properties, h.merged = append(merged, own...), h.Properties
}

func (a *Assembler) joined(h *heritage, own, inherited Property) Property {
	if start := len(h.values); a.Objects.IsAdditive(own.ID) {
		h.values = append(append(h.values, own.Values...), inherited.Values...)
		own.Values = h.values[start:]
	}
	return own
}
