package textual

import (
	"slices"
	"strconv"
	"strings"

	"nib/inter"
)

// The most arguments that the primitives for calls can pass.
const (
	indirectArguments = 5
	messageArguments  = 3
)

func (p *printer) function(d *inter.Definition) {
	if d.Parameters > indirectArguments {
		p.metadata("parameters", strconv.Itoa(d.Parameters))
	}
	p.line("package ", p.owner, " _code")
	p.routine = d
	p.depth++
	for _, local := range d.Locals {
		p.line("local ", identifier(local))
	}
	p.code(d.Body)
	p.depth--
	p.routine = nil
}

// under writes a line, and whatever contents writes one level in.
func (p *printer) under(line string, contents func()) {
	p.line(line)
	p.depth++
	contents()
	p.depth--
}

func (p *printer) code(statement *inter.Node) { p.under("code", func() { p.node(statement) }) }

func (p *printer) invoke(name string, operands ...*inter.Node) {
	p.under("inv "+name, func() { p.operands(operands) })
}

func (p *printer) operands(operands []*inter.Node) {
	for _, operand := range operands {
		if operand == nil {
			p.line("val 1")
		} else if operand.IsLeaf() {
			p.line("val ", p.value(operand))
		} else {
			p.node(operand)
		}
	}
}

func (p *printer) place(place *inter.Node) {
	if place.Op == inter.OpName {
		p.line("ref ", p.value(place))
	} else {
		p.under("reference", func() { p.node(place) })
	}
}

// chain writes any number of operands with a primitive that takes two.
func (p *printer) chain(name string, operands []*inter.Node) {
	if len(operands) == 1 {
		p.operands(operands)
		return
	}
	half := len(operands) / 2
	p.under("inv "+name, func() {
		p.chain(name, operands[:half])
		p.chain(name, operands[half:])
	})
}

func (p *printer) ownerOperation(name, marker string, operands []*inter.Node) {
	kind := "0"
	if p.program.Reached("OBJECT_TY") {
		kind = p.reference("OBJECT_TY")
	}
	p.under("inv "+name, func() {
		p.line("val ", marker, kind)
		p.operands(operands)
	})
}

func (p *printer) flag(operands []*inter.Node) {
	p.ownerOperation("!propertyvalue", "("+flagType+") ", operands)
}

// node writes a statement, or a value that is not a leaf.
func (p *printer) node(node *inter.Node) {
	if node == nil || node.IsLeaf() {
		return
	}
	switch operands := node.Operands; node.Op {
	case inter.OpBlock:
		for _, inner := range operands {
			p.node(inner)
		}
	case inter.OpComment:
		p.comment(node.Text)
	case inter.OpHas:
		p.flag(operands)
	case inter.OpHasnt:
		p.under("inv !not", func() { p.flag(operands) })
	case inter.OpGive, inter.OpTakeAway:
		p.under("inv !store", func() {
			p.under("reference", func() { p.flag(operands) })
			p.line("val ", p.value(p.program.Bool(node.Op == inter.OpGive)))
		})
	case inter.OpAlternative:
		p.chain("!alternative", operands)
	case inter.OpSequence:
		p.chain("!sequential", operands)
	case inter.OpStore, inter.OpPreIncrement, inter.OpPreDecrement, inter.OpPostIncrement, inter.OpPostDecrement:
		p.under("inv "+p.plain[node.Op].name, func() {
			p.place(operands[0])
			p.operands(operands[1:])
		})
	case inter.OpCall:
		p.call(operands[0], operands[1:])
	case inter.OpIf, inter.OpWhile, inter.OpDo, inter.OpFor, inter.OpObjectLoop, inter.OpChildLoop, inter.OpSwitch:
		p.control(node)
	case inter.OpLabel:
		p.line(".", strings.ToLower(node.Text))
	case inter.OpJump:
		p.under("inv !jump", func() { p.line("lab .", strings.ToLower(node.Text)) })
	case inter.OpAssembly:
		p.under("inv @"+node.Text, func() { p.assemblyOperands(operands) })
	default:
		p.operation(node)
	}
}

