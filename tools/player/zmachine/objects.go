package zmachine

import "nib/inter/zop"

// The layout of the object table.
const (
	propertyDefaults = 63
	objectSize       = 14
	parentField      = 6
	siblingField     = 8
	childField       = 10
	propertiesField  = 12
)

func (m *Machine) object(number uint16) int {
	return m.address(headerObjects) + 2*propertyDefaults + objectSize*(int(number)-1)
}

// relative follows a link of the tree. Object 0 is nothing, and has nothing.
func (m *Machine) relative(object uint16, field int) uint16 {
	if object == 0 {
		return 0
	}
	return m.word(m.object(object) + field)
}

func (m *Machine) objectInstruction(code zop.Code, object, second, third uint16) {
	attributes, mask := m.object(object)+int(second/8), byte(0x80)>>(second%8)
	switch code {
	case zop.Jin:
		m.branch(m.relative(object, parentField) == second)
	case zop.GetParent:
		m.store(m.relative(object, parentField))
	case zop.GetSibling:
		m.storeAndBranch(m.relative(object, siblingField))
	case zop.GetChild:
		m.storeAndBranch(m.relative(object, childField))
	case zop.InsertObj:
		m.move(object, second)
	case zop.RemoveObj:
		m.move(object, 0)
	case zop.TestAttr:
		m.branch(object != 0 && m.memory[attributes]&mask != 0)
	case zop.SetAttr:
		if object != 0 {
			m.setByte(attributes, m.memory[attributes]|mask)
		}
	case zop.ClearAttr:
		if object != 0 {
			m.setByte(attributes, m.memory[attributes]&^mask)
		}
	case zop.GetPropLen:
		m.store(uint16(m.propertyLength(int(object))))
	case zop.GetPropAddr:
		m.store(uint16(m.findProperty(object, second)))
	case zop.GetNextProp:
		m.store(m.nextProperty(object, second))
	case zop.GetProp:
		switch data := m.findProperty(object, second); m.propertyLength(data) {
		case 0:
			m.store(m.word(m.address(headerObjects) + 2*(int(second)-1)))
		case 1:
			m.store(uint16(m.memory[data]))
		default:
			m.store(m.word(data))
		}
	case zop.PutProp:
		switch data := m.findProperty(object, second); m.propertyLength(data) {
		case 0:
			m.crash("it wrote to property %d of object %d, which has no such property", second, object)
		case 1:
			m.setByte(data, byte(third))
		default:
			m.setWord(data, third)
		}
	}
}

func (m *Machine) move(object, holder uint16) {
	if object == 0 {
		return
	}
	if parent := m.relative(object, parentField); parent != 0 {
		link := m.object(parent) + childField
		for passed := 0; m.word(link) != object; passed++ {
			if m.word(link) == 0 || passed > m.staticStart/objectSize {
				m.crash("its object tree is corrupt")
			}
			link = m.object(m.word(link)) + siblingField
		}
		m.setWord(link, m.relative(object, siblingField))
	}
	m.setWord(m.object(object)+parentField, holder)
	m.setWord(m.object(object)+siblingField, m.relative(holder, childField))
	if holder != 0 {
		m.setWord(m.object(holder)+childField, object)
	}
}

// firstProperty skips the object's name.
func (m *Machine) firstProperty(object uint16) int {
	table := int(m.relative(object, propertiesField))
	return table + 1 + 2*int(m.memory[table])
}

// propertyLength reads the size from the byte before a property's data.
func (m *Machine) propertyLength(data int) int {
	if data == 0 {
		return 0
	}
	size := int(m.memory[data-1])
	if size&0x80 != 0 {
		return (size-1)&0x3F + 1
	}
	return size>>6 + 1
}

// findProperty returns the address of a property's data, or zero. Properties are in falling order.
func (m *Machine) findProperty(object, wanted uint16) int {
	if object == 0 || wanted == 0 {
		return 0
	}
	for entry := m.firstProperty(object); uint16(m.memory[entry]&0x3F) >= wanted; {
		data := entry + 1 + int(m.memory[entry]>>7)
		if uint16(m.memory[entry]&0x3F) == wanted {
			return data
		}
		entry = data + m.propertyLength(data)
	}
	return 0
}

func (m *Machine) nextProperty(object, property uint16) uint16 {
	if object != 0 && property == 0 {
		return uint16(m.memory[m.firstProperty(object)] & 0x3F)
	}
	if data := m.findProperty(object, property); data != 0 {
		return uint16(m.memory[data+m.propertyLength(data)] & 0x3F)
	}
	return 0
}
