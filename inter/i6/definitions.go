package i6

import "nib/inter"

// definition parses a directive that defines something, from after its keyword.
func (p *parser) definition(d directive) *inter.Definition {
	switch d.keyword {
	case "[":
		return p.routine(p.identifier("the name of a routine"), false)
	case "constant", "default", "lowstring":
		return inter.Constant(p.identifier("a name"), p.initialValue())
	case "global":
		return inter.Global(p.identifier("a name"), p.initialValue())
	case "array":
		return p.array()
	case "attribute":
		name := p.identifier("a name")
		if p.accept("alias") {
			return inter.Constant(name, p.primary())
		}
		return inter.Attribute(name)
	case "property":
		return p.property()
	case "stub":
		return p.stub()
	case "fake_action":
		return inter.FakeAction(p.identifier("a name"))
	case "verb", "extend":
		return inter.Grammar(p.verb(d.keyword == "extend"))
	case "", "object", "nearby", "class":
		return p.object(d)
	}
	other := &inter.Definition{Sort: inter.SortDirective, Text: p.tokens[0].source.Text[d.start:d.end]}
	if d.keyword == "dictionary" {
		for other.Value = p.Word(p.grammarWord()); !p.atStatementEnd(); {
			other.Entries = append(other.Entries, p.listValue())
		}
	}
	if d.keyword == "zcharacter" {
		p.zCharacter(other)
	}
	p.at = len(p.tokens) - 1
	return other
}

// zCharacter: "Zcharacter" ("table" "+"? | "terminating")? value*. The keywords become a text.
func (p *parser) zCharacter(directive *inter.Definition) {
	keywords := ""
	if p.accept("terminating") {
		keywords = "terminating"
	} else if p.accept("table") {
		if keywords = "table"; p.accept("+") {
			keywords = "table +"
		}
	}
	for directive.Value = p.Text(keywords); !p.atStatementEnd(); {
		directive.Entries = append(directive.Entries, p.listValue())
	}
}

func (p *parser) initialValue() *inter.Node {
	if p.accept("="); p.atStatementEnd() {
		return nil
	}
	return p.value(levelLogic)
}

// routine: "[" name "*"? local* ";" statement* "]". An author's may switch on the action. One inside an object has
// no name, and returns false if it runs to its end.
func (p *parser) routine(name string, embedded bool) *inter.Definition {
	routine := inter.Routine(name, nil, nil)
	p.accept("*")
	for p.peek().kind == tokenName {
		routine.Locals = append(routine.Locals, p.next().text)
		p.accept(",")
	}
	p.expect(";")
	source := p.peek().source
	routine.Body = p.statements(embedded || source != nil && !source.Library)
	if !p.atBlockEnd() {
		routine.Body = p.Block(routine.Body, p.cases(p.Name("sw__var"), p.actionName))
	}
	if embedded {
		routine.Body = p.Block(routine.Body, p.Return(p.Number(0)))
	}
	p.expect("]")
	return routine
}

// stub: "Stub" name count
func (p *parser) stub() *inter.Definition {
	name := p.identifier("a name")
	count, _ := p.Evaluate(p.expression())
	locals := []string{"first", "second", "third", "fourth"}
	return inter.Routine(name, locals[:max(0, min(int(count), len(locals)))], p.Return(p.Number(0)))
}

// property: "Property" ("additive" | "long" | "individual")* name (default | "alias" other)?
func (p *parser) property() *inter.Definition {
	property := inter.Property("")
	for {
		if p.accept("additive") {
			property.Additive = true
		} else if p.accept("individual") {
			property.Individual = true
		} else if !p.accept("long") {
			break
		}
	}
	property.Name = p.identifier("a name")
	if p.accept("alias") {
		return inter.Constant(property.Name, p.primary())
	}
	property.Value = p.initialValue()
	return property
}

// array: "Array" name "static"? layout (size | text | value value+ | "[" (value ";"?)* "]")
func (p *parser) array() *inter.Definition {
	array := inter.Array(p.identifier("a name"), inter.WordArray)
	p.accept("static")
	switch {
	case p.accept("-->"):
	case p.accept("->"):
		array.Layout = inter.ByteArray
	case p.accept("table"):
		array.Layout = inter.TableArray
	case p.accept("string"):
		array.Layout = inter.StringArray
	case p.accept("buffer"):
		array.Layout = inter.BufferArray
	default:
		p.expected("'-->', '->', 'table', 'string' or 'buffer'")
	}
	if p.accept("[") {
		for !p.atBlockEnd() {
			if !p.accept(";") {
				array.Entries = append(array.Entries, p.listValue())
			}
		}
		p.expect("]")
		return array
	}
	first := p.listValue()
	switch {
	case !p.atStatementEnd():
		array.Entries = append(array.Entries, first)
		for !p.atStatementEnd() {
			array.Entries = append(array.Entries, p.listValue())
		}
	case first.Op == inter.OpText:
		for _, character := range first.Text {
			array.Entries = append(array.Entries, p.Character(character))
		}
	default:
		array.Size = first
	}
	return array
}
