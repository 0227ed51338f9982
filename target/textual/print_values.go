package textual

import (
	"slices"
	"strconv"
	"strings"

	"nib/inter"
)

func (p *printer) invoke(name string, operands ...*inter.Node) {
	p.under("inv "+name, func() { p.operands(operands) })
}

func (p *printer) operands(operands []*inter.Node) {
	for _, operand := range operands {
		switch {
		case operand == nil:
			p.line("val 1")
		case operand.IsLeaf(), p.program.Machine == inter.ZMachine && p.isNumber(operand):
			// Inform 6 refuses to fold sums that overflow a word of the Z-machine.
			p.line("val ", p.value(operand))
		default:
			p.operation(operand)
		}
	}
}

func (p *printer) isNumber(node *inter.Node) bool {
	usesLocal := false
	if _, known := p.program.Evaluate(node); known {
		node.Walk(func(part *inter.Node) { usesLocal = usesLocal || p.isLocal(part) })
		return !usesLocal
	}
	return false
}

func (p *printer) place(place *inter.Node) {
	if place.Op == inter.OpName {
		p.line("ref ", p.value(place))
	} else {
		p.under("reference", func() { p.operation(place) })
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

// isStatic reports whether an operand names the sort of property that an operation wants. Only then can Inform's tool
// compile !propertyvalue without help from a kit.
func (p *printer) isStatic(op inter.Op, property *inter.Node) bool {
	if op == inter.OpPropertyValue {
		return property.Op == inter.OpName && !p.isLocal(property) && p.properties[p.propertyName(property.Text)]
	}
	d := p.meaning(property)
	return d != nil && d.Sort == inter.SortAttribute
}

func (p *printer) propertyValue(operands []*inter.Node) {
	p.under("inv !propertyvalue", func() {
		p.line("val ", p.symbol(objectKind))
		p.operands(operands[:1])
		p.line("val /main/", p.propertyName(operands[1].Text))
	})
}

// operation writes a value that is not a leaf, or a statement that is one primitive.
func (p *printer) operation(node *inter.Node) {
	switch op, operands := node.Op, node.Operands; {
	case op == inter.OpAlternative:
		p.chain("!alternative", operands)
	case op == inter.OpSequence:
		p.chain("!sequential", p.asNumbers(operands))
	case op == inter.OpRange:
		p.line("val ", glob(p.spell.Datum(operands[0])+rangeMark+p.spell.Datum(operands[1])))
	case op == inter.OpCall:
		p.call(node)
	case isAssignment(op):
		p.assignment(node)
	case (op == inter.OpHas || op == inter.OpPropertyValue) && p.isStatic(op, operands[1]):
		p.propertyValue(operands)
	case op == inter.OpHasnt && p.isStatic(op, operands[1]):
		p.under("inv !not", func() { p.propertyValue(operands) })
	case p.plain[op].name != "":
		p.invoke(p.plain[op].name, operands...)
	case borrowedLabel(op) != "":
		p.borrow(borrowedLabel(op), node)
	default:
		p.program.Report(inter.BadSyntax, nil, 0, "%s has a statement where a value should be", p.owner)
	}
}

func borrowedLabel(op inter.Op) string {
	return map[inter.Op]string{inter.OpHas: "has", inter.OpHasnt: "hasnt", inter.OpProvides: "provides",
		inter.OpPropertyValue: "value", inter.OpPropertyArray: "array", inter.OpPropertyLength: "length",
		inter.OpSuperclass: "superclass"}[op]
}

func (p *printer) assignment(node *inter.Node) {
	name, place := p.plain[node.Op].name, node.Operands[0]
	if place.Op == inter.OpPropertyValue && !p.isStatic(place.Op, place.Operands[1]) {
		p.borrow(name[1:], node)
		return
	}
	p.under("inv "+name, func() {
		p.place(place)
		p.operands(node.Operands[1:])
	})
}

// asNumbers prepares a sequence for Inform 6, which refuses a value with no effect before a comma, and miscompiles a
// condition on either side of one.
func (p *printer) asNumbers(sequence []*inter.Node) (values []*inter.Node) {
	b := p.program
	for index, value := range sequence {
		isLast, isCondition := index == len(sequence)-1, value.Op >= inter.OpNot && value.Op <= inter.OpProvides
		switch {
		case value.Op == inter.OpSequence && isLast:
			values = append(values, p.asNumbers(value.Operands)...)
		case value.Op == inter.OpSequence:
			inner := p.asNumbers(append(slices.Clip(value.Operands), b.Number(0)))
			values = append(values, inner[:len(inner)-1]...)
		case isCondition && isLast:
			values = append(values, b.Binary(inter.OpPlus, value, b.Number(0)))
		case isCondition:
			values = append(values, b.Store(b.Name("temp_global"), value))
		case isLast || !value.IsLeaf():
			values = append(values, value)
		}
	}
	return values
}

func (p *printer) call(node *inter.Node) {
	b := p.program
	node = b.New(node.Op, node.Operands...)
	callee, arguments := node.Operands[0], node.Operands[1:]
	for index, argument := range arguments {
		// Inform 6 forgets to stack the value of a comma, unless it is the result of arithmetic.
		if argument.Op == inter.OpSequence {
			arguments[index] = b.Binary(inter.OpPlus, argument, b.Number(0))
		}
	}
	switch d, name := p.meaning(callee), strings.ToLower(callee.Text); {
	case d != nil && d.Sort == inter.SortRoutine:
		p.invoke(p.symbol(d.Name), arguments...)
	case callee.Op == inter.OpName && d == nil && !p.isLocal(callee) && !b.Defined(callee.Text): // Lowering made it.
		p.invoke(p.symbol(callee.Text), arguments...)
	case callee.Op == inter.OpPropertyValue:
		p.borrow("message", node)
	case !p.isSystemFunction(callee) && len(arguments) <= indirectArguments:
		p.invoke("!indirect"+strconv.Itoa(len(arguments)), node.Operands...)
	case !p.isSystemFunction(callee):
		p.borrow("call", node)
	case isFunctionPrimitive(name) && len(arguments) == 1:
		p.invoke("!"+name, arguments...)
	case name == "random": // Its choices have to be constants.
		p.line("val ", glob(p.spell.Value(p.routine, node)))
	default:
		p.borrow(name+"_", node)
	}
}
