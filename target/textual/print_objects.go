package textual

import (
	"slices"
	"strconv"
	"strings"

	"nib/inter"
)

// The functions that do what an instance cannot declare.
const (
	placeObjects = "Place__Objects"
	printObject  = "Print__Object"
)

// declareObjects comes before all other data, since Inform's tool orders kinds and instances by their first mention.
func (p *printer) declareObjects() {
	p.line("typename ", toolsRootType, " = enum")
	p.line("typename ", rootType, " <= ", toolsRootType)
	declared := map[*inter.Definition]bool{}
	for _, definition := range p.program.Definitions {
		p.declareObject(definition, declared)
	}
	// These are the properties that Inform 6 has already, or makes when it meets them in an object.
	for _, d := range p.objects {
		for _, given := range d.Object.Properties {
			name := p.propertyName(given.Name)
			if !p.properties[name] && (p.program.IsBuiltIn(name) || p.program.Lookup(given.Name) == nil) {
				p.properties[name] = true
				p.line("property ", name)
				p.line("constant ^", name, "__individual = 1")
			}
		}
	}
	if slices.ContainsFunc(p.objects, func(d *inter.Definition) bool { return len(d.Object.Classes) > 1 }) {
		p.line("property ", furtherClasses)
	}
}

func (p *printer) declareObject(d *inter.Definition, declared map[*inter.Definition]bool) {
	if d == nil || d.Object == nil || declared[d] {
		return
	}
	declared[d] = true
	kind := rootType
	for _, class := range slices.Backward(d.Object.Classes) {
		if definition := p.program.Meaning(class); definition != nil {
			p.declareObject(definition, declared)
			kind = p.name(definition.Name)
		}
	}
	p.declareObject(p.program.Meaning(d.Object.Parent), declared)
	p.objects = append(p.objects, d)
	if d.Sort == inter.SortClass {
		p.line("typename ", p.name(d.Name), " <= ", kind)
	} else {
		p.line("instance (", kind, ") ", p.name(d.Name))
	}
}

func (p *printer) propertyName(name string) string {
	if d := p.program.Meaning(p.program.Name(name)); d != nil {
		name = d.Name
	}
	return p.name(name)
}

func (p *printer) furnishObjects() {
	for _, d := range p.objects {
		p.begin(d)
		if d.Object.ShortName != "" {
			p.line("constant ^", p.owner, "__name = ", quote(d.Object.ShortName))
		}
		if len(d.Object.Classes) > 1 {
			p.inherit(d.Object.Classes[1:])
		}
		for _, property := range d.Object.Properties {
			switch name := p.propertyName(property.Name); len(property.Values) {
			case 0:
				p.give(name, "0")
			case 1:
				p.give(name, p.neighbour(property.Values[0]))
			default:
				p.give(name, p.helper(p.list(inlineList, property.Values)))
			}
		}
		for index, attribute := range d.Object.Attributes {
			flag := p.program.Meaning(attribute.Attribute)
			again := func(later inter.AttributeValue) bool { return p.program.Meaning(later.Attribute) == flag }
			if flag != nil && !slices.ContainsFunc(d.Object.Attributes[index+1:], again) {
				p.give(p.name(flag.Name), p.value(p.program.Bool(!attribute.Clear)))
			}
		}
	}
}

func (p *printer) give(property, value string) {
	p.line("permission for ", p.owner, " to have ", property)
	p.line("propertyvalue ", property, " of ", p.owner, " = ", value)
}

// inherit gives an object its classes after the first: as metadata for nib, and in a glob for Inform 6.
func (p *printer) inherit(classes []*inter.Node) {
	names := make([]string, len(classes))
	for index, class := range classes {
		names[index] = p.value(class)
		p.line("constant ^", p.owner, "__class", strconv.Itoa(index+2), " = ", quote(names[index]))
	}
	p.give(furtherClasses, glob("0 class "+strings.Join(names, " ")))
}

// objectFunctions builds the object tree, and prints short names.
func (p *printer) objectFunctions() {
	b := p.program
	object := b.Name("object__")
	var moves, names []*inter.Node
	for _, d := range p.objects {
		if d.Object.Parent != nil {
			moves = append(moves, b.New(inter.OpMove, b.Name(d.Name), d.Object.Parent))
		}
		if d.Object.ShortName != "" {
			names = append(names, b.If(b.Equal(object, b.Name(d.Name)), b.Print(d.Object.ShortName)))
		}
	}
	// Each object that is moved becomes the eldest child.
	slices.Reverse(moves)
	p.function(inter.Routine(placeObjects, nil, b.Block(moves...)))
	names = append(names, b.If(b.Binary(inter.OpOfClass, object, b.Name("Class")), b.New(inter.OpPrintObject, object)))
	p.function(inter.Routine(printObject, []string{object.Text}, b.Block(names...)))
}
