package i6

import "nib/inter"

func (p *parser) expression() *inter.Node { return p.value(levelSequence) }

// value parses operators that bind at least as tightly as the given level.
func (p *parser) value(lowest level) *inter.Node {
	if !p.enter() {
		return p.Number(0)
	}
	left := p.prefixed()
	for {
		operator := p.peek()
		if operator.level < lowest || operator.op == inter.OpCall && p.inList {
			break
		}
		p.at++
		left = p.infix(left, operator)
	}
	p.depth--
	return left
}

func (p *parser) infix(left *inter.Node, operator *Token) *inter.Node {
	switch operator.op {
	case inter.OpCall:
		return p.call(left)
	case inter.OpPostIncrement, inter.OpPostDecrement:
		return p.New(operator.op, p.place(left))
	case inter.OpStore:
		return p.assignment(left)
	case inter.OpSequence, inter.OpAlternative:
		height := len(p.stack)
		p.push(left)
		for more := true; more; more = p.accept(operator.text) {
			p.push(p.value(operator.level + 1))
		}
		return p.gather(operator.op, height)
	case inter.OpPropertyArray, inter.OpPropertyLength:
		return p.New(operator.op, left, p.value(levelSuperclass))
	}
	return p.operation(operator.op, left, p.value(operator.level+1))
}

func (p *parser) place(node *inter.Node) *inter.Node {
	if !node.IsPlace() {
		p.fail("only a variable, an array entry or a property can be changed")
	}
	return node
}

// call: callee "(" (value ("," value)* ","?)? ")"
func (p *parser) call(callee *inter.Node) *inter.Node {
	height := len(p.stack)
	p.push(callee)
	for more := true; more && !p.peek().is(")"); more = p.accept(",") {
		p.push(p.value(levelStore))
	}
	p.expect(")")
	return p.gather(inter.OpCall, height)
}

func (p *parser) prefixed() *inter.Node {
	token := p.peek()
	if token.kind != tokenSymbol {
		return p.primary()
	}
	p.at++
	switch token.text {
	case "(":
		inList := p.inList
		p.inList = false
		inner := p.expression()
		p.inList = inList
		p.expect(")")
		return inner
	case "-":
		operand := p.value(levelNegation)
		if operand.Op == inter.OpNumber {
			return p.Number(int(-operand.Value))
		}
		return p.New(inter.OpUnaryMinus, operand)
	case "~~":
		return p.New(inter.OpNot, p.value(levelComparison))
	case "~":
		return p.New(inter.OpBitwiseNot, p.value(levelLookup))
	case "++":
		return p.New(inter.OpPreIncrement, p.place(p.value(levelPropertyArray)))
	case "--":
		return p.New(inter.OpPreDecrement, p.place(p.value(levelPropertyArray)))
	}
	p.at--
	return p.primary()
}

func (p *parser) primary() *inter.Node {
	token := p.peek()
	var node *inter.Node
	switch token.kind {
	case tokenName:
		if node = token.tree; node == nil {
			node = p.located(inter.OpName, token)
		}
	case tokenAction:
		node = p.located(inter.OpAction, token)
	case tokenNumber:
		node = p.Number(int(token.value))
	case tokenCharacter:
		node = p.Character(token.value)
	case tokenString:
		node = p.Text(token.text)
	case tokenWord:
		node = p.Word(token.text)
		node.Value = token.value
	case tokenHash:
		node = p.WithText(inter.OpSystemConstant, token.text)
	case tokenTree:
		node = soleValue(token.tree)
	case tokenInform7:
		if p.Inform7 != nil {
			node = p.Inform7(token.text, token.source, token.offset+int32(len("(+")))
			if node == nil { // The callback has reported why.
				node = p.Number(0)
			}
		}
	}
	if node == nil {
		p.expected("a value")
		return p.Number(0)
	}
	p.at++
	return node
}

// soleValue gives the value that a tree is, or that is all there is in a block, or nil.
func soleValue(tree *inter.Node) *inter.Node {
	for tree != nil && tree.Op == inter.OpBlock && len(tree.Operands) == 1 {
		tree = tree.Operands[0]
	}
	if tree == nil || tree.IsStatement() {
		return nil
	}
	return tree
}

func (p *Program) located(op inter.Op, token *Token) *inter.Node {
	node := p.WithText(op, token.text)
	node.Source = token.source
	node.Value = token.offset
	return node
}

// listValue parses one of several values that stand side by side, as in an array.
func (p *parser) listValue() *inter.Node {
	inList := p.inList
	p.inList = true
	value := p.value(levelSum)
	p.inList = inList
	return value
}

// startsValue reports whether a token can only be the start of a new value.
func startsValue(token *Token) bool {
	if token.kind == tokenSymbol {
		return token.text == "(" || token.text == "~" || token.text == "~~"
	}
	return token.kind != tokenEnd && token.level == 0
}
