package codegen

import (
	"slices"

	"nib/inter"
)

// readPropertyArrays follows Inform 10, where a property is an array whose second word is what Inform 6 calls one. A
// story's own code may make such an array, and write "obj.array".
func readPropertyArrays(program *inter.Program) {
	for _, definition := range program.Definitions {
		if !definition.Story || definition.Sort != inter.SortRoutine {
			continue
		}
		definition.Body.Walk(func(node *inter.Node) {
			if node.Op != inter.OpPropertyValue || node.Operands[1].Op != inter.OpName {
				return
			}
			name := node.Operands[1]
			if array := program.Lookup(name.Text); array != nil && array.Sort == inter.SortArray &&
				!slices.ContainsFunc(definition.Locals, name.IsName) {
				node.Operands[1] = &inter.Node{Op: inter.OpLookup, Operands: []*inter.Node{name, {Op: inter.OpNumber, Value: 1}}}
			}
		})
	}
}
