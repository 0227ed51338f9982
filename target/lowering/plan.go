// Package lowering rewrites a linked program so that it fits its machine.
//
// The Z-machine has 240 globals, 15 locals to a routine, 7 arguments to a call, 63 common properties and 97 characters
// outside ASCII. A [Plan] looks the whole program over and decides what keeps its place; each definition can then be
// lowered by itself, in any goroutine, to others that keep the surplus in arrays. For Glulx, the only limits are those
// of Inform 6. The program is left as it was.
//
// This package is internal to nib and is not offered as an API.
package lowering

import "nib/inter"

// What a story file has room for, less what the back ends take for themselves.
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

const extraArguments = "Extra__Arguments"

// A Plan says how a program is made to fit its machine.
type Plan struct {
	// Characters are those that the Z-machine is to have after its standard ones.
	Characters []rune

	program     *inter.Program
	displaced   map[*inter.Definition]bool // the globals and common properties that have no room
	spilling    bool                       // some of those are globals
	parameters  map[*inter.Definition]int  // the most arguments passed to each routine that gets more than seven
	longCallers map[*inter.Definition]bool
}

// NewPlan looks a program over. If it cannot be made to fit, that is added to its Errors.
func NewPlan(program *inter.Program) *Plan {
	p := &Plan{program: program, displaced: map[*inter.Definition]bool{}}
	onZMachine := program.Machine == inter.ZMachine
	var globals []*inter.Definition
	attributes, properties := 0, 0
	for _, definition := range program.Definitions {
		switch {
		case definition.Sort == inter.SortGlobal:
			globals = append(globals, definition)
		case definition.Sort == inter.SortAttribute:
			attributes++
		case definition.Sort == inter.SortProperty && !definition.Individual:
			if properties++; properties > glulxProperties || onZMachine && properties > zCommonProperties {
				p.displaced[definition] = true
			}
		}
	}
	if !onZMachine {
		return p
	}
	if attributes > zAttributes {
		program.Report(inter.OverLimit, nil, 0, "the story needs %d attributes, and the Z-machine has %d; Glulx has room",
			attributes, zAttributes)
	}
	p.survey()
	if len(globals) > zGlobals {
		p.spillGlobals(globals)
	}
	return p
}

// survey finds the long calls, and the characters that the Z-machine lacks.
func (p *Plan) survey() {
	p.parameters, p.longCallers = map[*inter.Definition]int{}, map[*inter.Definition]bool{}
	var wanted wantedCharacters
	for _, definition := range p.program.Definitions {
		if definition.Parameters > zArguments {
			p.parameters[definition] = max(p.parameters[definition], definition.Parameters)
		}
		wanted.noteDefinition(definition)
		definition.Walk(func(node *inter.Node) {
			if wanted.note(node); isLongCall(node) {
				callee := p.program.Meaning(node.Operands[0])
				p.parameters[callee] = max(p.parameters[callee], len(node.Operands)-1)
				p.longCallers[definition] = true
			}
		})
	}
	p.Characters = wanted.choose()
}

func isLongCall(node *inter.Node) bool {
	return node.Op == inter.OpCall && len(node.Operands)-1 > zArguments && !node.Operands[0].IsName("random")
}

// HasRoom reports whether the machine has a place for a global or a common property.
func (p *Plan) HasRoom(definition *inter.Definition) bool { return !p.displaced[definition] }

// Storage gives the arrays that lowered routines share.
func (p *Plan) Storage() []*inter.Definition {
	if len(p.parameters) == 0 {
		return nil
	}
	size := &inter.Node{Op: inter.OpNumber, Value: mostArguments}
	return []*inter.Definition{inter.BlankArray(extraArguments, inter.WordArray, size)}
}

// Lower gives the definitions that take the place of one, or nil if it can stand. The last of them has its name.
func (p *Plan) Lower(nodes *inter.Builder, d *inter.Definition) []*inter.Definition {
	switch {
	case d.Sort == inter.SortRoutine:
		lowered := p.Routine(nodes, d)
		if !p.spilling {
			return lowered
		}
		if lowered == nil {
			lowered = []*inter.Definition{d}
		}
		for index, each := range lowered {
			lowered[index] = p.reachSpilledGlobals(nodes, each)
		}
		return lowered
	case d.Sort == inter.SortGlobal && !p.HasRoom(d):
		return []*inter.Definition{inter.Array(d.Name, inter.WordArray, d.Value).Described(d.Comment, d.Story)}
	case d.Sort == inter.SortProperty && !p.HasRoom(d):
		individual := *d
		individual.Individual = true
		return []*inter.Definition{&individual}
	}
	return nil
}
