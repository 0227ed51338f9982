package zcode

import (
	"slices"

	"nib/inter"
	"nib/target/assembly"
)

const (
	attributeBytes = 6
	objectSize     = attributeBytes + 8

	// individualsProperty has the address of an object's table of individual properties.
	individualsProperty     = 3
	firstIndividualProperty = 64

	mostCommonValues     = 32
	mostIndividualValues = 127
)

func (b *builder) propertyCount() int {
	_, individual := b.Objects.PropertyNames()
	return firstIndividualProperty + len(individual)
}

func (b *builder) findWideProperties() {
	for id := range b.wide {
		b.wide[id] = b.Objects.IsAdditive(id)
	}
	for _, object := range b.Objects.All {
		if object.Definition == nil {
			continue
		}
		for _, property := range object.Definition.Object.Properties {
			if len(property.Values) < 2 {
				continue
			}
			if id := b.NumberOf(property.Name); id >= 0 && id < len(b.wide) {
				b.wide[id] = true
			}
		}
	}
}

// writeObjects leaves room for the objects, and fills each in as its properties are added after them all. There is one
// more at the end, for the checks of a debugging build to use in place of what is not an object.
func (b *builder) writeObjects(a *assembly.Assembler) {
	a.Mark(b.objects.Symbol())
	start := a.Here()
	a.Zeros(2 * (assembly.FirstCommonProperty - 1))
	for _, common := range b.Objects.Common {
		a.Word(a.Static(common.Value))
	}
	first := start + 2*(firstIndividualProperty-1)
	a.Zeros(first + objectSize*(len(b.Objects.All)+1) - a.Here())
	w := objectWriter{Assembler: a, speller: speller{spellings: b.texts.spellings}, table: b.objects.Symbol(), start: start}
	a.SetWord(a.Here()-2, w.here())
	w.properties(&assembly.Object{ShortName: "<not an object>"}, nil)
	// The address of an entry in a class's table stands for "class::property", so it must not be a property's number.
	a.Zeros(max(0, b.propertyCount()-a.Here()))
	a.EachObject(func(index int, object *assembly.Object, traits assembly.Traits) {
		at := first + index*objectSize
		for _, bit := range traits.Attributes {
			if !object.IsClass() && bit < 8*attributeBytes {
				a.Bytes[at+bit/8] |= 0x80 >> (bit % 8)
			}
		}
		for field, value := range [...]operand{object.Parent.Operand(), object.Sibling.Operand(), object.Child.Operand(), w.here()} {
			a.SetWord(at+attributeBytes+2*field, value)
		}
		w.properties(object, traits.Properties)
	})
	a.Mark(b.classes.Symbol())
	for _, class := range b.Objects.Classes {
		a.Word(class.Reference)
	}
	a.Short(0)
}

type objectWriter struct {
	*assembly.Assembler
	speller speller
	table   assembly.Symbol
	start   int // the offset of that
}

func (w *objectWriter) here() operand {
	return operand{Symbol: w.table, Value: int32(w.Here() - w.start)}
}

// properties writes an object's table, and then that of its individual properties. A class has no properties for its own
// use, so all that it passes on go in the second, where the machine does not look.
func (w *objectWriter) properties(object *assembly.Object, properties []assembly.Property) {
	w.shortName(object)
	split := 0
	for !object.IsClass() && split < len(properties) && properties[split].ID < firstIndividualProperty {
		split++
	}
	common, individual := properties[:split], properties[split:]
	low := len(common)
	if above := slices.IndexFunc(common, func(each assembly.Property) bool { return each.ID > individualsProperty }); above >= 0 {
		low = above
	}
	w.common(object, common[low:])
	link := w.Here() + 1
	if len(individual) > 0 {
		w.common(object, []assembly.Property{{ID: individualsProperty, Values: []operand{{}}}})
	}
	w.common(object, common[:low])
	if w.Byte(0); len(individual) == 0 {
		return
	}
	w.SetWord(link, w.here())
	for _, property := range individual {
		w.Short(property.ID)
		w.Byte(byte(2 * len(property.Values)))
		w.values(object, property, mostIndividualValues)
	}
	w.Short(0)
}

func (w *objectWriter) shortName(object *assembly.Object) {
	at := w.Here()
	if w.Byte(0); object.ShortName != "" {
		w.Bytes = w.speller.encode(w.Bytes, object.ShortName)
	}
	words := (w.Here() - at) / 2
	if w.Bytes[at] = byte(words); words > 0xFF {
		w.Report(inter.OverLimit, nil, "the short name of %s is too long for the Z-machine", object.Definition.Name)
	}
}

// common writes properties in falling order.
func (w *objectWriter) common(object *assembly.Object, properties []assembly.Property) {
	const oneWord, sizeFollows = 0x40, 0x80
	for _, property := range slices.Backward(properties) {
		if len(property.Values) == 1 {
			w.Byte(oneWord | byte(property.ID))
		} else {
			w.Byte(sizeFollows | byte(property.ID))
			w.Byte(sizeFollows | byte(2*len(property.Values)%64))
		}
		w.values(object, property, mostCommonValues)
	}
}

func (w *objectWriter) values(object *assembly.Object, property assembly.Property, most int) {
	if len(property.Values) > most {
		w.Report(inter.OverLimit, nil, "%s has %d values for the property %s, and the Z-machine has room for %d; Glulx has more",
			object.Definition.Name, len(property.Values), propertyNames(&w.Objects)[property.ID], most)
	}
	for _, value := range property.Values {
		w.Word(value)
	}
}

// propertyNames gives a name, which may be empty, for each number.
func propertyNames(objects *assembly.Objects) []string {
	common, individual := objects.PropertyNames()
	return slices.Concat(common, make([]string, firstIndividualProperty-len(common)), individual)
}

// writeNames writes the number of properties, and the name of each.
func (b *builder) writeNames(a *assembly.Assembler) {
	if a.Mark(b.identifiers.Symbol()); !b.IsUsed(b.identifiers) {
		return
	}
	names := propertyNames(&b.Objects)
	a.Short(len(names))
	for _, name := range names[1:] {
		if name == "" {
			a.Short(0)
		} else {
			a.Word(a.Text(name))
		}
	}
}
