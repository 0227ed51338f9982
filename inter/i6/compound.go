package i6

import "nib/inter"

// bracketed parses the value that a compound statement tests. A template's token, or "(+ +)", brings its own brackets.
func (p *parser) bracketed() *inter.Node {
	if kind := p.peek().kind; kind == tokenTree || kind == tokenInform7 {
		return p.primary()
	}
	p.expect("(")
	value := p.expression()
	p.expect(")")
	return value
}

// compoundStatement parses the rest of a statement that holds others, or gives nil if the keyword starts none.
func (p *parser) compoundStatement(keyword string) *inter.Node {
	switch keyword {
	case "if":
		condition := p.bracketed()
		then := p.statement()
		for p.peek().is(";") && (p.ahead(1).is("else") || p.ahead(1).is(";")) {
			p.at++
		}
		if p.accept("else") {
			return p.IfElse(condition, then, p.alternative())
		}
		return p.If(condition, then)
	case "while":
		return p.While(p.bracketed(), p.statement())
	case "do":
		body := p.statement()
		p.accept(";")
		p.expect("until")
		return p.terminate(p.New(inter.OpDo, p.bracketed(), body))
	case "for":
		return p.forLoop()
	case "objectloop":
		return p.objectLoop()
	case "switch":
		value := p.bracketed()
		p.expect("{")
		statement := p.cases(value, func() *inter.Node { return p.value(levelStore) })
		p.expect("}")
		return statement
	case "else", "until":
		p.at--
		p.expected("a statement")
		return p.Block()
	}
	return nil
}

// for: "for" "(" value? ":" value? ":" value? ")" statement
func (p *parser) forLoop() *inter.Node {
	p.expect("(")
	for index, depth := p.at, 0; depth >= 0 && p.tokens[index].kind != tokenEnd; index++ {
		switch token := &p.tokens[index]; {
		case token.is("("):
			depth++
		case token.is(")"):
			depth--
		case token.is(":"), token.is(";"):
			depth = -1
		case token.is("::") && depth == 0: // Here it is two colons, and no operator.
			token.level = 0
		}
	}
	var start, condition, step *inter.Node
	if !p.peek().is(":") && !p.peek().is("::") && !p.peek().is(";") {
		start = p.expression()
	}
	if !p.accept("::") {
		p.loopSeparator()
		if !p.peek().is(":") && !p.peek().is(";") {
			condition = p.expression()
		}
		p.loopSeparator()
	}
	if !p.peek().is(")") {
		step = p.expression()
	}
	p.expect(")")
	return p.For(start, condition, step, p.statement())
}

func (p *parser) loopSeparator() {
	if !p.accept(";") {
		p.expect(":")
	}
}

// objectloop: "objectloop" "(" (variable | variable ("in" | "near" | "from") object | condition) ")" statement
func (p *parser) objectLoop() *inter.Node {
	p.expect("(")
	start := p.at
	for p.accept("(") {
	}
	variable := p.primary()
	if variable.Op != inter.OpName {
		p.fail("an objectloop must begin with its variable")
	}
	switch simple := p.at == start+1; {
	case simple && p.accept(")"):
		return p.New(inter.OpObjectLoop, variable, p.statement())
	case simple && p.ahead(2).is(")") && p.accept("in"):
		parent := p.primary()
		p.expect(")")
		return p.New(inter.OpChildLoop, variable, parent, p.statement())
	case simple && p.accept("near"):
		parent := p.Call("parent", p.expression())
		p.expect(")")
		return p.New(inter.OpChildLoop, variable, parent, p.statement())
	case simple && p.accept("from"):
		first := p.Store(variable, p.expression())
		p.expect(")")
		return p.For(first, variable, p.Store(variable, p.Call("sibling", variable)), p.statement())
	}
	if !p.failed {
		p.at = start
	}
	condition := p.expression()
	p.expect(")")
	return p.New(inter.OpObjectLoop, variable, p.If(condition, p.statement()))
}

// cases: (("default" | range ("," range)*) ":" statement*)*, where range: constant ("to" constant)?
func (p *parser) cases(value *inter.Node, constant func() *inter.Node) *inter.Node {
	height := len(p.stack)
	p.push(value)
	for !p.atBlockEnd() {
		if p.accept(";") {
			continue
		}
		if token := p.peek(); token.kind == tokenTree && token.tree.Op == inter.OpCase {
			p.push(p.next().tree)
			continue
		}
		caseHeight := len(p.stack)
		p.push(nil)
		for more := !p.accept("default"); more; more = p.accept(",") {
			first := constant()
			if p.accept("to") {
				first = p.New(inter.OpRange, first, constant())
			}
			p.push(first)
		}
		p.expect(":")
		body := p.statements(true)
		p.stack[caseHeight] = body
		p.push(p.gather(inter.OpCase, caseHeight))
	}
	return p.gather(inter.OpSwitch, height)
}

// atCase reports whether a case begins here: that is, whether a colon comes before the statement could end.
func (p *parser) atCase() bool {
	depth := 0
	for index := p.at; ; index++ {
		switch token := &p.tokens[index]; token.kind {
		case tokenEnd:
			return false
		case tokenTree:
			if token.tree.IsStatement() {
				return index == p.at && token.tree.Op == inter.OpCase
			}
		case tokenSymbol:
			switch token.text {
			case "(":
				depth++
			case ")":
				depth--
			case ":":
				return depth == 0
			case ";", "{", "}", "]":
				return false
			}
		}
	}
}
