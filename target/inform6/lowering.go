package inform6

import (
	"cmp"
	"slices"
	"strconv"

	"nib/inter"
)

// The names of the storage that lowered code uses.
const (
	scratchOperand = "Scratch__Operand"
	scratchResult  = "Scratch__Result"
	extraArguments = "Extra__Arguments"
)

// lower gives the routine, or routines, that do the work of one within the limits of the machine.
func (p *printer) lower(original *inter.Definition) []*inter.Definition {
	room := glulxLocals
	if p.onZMachine() {
		room = zLocals
	}
	if len(original.Locals) <= room && !original.HasAssembly() && len(p.limits.parameters) == 0 {
		return []*inter.Definition{original}
	}
	routine := *original
	routine.Locals = slices.Clip(routine.Locals)
	if len(p.limits.parameters) > 0 {
		p.passLongCalls(&routine)
		p.receiveLongCall(&routine, min(p.limits.parameters[original], len(original.Locals)))
	}
	routines := []*inter.Definition{&routine}
	if len(routine.Locals) > room {
		routines = append(routines, p.spillLocals(&routine, room))
	}
	p.routine = &routine
	routine.Body = p.nodes.Rewrite(routine.Body, p.simplifyOperands)
	p.routine = nil
	return routines
}

func (p *printer) extraArgument(index int) *inter.Node {
	return p.nodes.Entry(extraArguments, index-zArguments)
}

// passLongCalls makes each call with too many arguments work them all out into new locals, and then leave the surplus
// in memory, where nothing can disturb them before the callee starts.
func (p *printer) passLongCalls(routine *inter.Definition) {
	b := &p.nodes
	routine.Body = b.Rewrite(routine.Body, func(node *inter.Node) *inter.Node {
		if !isLongCall(node) {
			return node
		}
		arguments := slices.Clone(node.Operands[1:])
		if len(arguments) > mostArguments {
			p.program.Report(inter.OverLimit, nil, 0, "a call in %s has more than %d arguments", routine.Name, mostArguments)
		}
		var steps []*inter.Node
		for index, argument := range arguments {
			if !argument.IsLeaf() {
				temporary := "argument__" + strconv.Itoa(len(routine.Locals))
				routine.Locals = append(routine.Locals, temporary)
				arguments[index] = b.Name(temporary)
				steps = append(steps, b.Store(arguments[index], argument))
			}
		}
		for index := zArguments; index < len(arguments); index++ {
			steps = append(steps, b.Store(p.extraArgument(index), arguments[index]))
		}
		return b.Sequence(append(steps, b.CallValue(node.Operands[0], arguments[:zArguments]...))...)
	})
}

// receiveLongCall collects the surplus arguments, and leaves zeros for a later call that passes fewer.
func (p *printer) receiveLongCall(routine *inter.Definition, parameters int) {
	b := &p.nodes
	var steps []*inter.Node
	for index := zArguments; index < parameters; index++ {
		steps = append(steps, b.Store(b.Name(routine.Locals[index]), p.extraArgument(index)),
			b.Store(p.extraArgument(index), b.Number(0)))
	}
	routine.Body = b.Block(append(steps, routine.Body)...)
}

// spillLocals moves a routine's least used locals into an array, and gives the wrapper that takes over its name. The
// wrapper keeps the array's contents on the stack during the call, so that the routine may be recursive.
func (p *printer) spillLocals(routine *inter.Definition, room int) *inter.Definition {
	b := &p.nodes
	parameters := max(zArguments, min(routine.Parameters, room))
	if p.onZMachine() {
		parameters = zArguments
	}
	uses := make(map[string]int)
	countUses(routine, func(name string, weight int) {
		if index := routine.Local(name); index >= 0 {
			uses[routine.Locals[index]] += weight
		}
	})
	locals := slices.Clone(routine.Locals)
	slices.SortStableFunc(locals[parameters:], func(a, b string) int { return cmp.Compare(uses[b], uses[a]) })
	spilled := inter.Routine("", locals[room:], nil)
	storage := routine.Name + "__Locals"
	p.array(inter.BlankArray(storage, inter.WordArray, b.Number(len(spilled.Locals))))
	routine.Body = b.Rewrite(routine.Body, func(node *inter.Node) *inter.Node {
		if node.Op == inter.OpName && spilled.Local(node.Text) >= 0 {
			return b.Entry(storage, spilled.Local(node.Text))
		}
		return node
	})
	routine.Locals = locals[:room]

	wrapper := inter.Routine(routine.Name, append(slices.Clone(locals[:parameters]), "saved__"), nil)
	routine.Name += "__Body"
	saved, result := b.Name("saved__"), b.Name(locals[0])
	var before, after, arguments []*inter.Node
	for index := range spilled.Locals {
		cell := b.Entry(storage, index)
		before = append(before, b.Store(saved, cell), b.WithText(inter.OpAssembly, "push", saved), b.Store(cell, b.Number(0)))
		after = append(after, b.Block(b.WithText(inter.OpAssembly, "pull", saved), b.Store(cell, saved)))
	}
	slices.Reverse(after)
	for _, parameter := range locals[:parameters] {
		arguments = append(arguments, b.Name(parameter))
	}
	wrapper.Body = b.Block(b.Block(before...), b.Store(result, b.Call(routine.Name, arguments...)), b.Block(after...),
		b.Return(result))
	return wrapper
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
		return !p.limits.spilledGlobals[definition]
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
	known, _ := inter.GlulxOpcode(opcode)
	return index < len(known.Operands) && known.Operands[index] == 'S'
}
