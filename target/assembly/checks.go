package assembly

import (
	"slices"

	"nib/inter"
)

// checked gives a node with the check of a debugging build, if it has one. Checks go only where an author's own Inform 6
// names an operand, since generated code has had its kinds checked and the run-time checks for itself.
func (a *Assembler) checked(node *inter.Node) *inter.Node {
	operands := node.Operands
	switch node.Op {
	case inter.OpHas, inter.OpHasnt, inter.OpIn, inter.OpNotIn, inter.OpGive, inter.OpTakeAway, inter.OpRemove,
		inter.OpPrintObject:
		return a.guarded(node, 0, "Checked__Object")
	case inter.OpChildLoop:
		return a.guarded(node, 1, "Checked__Object")
	case inter.OpMove:
		if isAuthors(node) {
			return a.nodes.Call("Checked__Move", operands...)
		}
	case inter.OpDivide, inter.OpModulo:
		if isAuthors(node) && !a.isSafeDivisor(operands[1]) {
			return a.guarded(node, 1, "Checked__Divisor")
		}
	case inter.OpPrintString:
		return a.guarded(node, 0, "Checked__String")
	case inter.OpLookup, inter.OpLookupByte:
		if isAuthors(node) {
			return a.checkedLookup(node)
		}
	case inter.OpCall:
		if len(operands) == 2 && isAuthors(node) && a.isTreeFunction(operands[0]) {
			return a.guarded(node, 1, "Checked__Object")
		}
	}
	return node
}

// Checking reports whether the routine gets the checks of a debugging build.
func (a *Assembler) Checking() bool { return a.checking }

// isAuthors reports whether an author named any of a node's operands.
func isAuthors(node *inter.Node) bool {
	for _, operand := range node.Operands {
		if operand != nil && operand.Source != nil && !operand.Source.Library {
			return true
		}
	}
	return false
}

func (a *Assembler) isSafeDivisor(divisor *inter.Node) bool {
	value, known := a.constant(divisor)
	return known && value.IsNumber() && value.Value != 0
}

func (a *Assembler) isTreeFunction(callee *inter.Node) bool {
	return callee.Op == inter.OpName && a.Program.Position(callee) < 0 && a.Routine.Local(callee.Text) < 0 &&
		slices.ContainsFunc([]string{"parent", "child", "sibling", "eldest", "younger", "elder", "youngest", "children"},
			callee.IsName)
}

// guarded passes one operand through a routine that gives it back, or complains and gives something harmless.
func (a *Assembler) guarded(node *inter.Node, index int, guard string, more ...*inter.Node) *inter.Node {
	if !isAuthors(node) {
		return node
	}
	changed := a.nodes.New(node.Op, node.Operands...)
	changed.Operands[index] = a.nodes.Call(guard, append([]*inter.Node{node.Operands[index]}, more...)...)
	return changed
}

// checkedLookup keeps an index within a named array.
func (a *Assembler) checkedLookup(node *inter.Node) *inter.Node {
	if node.Operands[0].Op != inter.OpName || a.Routine.Local(node.Operands[0].Text) >= 0 {
		return node
	}
	name, found := a.definitionNamed(node.Operands[0])
	if !found || a.definitions[name].Sort != inter.SortArray {
		return node
	}
	array, size := a.definitions[name], 0
	if number, packed := array.Packed(); packed {
		bytes, _ := a.piece(number)
		size = len(bytes)
	} else {
		localBits := a.localBits
		a.localBits = 0
		_, _, size = a.arraySize(array)
		a.localBits = localBits
	}
	if node.Op == inter.OpLookup {
		size /= a.WordSize
	}
	return a.guarded(node, 1, "Checked__Index", a.nodes.Number(size), a.nodes.Text(array.Name))
}

// definitionNamed gives the definition that a name stands for, through any constants that are other names for it.
func (s *Story) definitionNamed(node *inter.Node) (Name, bool) {
	if definition := s.Program.Meaning(node); definition != nil {
		position := s.Program.PositionOf(definition.Name)
		return Name(position), position >= 0
	}
	return 0, false
}
