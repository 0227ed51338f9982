package i6

import "nib/inter"

// printList: item ("," item)*, where item: text | "(" rule ")" value | value
func (p *parser) printList() *inter.Node {
	height := len(p.stack)
	for more := true; more; more = p.accept(",") {
		p.push(p.printItem())
	}
	return p.gather(inter.OpBlock, height)
}

func (p *parser) printAndReturn() *inter.Node {
	return p.Block(p.printList(), p.Print("\n"), p.Return(p.Number(1)))
}

func (p *parser) printItem() *inter.Node {
	if !p.atPrintRule() {
		value := p.value(levelStore)
		if value.Op == inter.OpText {
			return p.Print(value.Text)
		}
		return p.New(inter.OpPrintNumber, value)
	}
	p.at++
	keyword := ""
	if p.peek().kind == tokenName {
		keyword = p.peek().text
	}
	rule := p.primary()
	p.expect(")")
	value := p.value(levelStore)
	switch keyword {
	case "char":
		return p.New(inter.OpPrintChar, value)
	case "string":
		if value.Op == inter.OpText {
			return p.Print(value.Text)
		}
		return p.New(inter.OpPrintString, value)
	case "address":
		return p.New(inter.OpPrintWord, value)
	case "object":
		return p.New(inter.OpPrintObject, value)
	case "property":
		return p.New(inter.OpPrintProperty, value)
	case "number":
		return p.printThrough("EnglishNumber", inter.OpPrintNumber, value)
	case "name":
		return p.printThrough("PrintShortName", inter.OpPrintObject, value)
	case "the":
		return p.printThrough("DefArt", inter.OpPrintObject, value)
	case "The":
		return p.printThrough("CDefArt", inter.OpPrintObject, value)
	case "a", "an":
		return p.printThrough("IndefArt", inter.OpPrintObject, value)
	case "A", "An":
		return p.printThrough("CIndefArt", inter.OpPrintObject, value)
	}
	return p.CallValue(rule, value)
}

// printThrough calls the library's routine for a print rule, or prints plainly if it has none.
func (p *parser) printThrough(routine string, plain inter.Op, value *inter.Node) *inter.Node {
	if p.assume(routine) {
		return p.Call(routine, value)
	}
	return p.New(plain, value)
}

// atPrintRule tells "(rule) value" from a value that begins with a bracket.
func (p *parser) atPrintRule() bool {
	rule, after := p.ahead(1), p.ahead(3)
	if !p.peek().is("(") || !p.ahead(2).is(")") || rule.kind != tokenName && rule.kind != tokenTree && rule.kind != tokenInform7 {
		return false
	}
	if after.is("-") || after.is("++") || after.is("--") {
		name, _ := rule.identifier()
		if name == "number" || name == "char" {
			return true
		}
		definition := p.consult().Lookup(name)
		return definition != nil && definition.Sort == inter.SortRoutine
	}
	return startsValue(after) && (after.kind != tokenTree || !after.tree.IsStatement())
}
