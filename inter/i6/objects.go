package i6

import (
	"slices"
	"strconv"

	"nib/inter"
)

func isSegmentKeyword(word string) bool {
	return word == "with" || word == "has" || word == "class" || word == "private"
}

func (p *parser) atSegmentEnd() bool {
	token := p.peek()
	return p.atStatementEnd() || token.is(",") || token.kind == tokenName && isSegmentKeyword(token.text)
}

// ReadObjectBody adds "with", "has" and "class" segments to an object or class, as "when defining" asks. They override
// what it has already, but add to its name.
func (p *Program) ReadObjectBody(source *inter.Source, definition *inter.Definition) {
	parser := newParser(p, tokenise(p.buffer(), source, 0, len(source.Text), inFile))
	parser.segments(definition)
	if parser.accept(";"); !parser.atEnd() {
		parser.expected("'with' or 'has'")
	}
}

// object: ("Object" | class) "->"* name? text? parent? segment*
// class: "Class" name ("(" count ")")? segment*
func (p *parser) object(d directive) *inter.Definition {
	object := &inter.Object{}
	definition := &inter.Definition{Sort: inter.SortObject, Name: d.name, Object: object}
	switch d.keyword {
	case "class":
		definition.Sort = inter.SortClass
	case "":
		first := &p.tokens[0]
		if first.kind != tokenName || !p.Defined(first.text) {
			p.at = 0
			p.expected("a directive or the name of a class")
			return definition
		}
		object.Classes = append(object.Classes, p.located(inter.OpName, first))
	}
	for p.accept("->") {
	}
	if d.name != "" {
		p.next()
	}
	if d.keyword == "class" && p.peek().is("(") {
		p.fail("a class cannot make objects during play")
	}
	if p.peek().kind == tokenString {
		object.ShortName = p.next().text
	}
	if !p.atSegmentEnd() {
		object.Parent = p.primary()
	}
	p.segments(definition)
	return definition
}

// segment: "class" name* | "has" ("~"? attribute)* | ("with" | "private") property ("," property)*
func (p *parser) segments(definition *inter.Definition) {
	object := definition.Object
	for {
		switch {
		case p.accept(","):
		case p.accept("class"):
			for !p.atSegmentEnd() {
				object.Classes = append(object.Classes, p.primary())
			}
		case p.accept("has"):
			for !p.atSegmentEnd() {
				clear := p.accept("~")
				object.Attributes = append(object.Attributes, inter.AttributeValue{Attribute: p.primary(), Clear: clear})
			}
		case p.accept("with"), p.accept("private"):
			for !p.atSegmentEnd() {
				p.propertyValue(definition)
				p.accept(",")
			}
		default:
			return
		}
	}
}

// property: name (value | routine)*
func (p *parser) propertyValue(owner *inter.Definition) {
	source := p.peek().source
	name := p.primary()
	if name.Op != inter.OpName {
		p.fail("expected the name of a property")
		return
	}
	property := inter.PropertyValue{Name: name.Text}
	for !p.atSegmentEnd() {
		var value *inter.Node
		switch token := p.peek(); {
		case p.accept("["):
			routine := p.routine(p.embeddedName(owner.Name, name.Text), true)
			routine.Story = source != nil && !source.Library
			value = p.Define(routine)
		case token.kind == tokenString && name.IsName("name"):
			value = p.Word(p.next().text)
		default:
			value = p.listValue()
		}
		property.Values = append(property.Values, value)
	}
	properties := &owner.Object.Properties
	if at := slices.IndexFunc(*properties, func(old inter.PropertyValue) bool { return name.IsName(old.Name) }); at >= 0 {
		if name.IsName("name") {
			property.Values = slices.Concat((*properties)[at].Values, property.Values)
		}
		*properties = slices.Delete(*properties, at, at+1)
	}
	*properties = append(*properties, property)
}

func (p *parser) embeddedName(owner, property string) string {
	name := owner + "__" + property
	for count := 2; p.Defined(name); count++ {
		name = owner + "__" + property + strconv.Itoa(count)
	}
	return name
}
