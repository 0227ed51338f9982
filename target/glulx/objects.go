package glulx

import (
	"slices"

	"nib/inter"
)

const (
	objectType              = 0x70
	nameProperty            = 1
	classesProperty         = 2
	firstCommonProperty     = 4
	firstIndividualProperty = 256
	propertyEntrySize       = 10
)

// An objectField is one of the words that follow an object's attributes.
type objectField int

const (
	chainField objectField = iota
	nameField
	propertiesField
	parentField
	siblingField
	childField
	fieldCount
)

func metaclassNames() [4]string { return [...]string{"Class", "Object", "Routine", "String"} }

// messageNames lists the individual properties that every program has.
func messageNames() []string {
	return []string{"create", "recreate", "destroy", "remaining", "copy", "call", "print", "print_to_array"}
}

type object struct {
	symbol
	definition                        *inter.Definition // nil for a metaclass
	name                              string
	parent, sibling, child, lastChild *object

	// These include what is inherited.
	attributes []byte
	properties []property
}

type property struct {
	id     int
	values []operand
}

type objects struct {
	all, classes   []*object
	byDefinition   map[*inter.Definition]*object
	attributeBytes int
	extraBytes     int
	attributeNames []string

	common     []*inter.Definition // from firstCommonProperty
	individual []*inter.Definition // after the messages
}

func (o *objects) prepare(b *builder) {
	o.attributeBytes = b.program.AttributeBytes()
	o.extraBytes = b.program.Setting("GLULX_OBJECT_EXT_BYTES", 0)
	o.byDefinition = map[*inter.Definition]*object{}
	for _, name := range metaclassNames() {
		o.all = append(o.all, &object{name: name})
	}
	o.classes = slices.Clone(o.all)
}

func (o *objects) size() int { return 1 + o.attributeBytes + 4*int(fieldCount) + o.extraBytes }

// field gives the index of a word in an object.
func (o *objects) field(field objectField) operand {
	return number((1+o.attributeBytes)/4 + int(field))
}

func (o *objects) addProperty(definition *inter.Definition) int {
	if id := firstCommonProperty + len(o.common); !definition.Individual && id < firstIndividualProperty {
		o.common = append(o.common, definition)
		return id
	}
	o.individual = append(o.individual, definition)
	return firstIndividualProperty + len(messageNames()) + len(o.individual) - 1
}

func (o *objects) isAdditive(id int) bool {
	index := id - firstCommonProperty
	return id <= classesProperty || index >= 0 && index < len(o.common) && o.common[index].Additive
}

// add puts an object or class in the chain and the tree, after its classes and its parent.
func (o *objects) add(b *builder, definition *inter.Definition) *object {
	if definition == nil || definition.Object == nil {
		return nil
	}
	if known := o.byDefinition[definition]; known != nil {
		return known
	}
	added := &object{definition: definition, name: definition.Object.ShortName}
	o.byDefinition[definition] = added
	b.meanings[definition] = addressOf(&added.symbol)
	for _, class := range definition.Object.Classes {
		o.add(b, b.program.Meaning(class))
	}
	added.parent = o.add(b, b.program.Meaning(definition.Object.Parent))
	if definition.Sort == inter.SortClass {
		added.name, added.parent = definition.Name, o.all[0]
		o.classes = append(o.classes, added)
	} else if added.name == "" {
		added.name = "(" + definition.Name + ")"
	}
	if parent := added.parent; parent != nil {
		if parent.child == nil {
			parent.child = added
		} else {
			parent.lastChild.sibling = added
		}
		parent.lastChild = added
	}
	o.all = append(o.all, added)
	return added
}

