package inform6

import (
	"cmp"
	"slices"
	"strings"

	"nib/inter"
)

// What a story file has room for, less what Inform 6 and this package take for themselves.
const (
	zGlobals          = 228
	zLocals           = 15
	zArguments        = 7
	zAttributes       = 48
	zCommonProperties = 60
	glulxLocals       = 118
	glulxProperties   = 250

	// mostArguments bounds the array that carries arguments beyond the Z-machine's seven.
	mostArguments = 64
)

// limits says how a program is made to fit its machine.
type limits struct {
	spilledGlobals map[*inter.Definition]bool // each is an array of one word
	individual     map[*inter.Definition]bool // properties that the common table has no room for
	parameters     map[*inter.Definition]int  // the most arguments passed to each routine that gets more than seven
}

func (p *printer) planLimits() {
	p.limits.individual = map[*inter.Definition]bool{}
	var globals []*inter.Definition
	attributes, properties := 0, 0
	for _, definition := range p.program.Definitions {
		switch {
		case definition.Sort == inter.SortGlobal:
			globals = append(globals, definition)
		case definition.Sort == inter.SortAttribute:
			attributes++
		case definition.Sort == inter.SortProperty && !definition.Individual:
			if properties++; properties > glulxProperties || p.onZMachine() && properties > zCommonProperties {
				p.limits.individual[definition] = true
			}
		}
	}
	if !p.onZMachine() {
		return
	}
	if attributes > zAttributes {
		p.program.Report(inter.OverLimit, nil, 0, "the story needs %d attributes, and the Z-machine has %d; Glulx has room",
			attributes, zAttributes)
	}
	p.chooseCharacters()
	p.findLongCalls()
	if len(globals) > zGlobals {
		p.spillGlobals(globals)
	}
}

func (p *printer) findLongCalls() {
	p.limits.parameters = map[*inter.Definition]int{}
	for _, definition := range p.program.Definitions {
		if definition.Parameters > zArguments {
			p.limits.parameters[definition] = max(p.limits.parameters[definition], definition.Parameters)
		}
		definition.Body.Walk(func(node *inter.Node) {
			if isLongCall(node) {
				callee := p.program.Meaning(node.Operands[0])
				p.limits.parameters[callee] = max(p.limits.parameters[callee], len(node.Operands)-1)
			}
		})
	}
}

func isLongCall(node *inter.Node) bool {
	return node.Op == inter.OpCall && len(node.Operands)-1 > zArguments && !node.Operands[0].IsName("random")
}

// countUses weighs each name in a routine by how much it needs to be a real variable.
func countUses(routine *inter.Definition, count func(name string, weight int)) {
	routine.Body.Walk(func(node *inter.Node) {
		switch node.Op {
		case inter.OpName:
			count(node.Text, 1)
		case inter.OpObjectLoop, inter.OpAssemblyVia, inter.OpAssembly:
			for _, operand := range node.Operands {
				if operand != nil && operand.Op == inter.OpName {
					count(operand.Text, 1<<16)
				}
			}
		}
	})
}

// spillGlobals moves the least used globals into memory.
func (p *printer) spillGlobals(globals []*inter.Definition) {
	uses := map[*inter.Definition]int{}
	for _, definition := range p.program.Definitions {
		countUses(definition, func(name string, weight int) {
			if definition.Local(name) < 0 {
				uses[p.program.Lookup(name)] += weight
			}
		})
	}
	slices.SortStableFunc(globals, func(a, b *inter.Definition) int { return cmp.Compare(uses[b], uses[a]) })
	p.limits.spilledGlobals = map[*inter.Definition]bool{}
	for _, global := range globals[zGlobals:] {
		p.limits.spilledGlobals[global] = true
	}
}

// supportDefinitions prints the storage that lowered code uses.
func (p *printer) supportDefinitions() {
	p.write("Global ", scratchOperand, ";\nGlobal ", scratchResult, ";\n")
	if lowest := p.program.LowestRoutine; lowest > 0 && !p.onZMachine() {
		// Rounding keeps the line the same as a story grows. The array keeps Inform 6 from dropping the routine.
		const rounding, instruction, instructionBytes = 512, " @copy $7FFFFFFF 0;", 6
		count := (lowest/rounding + 1) * rounding / instructionBytes
		p.write("[ Low__Addresses;", strings.Repeat(instruction, count), " ];\nArray Keep__Low --> [ Low__Addresses ];\n")
	}
	// Inform 6's own routines need these when -S and -D are given.
	for _, needed := range [...]struct{ name, code string }{
		{"debug_flag", "Global debug_flag;\n"},
		{"workflag", "Constant workflag = -1;\n"},
		{"DebugAttribute", "[ DebugAttribute number; print number; ];\n"},
	} {
		if !p.program.Reached(needed.name) {
			p.write(needed.code)
		}
	}
	if len(p.limits.parameters) > 0 {
		p.array(inter.BlankArray(extraArguments, inter.WordArray, p.nodes.Number(mostArguments)))
	}
}
