package glulx

import (
	"encoding/binary"

	"nib/inter"
	"nib/target/assembly"
)

const (
	objectType        = 0x70
	propertyEntrySize = 10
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

type objectShape struct{ attributeBytes, extraBytes int }

func shapeOfObjects(program *inter.Program) objectShape {
	return objectShape{program.AttributeBytes(), program.Setting("GLULX_OBJECT_EXT_BYTES", 0)}
}

func (s objectShape) size() int { return 1 + s.attributeBytes + 4*int(fieldCount) + s.extraBytes }

func (b *builder) defineObjectNames() {
	b.DefineNumber("num_attr_bytes", b.shape.attributeBytes)
	b.DefineNumber("gobj_total_length", b.shape.size())
	b.DefineNumber("gobj_ext_start", b.shape.size()-b.shape.extraBytes)
	for field, name := range [...]string{"gobjfield_chain", "gobjfield_name", "gobjfield_proptab", "gobjfield_parent",
		"gobjfield_sibling", "gobjfield_child"} {
		b.fields[field] = b.DefineNumber(name, (1+b.shape.attributeBytes)/4+field)
	}
	b.classes, b.defaults = b.DefineAddress("#classes_table"), b.DefineAddress("#cpv__start")
	b.identifiers = b.DefineAddress("#identifiers_table")
}

// writeObjects leaves room for the objects, and fills each in as its properties are added after them all.
func (b *builder) writeObjects(a *assembly.Assembler) {
	all, first, base := b.Objects.All, a.Here(), a.Address()
	for _, object := range all {
		a.Mark(object.Reference.Symbol)
		a.Byte(objectType)
		a.Zeros(b.shape.size() - 1)
	}
	a.EachObject(func(index int, object *assembly.Object, traits assembly.Traits) {
		at := first + index*b.shape.size() + 1
		if !object.IsClass() {
			for _, bit := range traits.Attributes {
				a.Bytes[at+bit/8] |= 1 << (bit % 8)
			}
		}
		var next *assembly.Object
		if index+1 < len(all) {
			next = all[index+1]
		}
		name := object.ShortName
		if name == "" {
			name = "(" + object.Definition.Name + ")"
		}
		table := operand{Symbol: base.Symbol, Value: int32(a.Here() - first)}
		for field, value := range [...]operand{next.Operand(), a.Text(name), table, object.Parent.Operand(),
			object.Sibling.Operand(), object.Child.Operand()} {
			a.SetWord(at+b.shape.attributeBytes+4*field, value)
		}
		writeProperties(a, table, traits.Properties)
	})
	a.Mark(b.classes.Symbol())
	for _, class := range b.Objects.Classes {
		a.Word(class.Reference)
	}
	a.Long(0)
	a.Mark(b.defaults.Symbol())
	a.Zeros(4 * assembly.FirstCommonProperty)
	for _, common := range b.Objects.Common {
		a.Word(a.Static(common.Value))
	}
}

// writeProperties is given the address of the next byte.
func writeProperties(a *assembly.Assembler, address operand, properties []assembly.Property) {
	entry, value := 4, 4+propertyEntrySize*len(properties)
	size := value
	for index := range properties {
		size += 4 * len(properties[index].Values)
	}
	start := a.Here()
	a.Zeros(size)
	table := a.Bytes[start:]
	binary.BigEndian.PutUint32(table, uint32(len(properties)))
	for _, property := range properties {
		binary.BigEndian.PutUint64(table[entry:], uint64(property.ID)<<48|uint64(len(property.Values))<<32|uint64(int(address.Value)+value))
		a.Patch(start+entry+4, address.Symbol, false)
		for _, each := range property.Values {
			if binary.BigEndian.PutUint32(table[value:], uint32(each.Value)); each.Symbol != 0 {
				a.Patch(start+value, each.Symbol, false)
			}
			value += 4
		}
		entry += propertyEntrySize
	}
}

// writeNames writes the names of properties, attributes and actions, and the printing variables.
func (b *builder) writeNames(a *assembly.Assembler) {
	a.Mark(b.printingVariableSet.Symbol())
	a.Long(printingVariables)
	for range printingVariables {
		a.Word(a.Text("   "))
	}
	if !b.IsUsed(b.identifiers) {
		return
	}
	var lists [4][]string
	lists[0], lists[1] = b.Objects.PropertyNames()
	lists[2] = b.Objects.Attributes
	for _, action := range b.Actions {
		lists[3] = append(lists[3], assembly.ActionName(action))
	}
	table := a.Here()
	a.Mark(b.identifiers.Symbol())
	a.Zeros(8 * len(lists))
	for index, names := range lists {
		a.SetWord(table+8*index, a.Address())
		a.SetWord(table+8*index+4, assembly.Number(len(names)))
		for _, name := range names {
			a.Word(a.Text(name))
		}
	}
}