func (p *printer) operation(node *inter.Node) {
	b := p.program
	switch operands := node.Operands; {
	case p.plain[node.Op].name != "":
		p.invoke(p.plain[node.Op].name, operands...)
	case p.ofOwners[node.Op].name != "":
		p.ownerOperation(p.ofOwners[node.Op].name, "", operands)
	case p.viaVeneer[node.Op].name != "":
		p.invoke(p.reference(p.viaVeneer[node.Op].name), operands...)
	case node.Op == inter.OpPrint:
		p.invoke("!print", b.Text(node.Text))
	case node.Op == inter.OpVersion:
		p.invoke("!print", b.Text("6.41"))
	case node.Op == inter.OpPrintObject && b.Machine == inter.ZMachine:
		p.invoke("@print_obj", operands...)
	case node.Op == inter.OpPrintObject:
		p.invoke("!printstring", b.Binary(inter.OpLookup, operands[0], b.Name("GOBJFIELD_NAME")))
	case node.Op == inter.OpStyle:
		p.invoke("!style", b.Number(slices.Index(styles(), node.Text)))
	case node.Op == inter.OpFont:
		p.invoke("!font", b.Bool(node.Text == "off"))
	case node.Op == inter.OpBox:
		lines := make([]string, len(operands))
		for index, line := range operands {
			lines[index] = line.Text
		}
		p.invoke("!box", b.Text(strings.Join(lines, "\n")))
	default:
		b.Report(inter.BadSyntax, nil, 0, "%s has part of a statement standing alone", p.owner)
	}
}

func (p *printer) call(callee *inter.Node, arguments []*inter.Node) {
	count := len(arguments)
	var definition *inter.Definition
	named := callee.Op == inter.OpName && p.routine.Local(callee.Text) < 0
	if named {
		definition = p.program.Meaning(callee)
	}
	switch {
	case callee.Op == inter.OpPropertyValue && count <= messageArguments:
		p.invoke("!message"+strconv.Itoa(count), slices.Concat(callee.Operands, arguments)...)
	case callee.Op == inter.OpPropertyValue:
		p.invoke(p.reference("CA__Pr"), slices.Concat(callee.Operands, arguments)...)
	case definition != nil && definition.Sort == inter.SortRoutine:
		p.invoke("/main/"+identifier(definition.Name), arguments...)
	case named && definition == nil && count == 1 && isFunctionPrimitive(callee.Text):
		p.invoke("!"+callee.Text, arguments...)
	case count <= indirectArguments:
		p.invoke("!indirect"+strconv.Itoa(count), append([]*inter.Node{callee}, arguments...)...)
	case callee.Op == inter.OpName:
		p.invoke(p.reference(callee.Text), arguments...)
	default:
		p.invoke(p.reference("indirect"), append([]*inter.Node{callee}, arguments...)...)
	}
}

func (p *printer) control(node *inter.Node) {
	operands, last := node.Operands, len(node.Operands)-1
	switch node.Op {
	case inter.OpIf:
		p.under([...]string{"inv !if", "inv !ifelse"}[last-1], func() {
			p.operands(operands[:1])
			for _, branch := range operands[1:] {
				p.code(branch)
			}
		})
	case inter.OpObjectLoop, inter.OpChildLoop:
		p.under("inv !objectloop", func() {
			p.place(operands[0])
			p.line("val ", p.reference("Object"))
			if node.Op == inter.OpChildLoop {
				p.invoke("!in", operands[:last]...)
			} else {
				p.line("val 1")
			}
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
		if values := p.caseValues(current.Operands[1:]); len(values) > 0 {
			p.under("inv !case", func() {
				p.chain("!alternativecase", values)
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

// caseValues spells out ranges, which Inter does not have.
func (p *printer) caseValues(matches []*inter.Node) (values []*inter.Node) {
	const widestRange = 1 << 16
	for _, match := range matches {
		if match.Op != inter.OpRange {
			values = append(values, match)
			continue
		}
		first, firstKnown := p.program.Evaluate(match.Operands[0])
		last, lastKnown := p.program.Evaluate(match.Operands[1])
		if !firstKnown || !lastKnown || int(last)-int(first) > widestRange {
			p.program.Report(inter.OverLimit, nil, 0, "%s has a range of cases that Inter cannot list", p.owner)
			continue
		}
		for value := int(first); value <= int(last); value++ {
			values = append(values, p.program.Number(value))
		}
	}
	return values
}

func (p *printer) assemblyOperands(operands []*inter.Node) {
	for _, operand := range operands {
		sense := [...]string{"true", "false"}[operand.Value&1]
		switch {
		case operand.IsName("sp") && p.routine.Local("sp") < 0:
			p.line("assembly stack")
		case operand.Op == inter.OpAssemblyResult:
			p.line("assembly store_to")
			p.assemblyOperands(operand.Operands)
		case operand.Op == inter.OpAssemblyVia:
			p.program.Report(inter.BadSyntax, nil, 0, "%s has an operand in square brackets, which Inter cannot express", p.owner)
		case operand.Op != inter.OpAssemblyBranch:
			p.operands([]*inter.Node{operand})
		case operand.Text == "rtrue" || operand.Text == "rfalse":
			p.line("assembly return_", operand.Text[1:], "_if_", sense)
		default:
			if operand.Value == 1 {
				p.line("assembly branch_if_false")
			}
			p.line("lab .", strings.ToLower(operand.Text))
		}
	}
}
