package inter

import (
	"nib/flat"
	"nib/slab"
)

// A Builder makes nodes, many to an allocation. Its zero value is ready; each goroutine needs its own.
type Builder struct {
	// Strings makes names.
	Strings slab.Strings

	nodes       slab.Of[Node]
	operands    slab.Of[*Node]
	definitions slab.Of[Definition]
	// numbers has the small ones, which are so common that each is made once.
	numbers [256]*Node
	// routines has the names that were lately called, so that the linker need not look each up again.
	routines [256]*Node
}

// New makes a node of any operation. The operands are copied.
func (b *Builder) New(op Op, operands ...*Node) *Node {
	node := b.nodes.New()
	node.Op = op
	if len(operands) > 0 {
		node.Operands = b.List(operands...)
	}
	return node
}

// List copies some nodes into a list that can be kept.
func (b *Builder) List(nodes ...*Node) []*Node {
	list := b.operands.Make(len(nodes))
	for index := range list { // Most are too short to be worth a call to copy.
		list[index] = nodes[index]
	}
	return list
}

func (b *Builder) leaf(op Op, text string) *Node {
	node := b.nodes.New()
	node.Op, node.Text = op, text
	return node
}

// NewArray is Array, for a generator that makes many. The entries are copied.
func (b *Builder) NewArray(name string, layout Layout, entries ...*Node) *Definition {
	array := b.definitions.New()
	array.Sort, array.Name, array.Layout, array.Entries = SortArray, name, layout, b.List(entries...)
	return array
}

// NewConstant is Constant, for a generator that makes many.
func (b *Builder) NewConstant(name string, value *Node) *Definition {
	constant := b.definitions.New()
	constant.Sort, constant.Name, constant.Value = SortConstant, name, value
	return constant
}

// WithText makes a node of an operation that has a text, such as OpLabel or OpAssembly.
func (b *Builder) WithText(op Op, text string, operands ...*Node) *Node {
	node := b.New(op, operands...)
	node.Text = text
	return node
}

// Number makes an integer. A real number is given by its bits.
func (b *Builder) Number(value int) *Node {
	small := value >= 0 && value < len(b.numbers)
	if small && b.numbers[value] != nil {
		return b.numbers[value]
	}
	node := b.New(OpNumber)
	if node.Value = int32(value); small {
		b.numbers[value] = node
	}
	return node
}

// Bool makes 1 or 0.
func (b *Builder) Bool(value bool) *Node {
	if value {
		return b.Number(1)
	}
	return b.Number(0)
}

// Character makes the machine's code for a character.
func (b *Builder) Character(character rune) *Node {
	node := b.New(OpCharacter)
	node.Value = character
	return node
}

// Name refers to a local variable or a definition.
func (b *Builder) Name(name string) *Node { return b.leaf(OpName, name) }

// Text makes a printable string. The back end escapes it; '\n' is a line break.
func (b *Builder) Text(text string) *Node { return b.leaf(OpText, text) }

// Word makes a dictionary word. The back end escapes it.
func (b *Builder) Word(word string) *Node { return b.leaf(OpWord, word) }

// PluralWord makes a dictionary word and marks it as plural.
func (b *Builder) PluralWord(word string) *Node {
	node := b.Word(word)
	node.Value = 1
	return node
}

// Action makes the number of an action: Action("Take") is ##Take.
func (b *Builder) Action(name string) *Node { return b.WithText(OpAction, "##"+name) }

// Unary applies an operation to one operand.
func (b *Builder) Unary(op Op, operand *Node) *Node { return b.New(op, operand) }

// Binary applies an operation to two operands.
func (b *Builder) Binary(op Op, left, right *Node) *Node { return b.New(op, left, right) }

// Call calls a routine by name.
func (b *Builder) Call(routine string, arguments ...*Node) *Node {
	recent := &b.routines[flat.Sketch(routine)]
	if *recent == nil || (*recent).Text != routine {
		*recent = b.Name(routine)
	}
	return b.headed(OpCall, *recent, arguments)
}

// CallValue calls the routine that a value holds.
func (b *Builder) CallValue(callee *Node, arguments ...*Node) *Node {
	return b.headed(OpCall, callee, arguments)
}

func (b *Builder) headed(op Op, first *Node, rest []*Node) *Node {
	node := b.nodes.New()
	node.Op, node.Operands = op, b.operands.Make(1+len(rest))
	node.Operands[0] = first
	for index, operand := range rest {
		node.Operands[1+index] = operand
	}
	return node
}

