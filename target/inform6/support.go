package inform6

import (
	"strings"

	"nib/target/lowering"
)

type limits struct{ *lowering.Plan }

func (p *printer) planLimits() {
	p.limits.Plan = lowering.NewPlan(p.program)
	p.characters = p.limits.Characters
}

// supportDefinitions prints the storage that lowered code uses.
func (p *printer) supportDefinitions() {
	p.writeAll("Global ", scratchOperand, ";\nGlobal ", scratchResult, ";\n")
	if lowest := p.program.LowestRoutine; lowest > 0 && !p.onZMachine() {
		// Rounding keeps the line the same as a story grows. The array keeps Inform 6 from dropping the routine.
		const rounding, instruction, instructionBytes = 512, " @copy $7FFFFFFF 0;", 6
		count := (lowest/rounding + 1) * rounding / instructionBytes
		p.writeAll("[ Low__Addresses;", strings.Repeat(instruction, count), " ];\nArray Keep__Low --> [ Low__Addresses ];\n")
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
	for _, array := range p.limits.Storage() {
		p.array(array)
	}
}
