package textual

import (
	"slices"
	"strings"

	"nib/inter"
)

// indirectArguments is the most that the primitives for calls can pass.
const indirectArguments = 5

// lowered writes the functions that do a routine's work within the machine's limits.
func (p *printer) lowered(d *inter.Definition) {
	routines, directive := p.spell.Lower(d)
	p.direct(directive)
	for _, routine := range routines {
		p.function(p.unshadowed(routine))
	}
}

// unshadowed renames any local that hides a name of Inform 6's own, which the code written here may need.
func (p *printer) unshadowed(d *inter.Definition) *inter.Definition {
	b := p.program
	if !slices.ContainsFunc(d.Locals, b.IsBuiltIn) {
		return d
	}
	renamed := *d
	renamed.Locals = slices.Clone(d.Locals)
	for index, local := range d.Locals {
		if b.IsBuiltIn(local) {
			renamed.Locals[index] += "__"
		}
	}
	renamed.Body = b.Rewrite(d.Body, func(node *inter.Node) *inter.Node {
		if node.Op == inter.OpName && d.Local(node.Text) >= 0 && b.IsBuiltIn(node.Text) {
			return b.Name(node.Text + "__")
		}
		return node
	})
	return &renamed
}

func (p *printer) function(d *inter.Definition) {
	p.functionWith(d, func() {
		if inter.SameName(d.Name, "Main") {
			p.invoke(p.symbol(placeObjects))
		}
		p.block(d.Body)
	})
}

func (p *printer) functionWith(d *inter.Definition, body func()) {
	p.begin(d)
	p.routine = d
	p.under("package "+p.owner+" _code", func() {
		for _, local := range d.Locals {
			p.line("local ", p.local(local))
		}
		p.under("code", body)
	})
	p.routine = nil
}

func (p *printer) local(name string) string {
	return unlikeAnnotation(p.spell.Local(p.routine.Locals[p.routine.Local(name)]))
}

func (p *printer) label(name string) string { return "." + p.spell.Label(strings.ToLower(name)) }

// under writes a line, and whatever contents writes one level in.
func (p *printer) under(line string, contents func()) {
	p.line(line)
	p.depth++
	contents()
	p.depth--
}

func (p *printer) code(statement *inter.Node) { p.under("code", func() { p.block(statement) }) }

// block writes statements, and an empty one if they end with a label, which Inform 6 does not allow.
func (p *printer) block(statements *inter.Node) {
	p.labelEnd = -1
	if p.statement(statements); p.labelEnd == len(p.out) {
		p.line("val ", glob(";"))
	}
}

func (p *printer) statement(node *inter.Node) {
	if node == nil || node.IsLeaf() {
		return
	}
	b := p.program
	switch operands := node.Operands; node.Op {
	case inter.OpComment: // The manual allows one only in the first column, where Inform's tool ends the package.
	case inter.OpBlock, inter.OpSequence, inter.OpNot:
		for _, inner := range operands {
			p.statement(inner)
		}
	case inter.OpAnd:
		p.statement(b.If(operands[0], operands[1]))
	case inter.OpOr:
		p.statement(b.If(b.Not(operands[0]), operands[1]))
	case inter.OpIf, inter.OpWhile, inter.OpDo, inter.OpFor, inter.OpObjectLoop, inter.OpChildLoop, inter.OpSwitch:
		p.control(node)
	case inter.OpLabel:
		p.line(p.label(node.Text))
		p.labelEnd = len(p.out)
	case inter.OpJump:
		p.under("inv !jump", func() { p.line("lab ", p.label(node.Text)) })
	case inter.OpAssembly:
		p.assembly(node)
	case inter.OpGive, inter.OpTakeAway:
		p.giving(node)
	case inter.OpPrint, inter.OpPrintNumber, inter.OpPrintObject, inter.OpPrintProperty, inter.OpStyle, inter.OpFont,
		inter.OpBox, inter.OpSetString, inter.OpVersion:
		p.printing(node)
	default:
		p.operation(node)
	}
}

func (p *printer) giving(node *inter.Node) {
	switch {
	case p.isStatic(inter.OpHas, node.Operands[1]):
		p.under("inv !store", func() {
			p.under("reference", func() { p.propertyValue(node.Operands) })
			p.line("val ", p.value(p.program.Bool(node.Op == inter.OpGive)))
		})
	case node.Op == inter.OpGive:
		p.borrow("give", node)
	default:
		p.borrow("take_away", node)
	}
}

