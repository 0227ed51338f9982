package inter

import "slices"

// salvage deals with the routines that use undeclared names, as those written for an older run-time do. One that
// replaced the run-time's own gives way to it again. In any other, the statement is made to say what is missing, if
// it is ever reached. It reports whether it changed anything.
func (p *Program) salvage() bool {
	if !p.Salvage {
		return false
	}
	var restored []*Definition
	abandoned := map[*Definition]bool{}
	before := len(p.unknown)
	p.unknown = slices.DeleteFunc(p.unknown, func(use unknownUse) bool {
		user, name := use.user, use.node.Text
		if user == nil || user.Sort != SortRoutine || abandoned[user] {
			return abandoned[user]
		}
		outcome := "the statement that uses it in " + user.Name + " will report a run-time problem"
		if owner := p.find(user.Name); owner != nil && owner.displaced != nil {
			owner.definition = p.definitionOf(owner.displaced)
			owner.displaced = nil
			abandoned[user] = true
			restored = append(restored, owner.definition)
			outcome = "nib's own " + user.Name + " is used in place of this one"
		} else if statement := statementHolding(&user.Body, &user.Body, use.node); statement != nil {
			*statement = p.Block(p.printMissing(name))
		}
		p.Report(Salvaged, use.node.Source, use.node.Value, "nothing is called %s, so %s", name, outcome)
		return true
	})
	changed := len(p.unknown) < before
	for _, definition := range restored {
		p.follow(definition)
	}
	return changed || p.supplyMissingRoutines()
}

func (p *Program) printMissing(name string) *Node {
	return p.Print("\n*** Run-time problem: this needs the Inform 6 name " + name + ", which is missing.\n")
}

// supplyMissingRoutines makes a stand-in for each undeclared name that a rulebook, a command or another array lists.
func (p *Program) supplyMissingRoutines() (supplied bool) {
	for _, use := range p.unknown {
		name := use.node.Text
		if use.user == nil || len(use.user.Entries) == 0 && use.user.Verb == nil || name[0] == '#' || p.find(name) != nil {
			continue
		}
		p.Define(Routine(name, nil, p.Block(p.printMissing(name), p.Return(p.Number(0)))))
		p.Report(Salvaged, use.node.Source, use.node.Value, "nothing is called %s, so using it will report a run-time problem", name)
		supplied = true
	}
	return supplied
}

// statementHolding finds the place of the innermost statement of a block that holds a node, or nil. The search has
// come to a tree within the given statement.
func statementHolding(tree, statement **Node, wanted *Node) **Node {
	switch *tree {
	case nil:
		return nil
	case wanted:
		return statement
	}
	for index := range (*tree).Operands {
		operand := &(*tree).Operands[index]
		if (*tree).Op == OpBlock {
			statement = operand
		}
		if found := statementHolding(operand, statement, wanted); found != nil {
			return found
		}
	}
	return nil
}
