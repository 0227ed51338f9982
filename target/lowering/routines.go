package lowering

import (
	"cmp"
	"slices"
	"strconv"

	"nib/inter"
)

type lowerer struct {
	*Plan
	nodes *inter.Builder
}

// Routine gives what does the work of a routine with no more locals and arguments than the machine has, or nil if the
// routine does. The last of the definitions has the routine's name.
func (p *Plan) Routine(nodes *inter.Builder, original *inter.Definition) []*inter.Definition {
	room := glulxLocals
	if p.program.Machine == inter.ZMachine {
		room = zLocals
	}
	if len(original.Locals) <= room && p.parameters[original] == 0 && !p.longCallers[original] {
		return nil
	}
	l, routine := lowerer{p, nodes}, *original
	routine.Locals = slices.Clip(routine.Locals)
	if len(p.parameters) > 0 {
		l.passLongCalls(&routine)
		l.receiveLongCall(&routine, min(p.parameters[original], len(original.Locals)))
	}
	if len(routine.Locals) <= room {
		return []*inter.Definition{&routine}
	}
	array, wrapper := l.spillLocals(&routine, room)
	return []*inter.Definition{array, &routine, wrapper}
}

func (l lowerer) extraArgument(index int) *inter.Node {
	return l.nodes.Entry(extraArguments, index-zArguments)
}

// passLongCalls makes each call with too many arguments work them all out into new locals, and then leave the surplus
// in memory, where nothing can disturb them before the callee starts.
func (l lowerer) passLongCalls(routine *inter.Definition) {
	b := l.nodes
	routine.Body = b.Rewrite(routine.Body, func(node *inter.Node) *inter.Node {
		if !isLongCall(node) {
			return node
		}
		arguments := slices.Clone(node.Operands[1:])
		if len(arguments) > mostArguments {
			l.program.Report(inter.OverLimit, nil, 0, "a call in %s has more than %d arguments", routine.Name, mostArguments)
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
			steps = append(steps, b.Store(l.extraArgument(index), arguments[index]))
		}
		return b.Sequence(append(steps, b.CallValue(node.Operands[0], arguments[:zArguments]...))...)
	})
}

// receiveLongCall collects the surplus arguments, and leaves zeros for a later call that passes fewer.
func (l lowerer) receiveLongCall(routine *inter.Definition, parameters int) {
	b := l.nodes
	var steps []*inter.Node
	for index := zArguments; index < parameters; index++ {
		steps = append(steps, b.Store(b.Name(routine.Locals[index]), l.extraArgument(index)),
			b.Store(l.extraArgument(index), b.Number(0)))
	}
	routine.Body = b.Block(append(steps, routine.Body)...)
}

// spillLocals moves a routine's least used locals into an array, and gives it with the wrapper that takes over the name.
// The wrapper keeps the array's contents on the stack during the call, so that the routine may be recursive.
func (l lowerer) spillLocals(routine *inter.Definition, room int) (array, wrapper *inter.Definition) {
	b := l.nodes
	parameters := max(zArguments, min(routine.Parameters, room))
	if l.program.Machine == inter.ZMachine {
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
	array = inter.BlankArray(storage, inter.WordArray, b.Number(len(spilled.Locals)))
	routine.Body = b.Rewrite(routine.Body, func(node *inter.Node) *inter.Node {
		if node.Op == inter.OpName && spilled.Local(node.Text) >= 0 {
			return b.Entry(storage, spilled.Local(node.Text))
		}
		return node
	})
	routine.Locals = locals[:room]

	wrapper = inter.Routine(routine.Name, append(slices.Clone(locals[:parameters]), "saved__"), nil)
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
	return array, wrapper
}
