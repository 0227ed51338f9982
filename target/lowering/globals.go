package lowering

import (
	"cmp"
	"slices"

	"nib/inter"
)

// countUses weighs each name in a routine by how much it needs to be a real variable.
func countUses(routine *inter.Definition, count func(name string, weight int)) {
	routine.Body.Walk(func(node *inter.Node) {
		switch node.Op {
		case inter.OpName:
			count(node.Text, 1)
		case inter.OpObjectLoop, inter.OpChildLoop, inter.OpAssemblyVia, inter.OpAssembly:
			for _, operand := range node.Operands {
				if operand != nil && operand.Op == inter.OpName {
					count(operand.Text, 1<<16)
				}
			}
		}
	})
}

// spillGlobals moves the least used globals into memory.
func (p *Plan) spillGlobals(globals []*inter.Definition) {
	uses := map[*inter.Definition]int{}
	for _, definition := range p.program.Definitions {
		countUses(definition, func(name string, weight int) {
			if definition.Local(name) < 0 {
				uses[p.program.Lookup(name)] += weight
			}
		})
	}
	slices.SortStableFunc(globals, func(a, b *inter.Definition) int { return cmp.Compare(uses[b], uses[a]) })
	p.spilling = true
	for _, global := range globals[zGlobals:] {
		p.displaced[global] = true
	}
}

// reachSpilledGlobals gives a routine in which each global that has moved is the one entry of its array.
func (p *Plan) reachSpilledGlobals(nodes *inter.Builder, original *inter.Definition) *inter.Definition {
	routine := *original
	routine.Body = nodes.Rewrite(routine.Body, func(node *inter.Node) *inter.Node {
		if node.Op != inter.OpName || routine.Local(node.Text) >= 0 {
			return node
		}
		if global := p.program.Meaning(node); p.displaced[global] && global.Sort == inter.SortGlobal {
			return nodes.Entry(global.Name, 0)
		}
		return node
	})
	return &routine
}
