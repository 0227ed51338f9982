package glulx

import "slices"

// The parameters that describe Inform 6's objects to the accelerated functions.
const (
	classesTable = iota
	firstIndividualProperty
	classMetaclass
	objectMetaclass
	routineMetaclass
	stringMetaclass
	selfAddress
	attributeBytes
	commonDefaults
	veneerParameters
)

// The accelerated functions. The six after the first appear again, for any number of attribute bytes.
const (
	veneerRegion = iota + 1
	veneerPropertyEntry
	veneerPropertyAddress
	veneerPropertyLength
	veneerOfClass
	veneerPropertyValue
	veneerProvides
	lastVeneerFunction = 13
)

const (
	regionObject = iota + 1
	regionRoutine
	regionString
)

// Properties that Inform 6 defines itself. All but the first count from the first individual property.
const (
	propertyClasses      = 2
	propertyCall         = 5
	propertyPrint        = 6
	propertyPrintToArray = 7
	classProperties      = 8
)

const propertyEntrySize = 10

// accelerate replaces a function in ROM. A request may be ignored, and one for a function in RAM is.
func (m *Machine) accelerate(number, function uint32) {
	if function < m.ramStart && number <= lastVeneerFunction {
		m.entrances[function] = -int32(number)
		if !slices.Contains(m.replaced, function) {
			m.replaced = append(m.replaced, function)
		}
	}
}

func (m *Machine) accelerated(function uint32) int32 {
	if int(function) < len(m.entrances) && m.entrances[function] < 0 {
		return -m.entrances[function]
	}
	return 0
}

// objects reads Inform 6's object structures.
type objects struct {
	*Machine
	tableOffset uint32 // where an object keeps the address of its properties
}

func (m *Machine) runVeneer(number int32, arguments []uint32) uint32 {
	var object, second uint32
	if len(arguments) > 0 {
		object = arguments[0]
	}
	if len(arguments) > 1 {
		second = arguments[1]
	}
	o := objects{m, 16}
	if number > veneerProvides {
		number -= veneerProvides - veneerRegion
		o.tableOffset = 4 * (3 + m.veneer[attributeBytes]/4)
	}
	switch number {
	case veneerRegion:
		return o.region(object)
	case veneerPropertyEntry:
		return o.entry(object, second)
	case veneerOfClass:
		return truth(o.ofClass(object, second))
	case veneerProvides:
		return truth(o.provides(object, second))
	}
	address, length := o.property(object, second)
	switch {
	case number == veneerPropertyAddress:
		return address
	case number == veneerPropertyLength:
		return length
	case address != 0:
		return m.word(address)
	case second > 0 && second < m.veneer[firstIndividualProperty]:
		return m.word(m.veneer[commonDefaults] + 4*second)
	}
	o.complain("read (something)")
	return 0
}

func (o objects) complain(attempt string) {
	if o.outputSystem == outputGlk {
		for _, character := range "\n[** Programming error: tried to " + attempt + " **]\n" {
			o.library.Print(character)
		}
	}
}

func (o objects) region(address uint32) uint32 {
	if address < headerSize || int(address) >= len(o.memory) {
		return 0
	}
	switch kind := o.memory[address]; {
	case kind >= latin1String:
		return regionString
	case kind >= stackArguments:
		return regionRoutine
	case kind&0xF0 == 0x70 && address >= o.ramStart:
		return regionObject
	}
	return 0
}

func (o objects) isClass(object uint32) bool {
	return o.word(object+13+o.veneer[attributeBytes]) == o.veneer[classMetaclass]
}

func (o objects) entry(object, property uint32) uint32 {
	if o.region(object) != regionObject {
		o.complain(`find the "." of (something)`)
		return 0
	}
	table := o.word(object + o.tableOffset)
	if table == 0 {
		return 0
	}
	property &= 0xFFFF
	for low, high := uint32(0), o.word(table); low < high; {
		middle := (low + high) / 2
		entry := table + 4 + middle*propertyEntrySize
		switch candidate := o.short(entry); {
		case candidate == property:
			return entry
		case candidate < property:
			low = middle + 1
		default:
			high = middle
		}
	}
	return 0
}

// property finds an object's data, or that of its class if the property is written Class::property.
func (o objects) property(object, property uint32) (address, length uint32) {
	inherited := property > 0xFFFF
	if inherited {
		class := o.word(o.veneer[classesTable] + 4*(property&0xFFFF))
		if !o.ofClass(object, class) {
			return 0, 0
		}
		object = class
		property >>= 16
	}
	entry := o.entry(object, property)
	if entry == 0 || !inherited && o.isClass(object) && property-o.veneer[firstIndividualProperty] >= classProperties {
		return 0, 0
	}
	if private := o.memory[entry+9]&1 != 0; private && o.word(o.veneer[selfAddress]) != object {
		return 0, 0
	}
	return o.word(entry + 4), 4 * o.short(entry+2)
}

func (o objects) ofClass(object, class uint32) bool {
	switch o.region(object) {
	case 0:
		return false
	case regionString:
		return class == o.veneer[stringMetaclass]
	case regionRoutine:
		return class == o.veneer[routineMetaclass]
	}
	switch class {
	case o.veneer[classMetaclass], o.veneer[objectMetaclass]:
		isClass := o.isClass(object) || slices.Contains(o.veneer[classMetaclass:stringMetaclass+1], object)
		return isClass == (class == o.veneer[classMetaclass])
	case o.veneer[stringMetaclass], o.veneer[routineMetaclass]:
		return false
	}
	if !o.isClass(class) {
		o.complain("apply 'ofclass' with non-class")
		return false
	}
	classes, length := o.property(object, propertyClasses)
	for offset := uint32(0); offset < length; offset += 4 {
		if o.word(classes+offset) == class {
			return true
		}
	}
	return false
}

func (o objects) provides(object, property uint32) bool {
	individual := property - o.veneer[firstIndividualProperty]
	switch o.region(object) {
	case 0:
		return false
	case regionString:
		return individual == propertyPrint || individual == propertyPrintToArray
	case regionRoutine:
		return individual == propertyCall
	}
	if individual < classProperties && o.isClass(object) {
		return true
	}
	address, _ := o.property(object, property)
	return address != 0
}