func (p *printer) printing(node *inter.Node) {
	// The tool begins these with a part in brackets, which Inform 6 takes for a printing rule. A text it prints as text.
	misreadByPrint := []inter.Op{inter.OpCall, inter.OpPostIncrement, inter.OpPostDecrement, inter.OpText}
	b := p.program
	switch operands := node.Operands; {
	case node.Op == inter.OpPrint && !p.needsSpelling(node.Text):
		p.invoke("!print", b.Text(node.Text))
	case node.Op == inter.OpPrintNumber && slices.Contains(misreadByPrint, operands[0].Op):
		p.invoke("!printnumber", b.Binary(inter.OpPlus, b.Number(0), operands[0]))
	case node.Op == inter.OpPrintNumber:
		p.invoke("!printnumber", operands...)
	case node.Op == inter.OpPrintObject && p.routine.Name == printObject:
		p.invoke("!printobj", operands...)
	case node.Op == inter.OpPrintObject:
		p.invoke(p.symbol(printObject), operands...)
	case node.Op == inter.OpPrintProperty:
		p.borrow("print_property", node)
	case node.Op == inter.OpStyle && node.Text != "fixed":
		p.invoke("!style", b.Number(slices.Index(styles(), node.Text)))
	default: // The tool reads !font the other way round from the manual, and has no primitives for the rest.
		p.verbatim(node)
	}
}

func (p *printer) control(node *inter.Node) {
	b := p.program
	operands, last := node.Operands, len(node.Operands)-1
	switch node.Op {
	case inter.OpIf:
		p.under([...]string{"inv !if", "inv !ifelse"}[last-1], func() {
			p.operands(operands[:1])
			for _, branch := range operands[1:] {
				p.code(branch)
			}
		})
	case inter.OpChildLoop:
		child := operands[0]
		p.control(b.For(b.Store(child, b.Call("child", operands[1])), child, b.Store(child, b.Call("sibling", child)), operands[2]))
	case inter.OpObjectLoop:
		p.under("inv !objectloopx", func() {
			p.place(operands[0])
			p.invoke("!alternative", b.Name("Object"), b.Name("Class"))
			p.code(operands[last])
		})
	case inter.OpSwitch:
		p.under("inv !switch", func() {
			p.operands(operands[:1])
			p.under("code", func() { p.cases(operands[1:]) })
		})
	default:
		name := "!for"
		if node.Op != inter.OpFor {
			name = p.plain[node.Op].name
		}
		p.under("inv "+name, func() {
			p.operands(operands[:last])
			p.code(operands[last])
		})
	}
}

func (p *printer) cases(cases []*inter.Node) {
	for _, current := range cases {
		if len(current.Operands) > 1 {
			p.under("inv !case", func() {
				p.chain("!alternativecase", current.Operands[1:])
				p.code(current.Operands[0])
			})
		}
	}
	for _, current := range cases {
		if len(current.Operands) == 1 {
			p.under("inv !default", func() { p.code(current.Operands[0]) })
		}
	}
}

func (p *printer) assembly(node *inter.Node) {
	isIndirect := func(operand *inter.Node) bool { return operand.Op == inter.OpAssemblyVia }
	// Inform's tool turns @aread into the read statement, which takes other operands.
	if node.Text == "aread" || slices.ContainsFunc(node.Operands, isIndirect) {
		p.verbatim(node)
		return
	}
	p.under("inv @"+node.Text, func() { p.assemblyOperands(node.Operands) })
}

func (p *printer) assemblyOperands(operands []*inter.Node) {
	for _, operand := range operands {
		sense := [...]string{"true", "false"}[operand.Value&1]
		switch {
		case operand.IsName("sp") && !p.isLocal(operand):
			p.line("assembly stack")
		case operand.Op == inter.OpAssemblyResult:
			p.line("assembly store_to")
			p.assemblyOperands(operand.Operands)
		case operand.Op != inter.OpAssemblyBranch:
			p.line("val ", p.neighbour(operand))
		case operand.Text == "rtrue" || operand.Text == "rfalse":
			p.line("assembly return_", operand.Text[1:], "_if_", sense)
		default:
			if operand.Value == 1 {
				p.line("assembly branch_if_false")
			}
			p.line("lab ", p.label(operand.Text))
		}
	}
}
