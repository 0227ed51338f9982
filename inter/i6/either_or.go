package i6

import "nib/inter"

// An either/or property is kept in an attribute while they last, and then in a property that is true or false. An
// author cannot know which, so each may be used as if it were the other.

// NoteEitherOr records the storage of an either/or property that the story's own Inform 6 has been given.
func (p *Program) NoteEitherOr(storage *inter.Node, isAttribute bool) {
	if p.eitherOr == nil {
		p.eitherOr = map[string]bool{}
	}
	p.eitherOr[storage.Text] = isAttribute
}

func (p *parser) storageOf(node *inter.Node) (isAttribute, isFlag bool) {
	if len(p.eitherOr) == 0 || node.Op != inter.OpName || node.Source != nil && node.Source.Library {
		return false, false
	}
	isAttribute, noted := p.eitherOr[node.Text]
	return isAttribute, noted && !isAttribute
}

// operation applies an infix operator.
func (p *parser) operation(op inter.Op, left, right *inter.Node) *inter.Node {
	switch isAttribute, isFlag := p.storageOf(right); {
	case isAttribute && op == inter.OpPropertyValue:
		return p.New(inter.OpHas, left, right)
	case isAttribute && op == inter.OpProvides:
		return p.Call("ProvidesEitherOrProperty", left, right)
	case isFlag && op == inter.OpHas:
		return p.Call("GetEitherOrProperty", left, right)
	case isFlag && op == inter.OpHasnt:
		return p.Not(p.Call("GetEitherOrProperty", left, right))
	}
	return p.New(op, left, right)
}

// assignment parses what follows "=".
func (p *parser) assignment(left *inter.Node) *inter.Node {
	if left.Op == inter.OpHas {
		if isAttribute, _ := p.storageOf(left.Operands[1]); isAttribute {
			return p.Call("WriteAttribute", left.Operands[0], left.Operands[1], p.value(levelStore))
		}
	}
	return p.Store(p.place(left), p.value(levelStore))
}

// giving makes one part of a "give" statement.
func (p *parser) giving(op inter.Op, object, attribute *inter.Node) *inter.Node {
	if _, isFlag := p.storageOf(attribute); isFlag {
		return p.Call("SetEitherOrProperty", object, attribute, p.Bool(op == inter.OpTakeAway))
	}
	return p.New(op, object, attribute)
}
