package codegen

import "nib/inter"

// readPropertyArrays follows Inform 10, where a property is an array whose second word is what Inform 6 calls one. A
// story's own code may make such an array, and write "obj.array".
func readPropertyArrays(program *inter.Program) {
	for _, selection := range program.Selections() {
		name := selection.Operands[1]
		if name.Op != inter.OpName {
			continue
		}
		if array := program.Referent(name); array != nil && array.Sort == inter.SortArray {
			program.Amend(selection, 1, program.Builder.Lookup(name, program.Number(1)))
		}
	}
}
