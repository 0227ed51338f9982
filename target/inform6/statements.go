package inform6

import (
	"fmt"
	"strings"

	"nib/inter"
)

// body prints a statement one level in.
func (p *printer) body(statement *inter.Node) {
	p.indent++
	p.statement(statement)
	p.indent--
}

func (p *printer) statement(node *inter.Node) {
	switch {
	case node == nil:
	case node.Op == inter.OpBlock, node.Op == inter.OpSequence:
		for index, inner := range node.Operands {
			if index == 0 || !returns(inner) || !returns(node.Operands[index-1]) {
				p.statement(inner)
			}
		}
	case node.Op == inter.OpComment:
		p.comment(node.Text)
	case node.IsLeaf(): // It has no effect.
	case node.Op == inter.OpAnd:
		p.statement(p.nodes.If(node.Operands[0], node.Operands[1]))
	case node.Op == inter.OpOr:
		p.statement(p.nodes.If(p.nodes.Not(node.Operands[0]), node.Operands[1]))
	case node.Op == inter.OpNot:
		p.statement(node.Operands[0])
	case node.Op >= inter.OpIf && node.Op <= inter.OpSwitch:
		p.startLine()
		p.compound(node)
		p.write("\n")
	default:
		p.startLine()
		p.simple(node)
		p.write(";\n")
	}
}

// returns reports whether a statement is just a return. A second one in a row would never run.
func returns(statement *inter.Node) bool {
	statement = sole(statement)
	return statement != nil && statement.Op == inter.OpReturn
}

// block prints a statement in braces, and leaves the line open.
func (p *printer) block(statement *inter.Node) {
	p.write(" {\n")
	p.body(statement)
	p.startLine()
	p.write("}")
}

func (p *printer) head(keyword string, value *inter.Node) {
	p.writeAll(keyword, " (")
	p.value(value, assigning)
	p.write(")")
}

// sole looks through blocks of one statement.
func sole(statement *inter.Node) *inter.Node {
	for statement != nil && statement.Op == inter.OpBlock && len(statement.Operands) == 1 {
		statement = statement.Operands[0]
	}
	return statement
}

func fitsOnLine(statement *inter.Node) bool {
	if statement == nil {
		return false
	}
	switch statement.Op {
	case inter.OpReturn, inter.OpBreak, inter.OpContinue, inter.OpJump, inter.OpStore, inter.OpCall:
		return true
	}
	return false
}

func (p *printer) compound(node *inter.Node) {
	operands := node.Operands
	switch node.Op {
	case inter.OpIf:
		p.conditional(node, false)
	case inter.OpWhile:
		p.head("while", operands[0])
		p.block(operands[1])
	case inter.OpDo:
		p.write("do")
		p.block(operands[1])
		p.head(" until", operands[0])
		p.write(";")
	case inter.OpFor:
		p.write("for (")
		for index, part := range operands[:3] {
			if index > 0 {
				p.write(" : ")
			}
			if part != nil && index == 1 {
				p.value(part, assigning)
			} else if part != nil {
				p.value(part, loosest)
			}
		}
		p.write(")")
		p.block(operands[3])
	case inter.OpObjectLoop:
		p.head("objectloop", operands[0])
		p.block(operands[1])
	case inter.OpChildLoop:
		b, variable := &p.nodes, operands[0]
		p.compound(b.For(b.Store(variable, b.Call("child", operands[1])), variable,
			b.Store(variable, b.Call("sibling", variable)), operands[2]))
	case inter.OpSwitch:
		p.switchStatement(node)
	}
}

func (p *printer) conditional(node *inter.Node, inChain bool) {
	p.head("if", node.Operands[0])
	then := sole(node.Operands[1])
	if len(node.Operands) == 2 && !inChain && fitsOnLine(then) {
		p.write(" ")
		p.simple(then)
		p.write(";")
		return
	}
	if p.block(then); len(node.Operands) == 2 {
		return
	}
	p.write(" else")
	if otherwise := sole(node.Operands[2]); otherwise != nil && otherwise.Op == inter.OpIf {
		p.write(" ")
		p.conditional(otherwise, true)
	} else {
		p.block(otherwise)
	}
}

func (p *printer) switchStatement(node *inter.Node) {
	p.head("switch", node.Operands[0])
	p.write(" {\n")
	p.indent++
	var fallback *inter.Node
	for _, branch := range node.Operands[1:] {
		if len(branch.Operands) == 1 {
			fallback = branch
			continue
		}
		p.startLine()
		for index, value := range branch.Operands[1:] {
			if index > 0 {
				p.write(", ")
			}
			if value.Op == inter.OpRange {
				p.datum(value.Operands[0])
				p.write(" to ")
				value = value.Operands[1]
			}
			p.datum(value)
		}
		p.write(":\n")
		p.body(branch.Operands[0])
	}
	if fallback != nil { // Inform 6 wants it last.
		p.startLine()
		p.write("default:\n")
		p.body(fallback.Operands[0])
	}
	p.indent--
	p.startLine()
	p.write("}")
}

