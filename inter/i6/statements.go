package i6

import "nib/inter"

// statements parses up to the end of a block or routine, or of a case.
func (p *parser) statements(inSwitch bool) *inter.Node {
	height := len(p.stack)
	for !p.atBlockEnd() && (!inSwitch || !p.atCase()) {
		if !p.accept(";") {
			p.push(p.statement())
		}
	}
	return p.gather(inter.OpBlock, height)
}

// alternative parses what follows "else". A chain of alternatives is long rather than deep, so it has its own limit.
func (p *parser) alternative() *inter.Node {
	if !p.peek().is("if") || p.alternatives >= mostAlternatives {
		return p.statement()
	}
	p.alternatives++
	p.depth--
	statement := p.statement()
	p.depth++
	p.alternatives--
	return statement
}

func (p *parser) atBlockEnd() bool {
	token := p.peek()
	return token.kind == tokenEnd || token.kind == tokenSymbol && (token.text == "}" || token.text == "]")
}

// terminate ends a simple statement. Templates often leave out their last semicolon.
func (p *parser) terminate(statement *inter.Node) *inter.Node {
	if !p.accept(";") && !p.atStatementEnd() {
		p.expected("';'")
	}
	return statement
}

func (p *parser) atStatementEnd() bool {
	token := p.peek()
	return token.is(";") || p.atBlockEnd() || token.kind == tokenTree && token.tree.IsStatement()
}

func (p *parser) statement() *inter.Node {
	if !p.enter() {
		return p.Block()
	}
	place := p.peek().place
	statement := p.anyStatement()
	if place != 0 {
		statement.SetPlace(place)
	}
	p.depth--
	return statement
}

func (p *parser) anyStatement() *inter.Node {
	token := p.next()
	var statement *inter.Node
	switch token.kind {
	case tokenEnd:
		p.expected("a statement")
		return p.Block()
	case tokenTree:
		if token.tree.IsStatement() {
			p.accept(";")
			return token.tree
		}
	case tokenName:
		if statement = p.compoundStatement(token.text); statement != nil {
			return statement
		}
		statement = p.simpleStatement(token.text)
	case tokenString:
		p.at--
		statement = p.printAndReturn()
	case tokenSymbol:
		switch token.text {
		case "{":
			block := p.statements(false)
			p.expect("}")
			return block
		case ";":
			return p.Block()
		case ".":
			statement = p.labelled(inter.OpLabel)
		case "@":
			statement = p.assembly()
		case "<":
			statement = p.actionStatement()
		}
	}
	if statement == nil {
		p.at--
		statement = p.expression()
	}
	return p.terminate(statement)
}

// labelled parses the name in a label or a jump.
func (p *parser) labelled(op inter.Op) *inter.Node {
	node := p.located(op, p.peek())
	node.Text = p.identifier("the name of a label")
	return node
}

// simpleStatement parses the rest of a statement up to its semicolon, or gives nil if the keyword starts none.
func (p *parser) simpleStatement(keyword string) *inter.Node {
	switch keyword {
	case "return":
		if p.atStatementEnd() {
			return p.Return(p.Number(1))
		}
		return p.Return(p.expression())
	case "rtrue", "rfalse":
		return p.Return(p.Bool(keyword == "rtrue"))
	case "break":
		return p.located(inter.OpBreak, &p.tokens[p.at-1])
	case "continue":
		return p.located(inter.OpContinue, &p.tokens[p.at-1])
	case "quit":
		return p.New(inter.OpQuit)
	case "jump":
		return p.labelled(inter.OpJump)
	case "print":
		return p.printList()
	case "print_ret":
		return p.printAndReturn()
	case "new_line":
		return p.Print("\n")
	case "inversion":
		return p.New(inter.OpVersion)
	}
	// The remaining keywords are common as the names of variables too.
	if next := p.peek(); next.level != 0 && next.op != inter.OpCall && next.op != inter.OpMinus {
		return nil
	}
	switch keyword {
	case "spaces":
		return p.New(inter.OpSpaces, p.expression())
	case "style":
		return p.WithText(inter.OpStyle, p.choice("roman", "bold", "underline", "reverse", "fixed"))
	case "font":
		return p.WithText(inter.OpFont, p.choice("on", "off"))
	case "box":
		height := len(p.stack)
		for !p.atStatementEnd() {
			p.push(p.primary())
		}
		return p.gather(inter.OpBox, height)
	case "string":
		return p.New(inter.OpSetString, p.listValue(), p.listValue())
	case "move":
		object := p.value(levelStore)
		p.expect("to")
		return p.New(inter.OpMove, object, p.value(levelStore))
	case "remove":
		return p.New(inter.OpRemove, p.value(levelStore))
	case "give":
		return p.give()
	case "read":
		return p.read()
	case "save", "restore":
		return p.saveOrRestore(keyword)
	}
	return nil
}

func (p *parser) choice(words ...string) string {
	for _, word := range words {
		if p.accept(word) {
			return word
		}
	}
	p.expected("a word such as '" + words[0] + "'")
	return words[0]
}

// give: "give" object ("~"? attribute)+
func (p *parser) give() *inter.Node {
	object := p.value(levelSum)
	height := len(p.stack)
	for !p.atStatementEnd() {
		op := inter.OpGive
		if p.accept("~") {
			op = inter.OpTakeAway
		}
		p.push(p.giving(op, object, p.value(levelSum)))
	}
	if len(p.stack) == height {
		p.expected("an attribute")
	}
	return p.gather(inter.OpBlock, height)
}

// action: "<" "<"? (name | "(" value ")") noun? second? ("," actor)? ">" ">"?
func (p *parser) actionStatement() *inter.Node {
	returns := p.accept("<")
	arguments := make([]*inter.Node, 1, 4)
	arguments[0] = p.actionName()
	for len(arguments) < 3 && !p.atEnd() && !p.peek().is(">") && !p.peek().is(",") {
		arguments = append(arguments, p.listValue())
	}
	if p.accept(",") {
		for len(arguments) < 3 {
			arguments = append(arguments, p.Number(0))
		}
		arguments = append(arguments, p.listValue())
	}
	p.expect(">")
	call := p.Call("R_Process", arguments...)
	if !returns {
		return call
	}
	p.expect(">")
	return p.Block(call, p.Return(p.Number(1)))
}

// actionName parses an action written without its "##", or a value in brackets.
func (p *parser) actionName() *inter.Node {
	if p.peek().kind != tokenName {
		return p.prefixed()
	}
	action := p.located(inter.OpAction, p.next())
	action.Text = "##" + action.Text
	return action
}
