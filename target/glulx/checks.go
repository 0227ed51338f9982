package glulx

import (
	"slices"

	"nib/inter"
)

// checked gives a routine's body with the checks of a debugging build. They go only where an author's own Inform 6 names
// an operand, since generated code has had its kinds checked and the run-time checks for itself.
func (f *function) checked(routine *inter.Definition) *inter.Node {
	if !f.program.Debug || !routine.Story {
		return routine.Body
	}
	return f.program.Rewrite(routine.Body, func(node *inter.Node) *inter.Node {
		if !slices.ContainsFunc(node.Operands, isAuthors) {
			return node
		}
		switch node.Op {
		case inter.OpHas, inter.OpHasnt, inter.OpIn, inter.OpNotIn, inter.OpGive, inter.OpTakeAway, inter.OpRemove,
			inter.OpPrintObject:
			return f.guarded(node, 0, "Checked__Object")
		case inter.OpChildLoop:
			return f.guarded(node, 1, "Checked__Object")
		case inter.OpMove:
			return f.program.Call("Checked__Move", node.Operands...)
		case inter.OpDivide, inter.OpModulo:
			if _, isConstant := f.fold(node, routine); !isConstant {
				return f.guarded(node, 1, "Checked__Divisor")
			}
		case inter.OpPrintString:
			return f.guarded(node, 0, "Checked__String")
		case inter.OpLookup, inter.OpLookupByte:
			return f.checkedLookup(node, routine)
		case inter.OpCall:
			if len(node.Operands) == 2 && f.isTreeFunction(node.Operands[0], routine) {
				return f.guarded(node, 1, "Checked__Object")
			}
		}
		return node
	})
}

func isAuthors(node *inter.Node) bool {
	return node != nil && node.Source != nil && !node.Source.Library
}

func (f *function) isTreeFunction(callee *inter.Node, routine *inter.Definition) bool {
	return callee.Op == inter.OpName && routine.Local(callee.Text) < 0 && !f.program.Reached(callee.Text) &&
		slices.ContainsFunc([]string{"parent", "child", "sibling", "eldest", "younger", "elder", "youngest", "children"},
			callee.IsName)
}

// guarded passes one operand through a routine that gives it back, or complains and gives something harmless.
func (f *function) guarded(node *inter.Node, index int, guard string, more ...*inter.Node) *inter.Node {
	changed := f.program.New(node.Op, node.Operands...)
	changed.Operands[index] = f.program.Call(guard, append([]*inter.Node{node.Operands[index]}, more...)...)
	return changed
}

// checkedLookup keeps an index within a named array.
func (f *function) checkedLookup(node *inter.Node, routine *inter.Definition) *inter.Node {
	name := node.Operands[0]
	if name.Op != inter.OpName || routine.Local(name.Text) >= 0 {
		return node
	}
	array := f.program.Meaning(name)
	if array == nil || array.Sort != inter.SortArray {
		return node
	}
	size := len(array.Entries)
	if size == 0 {
		size = int(f.static(array.Size).value)
	}
	switch array.Layout {
	case inter.WordArray:
		size *= 4
	case inter.TableArray:
		size = 4 * (size + 1)
	case inter.StringArray:
		size++
	case inter.BufferArray:
		size += 4
	}
	if node.Op == inter.OpLookup {
		size /= 4
	}
	return f.guarded(node, 1, "Checked__Index", f.program.Number(size), f.program.Text(array.Name))
}
