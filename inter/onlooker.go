package inter

// An Onlooker works on definitions, on another goroutine, while linking goes on. Until linking ends it may read their
// own trees, but must not ask the program what any name means.
type Onlooker interface {
	// Offer gives the next routines and arrays that linking has finished with. If it reports false, they are offered
	// again later, with more. Definition.Offered numbers them.
	Offer(definitions []*Definition) (taken bool)
	// Linked is told that nothing more will be generated.
	Linked()
	// Forget returns once the onlooker has stopped, and has let go of its work.
	Forget()
}

// offer is given each definition that linking has followed and will not make again.
func (p *Program) offer(d *Definition) {
	if p.Onlooker == nil || d == nil || d.packed != 0 || d.Sort != SortRoutine && d.Sort != SortArray {
		return
	}
	// Waking another processor takes as long as linking dozens of definitions.
	const batch, retry = 128, 16
	p.offers++
	d.offered, p.waiting = p.offers, append(p.waiting, d)
	if len(p.waiting) >= batch && len(p.waiting)%retry == 0 && p.Onlooker.Offer(p.waiting) {
		p.waiting = make([]*Definition, 0, batch)
	}
}

// Offered gives a definition's place among those that were meant for the onlooker, or -1.
func (d *Definition) Offered() int { return int(d.offered) - 1 }

// Amend changes one operand in a program that has been linked.
func (p *Program) Amend(node *Node, index int, operand *Node) {
	if p.Onlooker != nil {
		p.Onlooker.Forget()
	}
	node.Operands[index] = operand
}
