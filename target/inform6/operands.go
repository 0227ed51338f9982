package inform6

import (
	"slices"

	"nib/inter"
	"nib/inter/glulxop"
)

// The variables that carry the operands of assembly.
const (
	scratchOperand = "Scratch__Operand"
	scratchResult  = "Scratch__Result"
)

// withSimpleOperands gives a routine whose assembly has only the operands that Inform 6 allows.
func (p *printer) withSimpleOperands(original *inter.Definition) *inter.Definition {
	if !original.HasAssembly() {
		return original
	}
	routine := *original
	p.routine = original
	routine.Body = p.nodes.Rewrite(routine.Body, p.simplifyOperands)
	p.routine = nil
	return &routine
}

// isSimple reports whether a value can be an operand of assembly as it stands.
func (p *printer) isSimple(operand *inter.Node) bool {
	switch {
	case p.isLocal(operand), operand.Op == inter.OpAssemblyBranch, operand.Op == inter.OpAssemblyVia:
		return true
	case operand.Op == inter.OpName:
		definition := p.program.Referent(operand)
		if definition != nil && definition.Sort == inter.SortConstant && p.isAlias(definition) {
			return definition.Value.IsLeaf()
		}
		return p.limits.HasRoom(definition)
	case operand.IsLeaf():
		return true
	}
	usesLocal := false
	operand.Walk(func(node *inter.Node) { usesLocal = usesLocal || p.isLocal(node) })
	_, isNumber := p.program.Evaluate(operand)
	return isNumber && !usesLocal
}

// simplifyOperands routes an instruction's other operands through the stack and two scratch variables.
func (p *printer) simplifyOperands(node *inter.Node) *inter.Node {
	if node.Op != inter.OpAssembly {
		return node
	}
	b := &p.nodes
	operands := slices.Clone(node.Operands)
	scratch := []*inter.Node{b.Name(scratchOperand), b.Name(scratchResult)}
	var loads []int
	var after []*inter.Node
	for index, operand := range operands {
		switch {
		case operand.Op == inter.OpAssemblyResult:
			if !p.isSimple(operand.Operands[0]) {
				operands[index] = b.New(inter.OpAssemblyResult, scratch[1])
				after = append(after, b.Store(operand.Operands[0], scratch[1]))
			}
		case p.isSimple(operand):
		case p.storesTo(node.Text, index):
			operands[index] = scratch[1-len(after)%2]
			after = append(after, b.Store(operand, operands[index]))
		default:
			loads = append(loads, index)
		}
	}
	if len(loads)+len(after) == 0 {
		return node
	}
	var steps []*inter.Node
	for order, index := range slices.Backward(loads) {
		steps = append(steps, b.Store(scratch[0], operands[index]))
		if operands[index] = scratch[0]; order > 0 {
			steps = append(steps, b.WithText(inter.OpAssembly, "push", scratch[0]))
			operands[index] = b.Name("sp")
		}
	}
	steps = append(steps, b.WithText(inter.OpAssembly, node.Text, operands...))
	return b.Block(append(steps, after...)...)
}

func (p *printer) storesTo(opcode string, index int) bool {
	if p.onZMachine() {
		return opcode == "pull"
	}
	known, _ := glulxop.Named(opcode)
	return index < len(known.Operands) && known.Operands[index] == 'S'
}
