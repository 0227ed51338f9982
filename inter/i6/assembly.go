package i6

import (
	"strings"

	"nib/inter"
	"nib/inter/glulxop"
	"nib/inter/zop"
)

// assembly: "@" (opcode | quoted opcode) (operand | "->" place | "?" "~"? label | "[" variable "]")*
func (p *parser) assembly() *inter.Node {
	var opcode string
	var known glulxop.Instruction
	if p.peek().kind == tokenString {
		opcode = `"` + p.next().text + `"`
	} else {
		opcode = strings.ToLower(p.identifier("an opcode"))
		if p.machine() == inter.Glulx {
			if known, _ = glulxop.Named(opcode); known.Name == "" {
				p.fail("Glulx has no opcode called @" + opcode)
			}
		} else if !zop.InSomeVersion(opcode) {
			p.fail("the Z-machine has no opcode called @" + opcode)
		}
	}
	height := len(p.stack)
	for !p.atStatementEnd() {
		p.push(p.assemblyOperand())
	}
	if known.Name != "" && len(known.Operands) != len(p.stack)-height {
		p.fail("@" + opcode + " has the wrong number of operands")
	}
	instruction := p.gather(inter.OpAssembly, height)
	instruction.Text = opcode
	return instruction
}

func (p *parser) assemblyOperand() *inter.Node {
	switch {
	case p.accept("->"):
		return p.New(inter.OpAssemblyResult, p.place(p.prefixed()))
	case p.accept("["):
		variable := p.primary()
		p.expect("]")
		return p.New(inter.OpAssemblyVia, variable)
	case p.accept("?"):
		onFailure := p.accept("~")
		branch := p.WithText(inter.OpAssemblyBranch, p.identifier("the name of a label"))
		if onFailure {
			branch.Value = 1
		}
		return branch
	}
	inList := p.inList
	p.inList = true
	operand := p.prefixed()
	// Constants may be added and multiplied, but a minus sign begins the next operand.
	for p.peek().is("+") || p.peek().is("*") {
		operand = p.infix(operand, p.next())
	}
	p.inList = inList
	return operand
}

// read: "read" text-buffer parse-buffer status-line-routine?
func (p *parser) read() *inter.Node {
	text, parse := p.listValue(), p.listValue()
	var status *inter.Node
	if !p.atStatementEnd() {
		status = p.CallValue(p.listValue())
	}
	p.needZMachine("read")
	empty := p.Store(p.New(inter.OpLookupByte, text, p.Number(1)), p.Number(0))
	discard := p.New(inter.OpAssemblyResult, p.Name("temp_global"))
	return p.Block(status, empty, p.WithText(inter.OpAssembly, "aread", text, parse, discard))
}

// saveOrRestore: ("save" | "restore") label
func (p *parser) saveOrRestore(opcode string) *inter.Node {
	label := p.identifier("the name of a label")
	p.needZMachine(opcode)
	result := p.Name("temp_global")
	return p.Block(p.WithText(inter.OpAssembly, opcode, p.New(inter.OpAssemblyResult, result)), p.If(result, p.Jump(label)))
}

func (p *parser) needZMachine(statement string) {
	if p.Machine != inter.ZMachine {
		p.fail("the '" + statement + "' statement works only on the Z-machine")
	}
}
