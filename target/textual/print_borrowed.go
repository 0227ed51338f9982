package textual

import (
	"slices"
	"strconv"

	"nib/inter"
)

// borrow writes an operation that Inter lacks as a call to a function, whose body is that operation in Inform 6. The
// label and the number of operands must fix its shape.
func (p *printer) borrow(label string, node *inter.Node) {
	function := inter.Routine("", nil, nil)
	var arguments []*inter.Node
	var abstract func(whole *inter.Node) *inter.Node
	abstract = func(whole *inter.Node) *inter.Node {
		shape := p.program.New(whole.Op, whole.Operands...)
		for index, operand := range whole.Operands {
			switch isHead := index == 0 && whole == node; {
			case isHead && whole.Op == inter.OpCall && p.isSystemFunction(operand):
			case operand.Op == inter.OpAlternative,
				isHead && operand.Op == inter.OpPropertyValue && (whole.Op == inter.OpCall || isAssignment(whole.Op)):
				shape.Operands[index] = abstract(operand)
			default:
				arguments = append(arguments, operand)
				function.Locals = append(function.Locals, "x"+strconv.Itoa(len(arguments)))
				shape.Operands[index] = p.program.Name(function.Locals[len(arguments)-1])
			}
		}
		return shape
	}
	function.Body = abstract(node)
	function.Name = borrowedPrefix + label + strconv.Itoa(len(arguments))
	if !slices.ContainsFunc(p.borrowed, func(other *inter.Definition) bool { return inter.SameName(other.Name, function.Name) }) {
		p.borrowed = append(p.borrowed, function)
	}
	p.invoke(p.symbol(function.Name), arguments...)
}

func isAssignment(op inter.Op) bool { return op >= inter.OpStore && op <= inter.OpPostDecrement }

// isSystemFunction reports whether a callee is one that Inform 6 supplies, such as glk.
func (p *printer) isSystemFunction(callee *inter.Node) bool {
	return callee.Op == inter.OpName && !p.isLocal(callee) && p.program.Referent(callee) == nil && p.program.IsBuiltIn(callee.Text)
}

func (p *printer) borrowedFunctions() {
	for _, d := range p.borrowed {
		p.functionWith(d, func() {
			if d.Body.IsStatement() {
				p.verbatim(d.Body)
			} else {
				p.under("inv !return", func() { p.line("val ", glob(p.spell.Value(d, d.Body))) })
			}
		})
	}
}

// verbatim writes a statement as Inform 6.
func (p *printer) verbatim(statement *inter.Node) {
	p.line("val ", glob(p.spell.Statement(p.routine, statement)))
}
