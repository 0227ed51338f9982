package inter

import "slices"

// Evaluate gives the value of a tree made of numbers and numerical constants. The caller must see to it that no name
// in the tree means a local variable.
func (p *Program) Evaluate(node *Node) (int32, bool) { return p.evaluateWithin(node, nil) }

// evaluateWithin is given the constants whose values are being worked out, so that it can tell a circle.
func (p *Program) evaluateWithin(node *Node, open []*Definition) (int32, bool) {
	value, known := p.evaluate(node, open)
	if p.Machine == ZMachine {
		value = int32(int16(value))
	}
	return value, known
}

func (p *Program) evaluate(node *Node, open []*Definition) (int32, bool) {
	if node == nil {
		return 0, true
	}
	switch node.Op {
	case OpNumber:
		return node.Value, true
	case OpCharacter:
		return node.Value, p.Machine == Glulx || node.Value < 127 && node.Value >= ' '
	case OpName, OpAction:
		return p.evaluateName(node, open)
	case OpUnaryMinus:
		value, known := p.evaluateWithin(node.Operands[0], open)
		return -value, known
	case OpBitwiseNot:
		value, known := p.evaluateWithin(node.Operands[0], open)
		return ^value, known
	case OpNot:
		value, known := p.evaluateWithin(node.Operands[0], open)
		return truth(value == 0), known
	}
	if node.Op < OpPlus || node.Op > OpLessOrEqual {
		return 0, false
	}
	left, known := p.evaluateWithin(node.Operands[0], open)
	if !known {
		return 0, false
	}
	right, known := p.evaluateWithin(node.Operands[1], open)
	if !known {
		return 0, false
	}
	return Apply(node.Op, left, right)
}

func (p *Program) evaluateName(name *Node, open []*Definition) (int32, bool) {
	switch definition := p.Referent(name); {
	case definition == nil:
		return p.builtInNumber(name.Text)
	case definition.Sort != SortConstant || slices.Contains(open, definition):
		return 0, false
	case definition.Value == nil || definition.Value.Op == OpNumber:
		return p.evaluate(definition.Value, nil)
	default:
		return p.evaluateWithin(definition.Value, append(open, definition))
	}
}

// Apply works out an arithmetical, logical or comparing operation on two numbers. It fails on division by zero.
func Apply(op Op, left, right int32) (int32, bool) {
	switch op {
	case OpPlus:
		return left + right, true
	case OpMinus:
		return left - right, true
	case OpTimes:
		return left * right, true
	case OpDivide:
		if right != 0 {
			return left / right, true
		}
	case OpModulo:
		if right != 0 {
			return left % right, true
		}
	case OpBitwiseAnd:
		return left & right, true
	case OpBitwiseOr:
		return left | right, true
	case OpAnd:
		return truth(left != 0 && right != 0), true
	case OpOr:
		return truth(left != 0 || right != 0), true
	case OpEqual:
		return truth(left == right), true
	case OpNotEqual:
		return truth(left != right), true
	case OpGreater:
		return truth(left > right), true
	case OpGreaterOrEqual:
		return truth(left >= right), true
	case OpLess:
		return truth(left < right), true
	case OpLessOrEqual:
		return truth(left <= right), true
	}
	return 0, false
}

func truth(condition bool) int32 {
	if condition {
		return 1
	}
	return 0
}

// Meaning gives the definition that a name stands for, through any constants that are other names for it, or nil.
func (p *Program) Meaning(node *Node) *Definition {
	const deepestAlias = 100
	for depth := 0; depth < deepestAlias && node != nil && node.Op == OpName; depth++ {
		definition := p.Referent(node)
		if definition == nil || definition.Sort != SortConstant {
			return definition
		}
		node = definition.Value
	}
	return nil
}