// inherit works out an object's attributes and properties. Its classes have had theirs worked out.
func (b *builder) inherit(heir *object) {
	heir.attributes = make([]byte, b.objects.attributeBytes)
	if heir.definition == nil {
		return
	}
	body := heir.definition.Object
	for _, own := range body.Properties {
		values := make([]operand, max(1, len(own.Values)))
		for index, value := range own.Values {
			values[index] = b.static(value)
		}
		b.objects.merge(heir, property{int(b.resolve(own.Name, nil).value), values})
	}
	for _, name := range body.Classes {
		class := b.objects.byDefinition[b.program.Meaning(name)]
		if class == nil || class.definition.Sort != inter.SortClass {
			if !name.IsName("Object") {
				b.report(inter.BadSyntax, name, "%s is not a class", name.Text)
			}
			continue
		}
		b.objects.merge(heir, property{classesProperty, []operand{addressOf(&class.symbol)}})
		for _, inherited := range class.properties {
			b.objects.merge(heir, inherited)
		}
		for index, bits := range class.attributes {
			heir.attributes[index] |= bits
		}
	}
	for _, attribute := range body.Attributes {
		switch bit := int(b.static(attribute.Attribute).value); {
		case bit < 0 || bit >= len(b.objects.attributeNames):
			b.report(inter.BadSyntax, attribute.Attribute, "%s is not an attribute", attribute.Attribute.Text)
		case attribute.Clear:
			heir.attributes[bit/8] &^= 1 << (bit % 8)
		default:
			heir.attributes[bit/8] |= 1 << (bit % 8)
		}
	}
}

// merge adds a property in order of id. A value that is there already stands, unless values accumulate.
func (o *objects) merge(heir *object, added property) {
	at, found := slices.BinarySearchFunc(heir.properties, added.id, func(p property, id int) int { return p.id - id })
	if !found {
		heir.properties = slices.Insert(heir.properties, at, added)
	} else if o.isAdditive(added.id) {
		heir.properties[at].values = slices.Concat(heir.properties[at].values, added.values)
	}
}

func (o *object) reference() operand {
	if o == nil {
		return operand{}
	}
	return addressOf(&o.symbol)
}

func (b *builder) writeObjects() {
	data, all := &b.data, b.objects.all
	tables := make([]symbol, len(all))
	for index, current := range all {
		b.inherit(current)
		data.mark(&current.symbol)
		data.byte(objectType)
		if current.definition != nil && current.definition.Sort == inter.SortClass {
			data.zeros(len(current.attributes)) // A class only passes its attributes on.
		} else {
			data.bytes = append(data.bytes, current.attributes...)
		}
		var next *object
		if index+1 < len(all) {
			next = all[index+1]
		}
		for _, field := range [...]operand{next.reference(), b.texts.address(current.name), addressOf(&tables[index]),
			current.parent.reference(), current.sibling.reference(), current.child.reference()} {
			data.constant(field)
		}
		data.zeros(b.objects.extraBytes)
	}
	for index, current := range all {
		b.writeProperties(current, &tables[index])
	}
	data.mark(b.table("#classes_table"))
	for _, class := range b.objects.classes {
		data.constant(class.reference())
	}
	data.word(0)
	data.mark(b.table("#cpv__start"))
	data.zeros(4 * firstCommonProperty)
	for _, common := range b.objects.common {
		data.constant(b.static(common.Value))
	}
}

func (b *builder) writeProperties(owner *object, table *symbol) {
	data := &b.data
	data.mark(table)
	data.word(int32(len(owner.properties)))
	offset := 4 + propertyEntrySize*len(owner.properties)
	for _, property := range owner.properties {
		data.short(property.id)
		data.short(len(property.values))
		data.constant(operand{symbol: table, value: int32(offset)})
		data.short(0)
		offset += 4 * len(property.values)
	}
	for _, property := range owner.properties {
		for _, value := range property.values {
			data.constant(value)
		}
	}
}

// writeNames writes the names of properties, attributes and actions, if any code asks for them.
func (b *builder) writeNames() {
	table := b.system["#identifiers_table"]
	if table == nil {
		return
	}
	lists := [4][]string{{"", "name", "ofclass", "metaclass"}, messageNames(), b.objects.attributeNames, nil}
	for index, definitions := range [4][]*inter.Definition{b.objects.common, b.objects.individual, nil, b.actions} {
		for _, definition := range definitions {
			lists[index] = append(lists[index], trimAction(definition.Name))
		}
	}
	var starts [len(lists)]symbol
	b.data.mark(table)
	for index, names := range lists {
		b.data.constant(addressOf(&starts[index]))
		b.data.word(int32(len(names)))
	}
	for index, names := range lists {
		b.data.mark(&starts[index])
		for _, name := range names {
			b.data.constant(b.texts.address(name))
		}
	}
}
