package assembly

import (
	"nib/inter"
)

// largestArray keeps a mistaken size from exhausting memory.
const largestArray = 1 << 26

// leaf gives the operand for a literal or a name.
func (a *Assembler) leaf(node *inter.Node) Operand {
	switch node.Op {
	case inter.OpNumber:
		return Operand{Value: a.wrap(node.Value)}
	case inter.OpCharacter:
		return Operand{Value: a.Character(node.Value)}
	case inter.OpText:
		return a.Text(node.Text)
	case inter.OpWord:
		flags := nounFlag
		if node.Value == 1 {
			flags |= pluralFlag
		}
		return a.literal(literal{node.Text, wordLiteral, flags})
	}
	value := a.name(node)
	if value.Mode == function {
		a.Report(inter.UnknownName, node, "%s cannot be used as a value here", node.Text)
		return Operand{}
	}
	return value
}

// constant gives the operand for a tree that needs no code. It may be a variable.
func (a *Assembler) constant(node *inter.Node) (Operand, bool) {
	switch {
	case node == nil:
		return Operand{}, true
	case node.IsLeaf():
		return a.leaf(node), true
	case node.Op > inter.OpLessOrEqual:
		return Operand{}, false
	}
	var left Operand
	right, known := a.constant(node.Operands[len(node.Operands)-1])
	if known && len(node.Operands) > 1 {
		left, known = a.constant(node.Operands[0])
	}
	if !known {
		return Operand{}, false
	}
	return a.fold(node.Op, left, right)
}

// Static gives a value that must be known before the story runs.
func (a *Assembler) Static(node *inter.Node) Operand {
	value, known := a.constant(node)
	switch {
	case known && value.Mode == Constant:
		return value
	case !a.exact:
		return a.Exactly(node)
	}
	a.notConstant(node)
	return Operand{}
}

// Exactly is Static where a number cannot wait to be patched in.
func (a *Assembler) Exactly(node *inter.Node) Operand {
	exact := a.exact
	a.exact = true
	value := a.Static(node)
	a.exact = exact
	return value
}

// Statics is Static for each of some trees.
func (a *Assembler) Statics(nodes []*inter.Node) []Operand {
	values := make([]Operand, len(nodes))
	for index, node := range nodes {
		values[index] = a.Exactly(node)
	}
	return values
}

func (a *Assembler) notConstant(node *inter.Node) {
	a.Report(inter.BadSyntax, FirstName(node), "a value here must be a constant, and %s is not", describe(node))
}

// arraySize gives the number of an array's entries, and the bytes of each, and those of the whole.
func (a *Assembler) arraySize(array *inter.Definition) (length, width, bytes int) {
	if length = len(array.Entries); length == 0 {
		size := a.Exactly(array.Size)
		if length = int(size.Value); a.WordSize == 2 {
			length = int(uint16(length))
		}
		if !size.IsNumber() || length < 0 || length > largestArray {
			a.Report(inter.OverLimit, FirstName(array.Size), "the array %s cannot have %d entries", array.Name, length)
			length = 0
		}
	}
	width, count := 1, 0
	switch array.Layout {
	case inter.WordArray:
		width = a.WordSize
	case inter.TableArray:
		width, count = a.WordSize, a.WordSize
	case inter.StringArray:
		count = 1
	case inter.BufferArray:
		count = a.WordSize
	}
	return length, width, max(width, count+width*length) // Even an empty array needs an address of its own.
}

func (a *Assembler) array(name Name, array *inter.Definition) {
	length, width, bytes := a.arraySize(array)
	end := a.Here() + bytes
	a.Mark(name.Symbol())
	switch array.Layout {
	case inter.TableArray, inter.BufferArray:
		a.Word(Number(length))
	case inter.StringArray:
		a.Byte(byte(length))
	}
	a.exact = a.recorder == nil // The bytes come out the same, and only a piece needs the patches.
	for _, entry := range array.Entries {
		if width > 1 {
			a.Word(a.Static(entry))
		} else if value := a.Exactly(entry); value.IsNumber() {
			a.Byte(byte(value.Value))
		} else {
			a.Report(inter.BadSyntax, FirstName(entry), "the array %s holds bytes, and an address does not fit in one", array.Name)
		}
	}
	a.exact = true
	a.Zeros(end - a.Here())
}

// Globals adds the first value of each variable.
func (a *Assembler) Globals() {
	for _, global := range a.globals {
		a.Word(a.Static(global.Value))
	}
}