// simple prints a statement of one line, without its semicolon.
func (p *printer) simple(node *inter.Node) {
	switch node.Op {
	case inter.OpBreak:
		p.write("break")
	case inter.OpContinue:
		p.write("continue")
	case inter.OpQuit:
		p.write("quit")
	case inter.OpVersion:
		p.write("inversion")
	case inter.OpReturn:
		p.returnStatement(node.Operands[0])
	case inter.OpLabel:
		p.write(".")
		p.label(node.Text)
		p.write("; ") // Inform 6 wants a statement after it, if only an empty one.
	case inter.OpJump:
		p.write("jump ")
		p.label(node.Text)
	case inter.OpPrint:
		p.printText(node.Text)
	case inter.OpPrintNumber:
		p.printNumber(node.Operands[0])
	case inter.OpPrintChar, inter.OpPrintString, inter.OpPrintWord, inter.OpPrintObject, inter.OpPrintProperty:
		p.writeAll("print (", [...]string{"char", "string", "address", "object", "property"}[node.Op-inter.OpPrintChar], ") ")
		p.value(node.Operands[0], adding)
	case inter.OpStyle:
		p.writeAll("style ", node.Text)
	case inter.OpFont:
		p.writeAll("font ", node.Text)
	case inter.OpBox:
		p.keywordAnd("box ", node, " ")
	case inter.OpSpaces:
		p.keywordAnd("spaces ", node, "")
	case inter.OpSetString:
		p.keywordAnd("string ", node, " ")
	case inter.OpMove:
		p.keywordAnd("move ", node, " to ")
	case inter.OpRemove:
		p.keywordAnd("remove ", node, "")
	case inter.OpGive:
		p.keywordAnd("give ", node, " ")
	case inter.OpTakeAway:
		p.keywordAnd("give ", node, " ~")
	case inter.OpAssembly:
		p.assembly(node)
	default:
		p.value(node, loosest)
	}
}

func (p *printer) keywordAnd(keyword string, node *inter.Node, separator string) {
	p.write(keyword)
	p.list(node.Operands, separator, calling)
}

// label prints a label. In Inform 6 labels share their names with everything else, so each is marked.
func (p *printer) label(name string) {
	if name == "rtrue" || name == "rfalse" {
		p.write(name)
	} else {
		p.name(name + "__L")
	}
}

func (p *printer) returnStatement(value *inter.Node) {
	switch {
	case value == nil, value.Op == inter.OpNumber && value.Value == 1:
		p.write("rtrue")
	case value.Op == inter.OpNumber && value.Value == 0:
		p.write("rfalse")
	default:
		p.write("return ")
		p.value(value, assigning)
	}
}

// printNumber guards against a leading bracket or text, which the print statement would read in its own way.
func (p *printer) printNumber(value *inter.Node) {
	p.write("print ")
	start := len(p.out)
	p.value(value, adding)
	if p.out[start] == '"' || p.out[start] == '(' {
		p.out = p.out[:start]
		p.write("0 + ")
		p.value(value, multiplying)
	}
}

func (p *printer) printText(text string) {
	if text == "\n" {
		p.write("new_line")
		return
	}
	for p.onZMachine() {
		at := strings.IndexFunc(text, func(character rune) bool { return character <= 0xFFFF && !p.isPrintable(character) })
		if at < 0 {
			break
		}
		p.write("print ")
		p.text(text[:at])
		character := []rune(text[at:])[0]
		p.out = fmt.Appendf(p.out, "; @print_unicode $%X; ", character)
		text = text[at+len(string(character)):]
	}
	p.write("print ")
	p.text(text)
}

func (p *printer) assembly(node *inter.Node) {
	p.writeAll("@", node.Text)
	for _, operand := range node.Operands {
		p.write(" ")
		switch operand.Op {
		case inter.OpAssemblyResult:
			p.write("-> ")
			p.value(operand.Operands[0], tightest)
		case inter.OpAssemblyVia:
			p.write("[")
			p.value(operand.Operands[0], tightest)
			p.write("]")
		case inter.OpAssemblyBranch:
			if p.write("?"); operand.Value == 1 {
				p.write("~")
			}
			p.label(operand.Text)
		default:
			p.datum(operand)
		}
	}
}