// Not negates a condition.
func (b *Builder) Not(condition *Node) *Node {
	if condition.Op == OpNumber {
		return b.Bool(condition.Value == 0)
	}
	return b.New(OpNot, condition)
}

// And joins conditions, passing over nil ones. With none it is true.
func (b *Builder) And(conditions ...*Node) *Node { return b.join(OpAnd, conditions) }

// Or joins conditions, passing over nil ones. With none it is false.
func (b *Builder) Or(conditions ...*Node) *Node { return b.join(OpOr, conditions) }

func (b *Builder) join(op Op, conditions []*Node) *Node {
	var joined *Node
	for _, condition := range conditions {
		switch {
		case condition == nil:
		case joined == nil:
			joined = condition
		default:
			joined = b.New(op, joined, condition)
		}
	}
	if joined == nil {
		return b.Bool(op == OpAnd)
	}
	return joined
}

// Equal compares a value with one or more others, and is true if any is equal.
func (b *Builder) Equal(value *Node, others ...*Node) *Node {
	if len(others) == 1 {
		return b.New(OpEqual, value, others[0])
	}
	return b.New(OpEqual, value, b.New(OpAlternative, others...))
}

// Sequence evaluates values in order and yields the last.
func (b *Builder) Sequence(values ...*Node) *Node {
	if len(values) == 1 {
		return values[0]
	}
	return b.New(OpSequence, values...)
}

// Store assigns a value to a place, and yields it.
func (b *Builder) Store(place, value *Node) *Node { return b.New(OpStore, place, value) }

// Lookup is array-->index.
func (b *Builder) Lookup(array, index *Node) *Node { return b.New(OpLookup, array, index) }

// Block groups statements. Nil ones are allowed, and do nothing.
func (b *Builder) Block(statements ...*Node) *Node { return b.New(OpBlock, statements...) }

// Comment makes a statement that only explains the output.
func (b *Builder) Comment(text string) *Node { return b.WithText(OpComment, text) }

// If runs a statement if a condition holds.
func (b *Builder) If(condition, then *Node) *Node { return b.New(OpIf, condition, then) }

// IfElse runs one of two statements. The second may be nil.
func (b *Builder) IfElse(condition, then, otherwise *Node) *Node {
	if otherwise == nil {
		return b.If(condition, then)
	}
	return b.New(OpIf, condition, then, otherwise)
}

// While repeats a statement while a condition holds.
func (b *Builder) While(condition, body *Node) *Node { return b.New(OpWhile, condition, body) }

// For is the loop of C. Any of its first three operands may be nil.
func (b *Builder) For(start, condition, step, body *Node) *Node {
	return b.New(OpFor, start, condition, step, body)
}

// Switch runs the first case that has the value.
func (b *Builder) Switch(value *Node, cases ...*Node) *Node { return b.headed(OpSwitch, value, cases) }

// Case is one case of a switch; with no values it is the default.
func (b *Builder) Case(body *Node, values ...*Node) *Node { return b.headed(OpCase, body, values) }

// Return leaves the routine with a value.
func (b *Builder) Return(value *Node) *Node { return b.New(OpReturn, value) }

// Print prints literal text.
func (b *Builder) Print(text string) *Node { return b.WithText(OpPrint, text) }

// Label marks a place to jump to.
func (b *Builder) Label(name string) *Node { return b.WithText(OpLabel, name) }

// Jump goes to a label.
func (b *Builder) Jump(label string) *Node { return b.WithText(OpJump, label) }

// Entry is array-->index, for a named array and a fixed index.
func (b *Builder) Entry(array string, index int) *Node {
	return b.New(OpLookup, b.Name(array), b.Number(index))
}

// Rewrite gives a tree in which each node, operands first, has been passed through change. It copies only what differs.
func (b *Builder) Rewrite(tree *Node, change func(*Node) *Node) *Node {
	if tree == nil {
		return nil
	}
	result := tree
	for index, operand := range tree.Operands {
		changed := b.Rewrite(operand, change)
		if changed == operand {
			continue
		}
		if result == tree {
			result = b.WithText(tree.Op, tree.Text, tree.Operands...)
			result.Value = tree.Value
		}
		result.Operands[index] = changed
	}
	return change(result)
}
