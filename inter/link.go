package inter

import (
	"cmp"
	"slices"
	"strings"
	"sync"
)

// unknownUse is a name that was not declared when linking met it. A later generator may yet declare it.
type unknownUse struct {
	node *Node
	user *Definition
}

// Link generates everything that can be reached from Main and the other roots, and fills Definitions. Faults go to
// Errors.
func (p *Program) Link() {
	p.Keep("Main")
	for _, name := range veneerRoutines() {
		if p.find(name) != nil {
			p.Keep(name)
		}
	}
	p.linkFrom(0)
	p.order()
}

// LinkFurther follows the roots kept since Link, to find their faults. It leaves Definitions as it was.
func (p *Program) LinkFurther() {
	p.unknown = nil
	p.linkFrom(len(p.reached))
}

func (p *Program) linkFrom(followed int) {
	for {
		followed = p.followAll(followed)
		if p.retryUnknown() || p.generateLate() {
			continue
		}
		if !p.supplyActions() {
			break
		}
	}
	p.reportUnknown()
}

// followAll follows the names in each definition reached but not yet followed, and gives the count followed.
func (p *Program) followAll(followed int) int {
	for followed < len(p.reached) || len(p.roots) > 0 {
		roots := p.roots
		p.roots = nil
		for _, root := range roots {
			p.use(p.Name(root), nil)
		}
		for ; followed < len(p.reached); followed++ {
			next := p.reached[followed]
			if next.late {
				p.late = append(p.late, next)
			} else {
				p.follow(p.definitionOf(next))
			}
		}
	}
	return followed
}

func (p *Program) follow(definition *Definition) {
	if definition == nil {
		return
	}
	if definition.packed != 0 {
		p.followPacked(definition)
		return
	}
	var authors *Node
	definition.Walk(func(node *Node) {
		if authors == nil && node.isAuthors() {
			authors = node
		}
		if definition.isGlobal(node) {
			p.use(node, definition)
		} else if node.Op == OpAssembly {
			definition.hasAssembly = true
		}
	})
	if authors != nil {
		p.scrutinise(definition, authors)
	}
	if definition.Sort == SortAction {
		p.use(p.Name(definition.Name[len("##"):]+"Sub"), definition)
	}
	if definition.Object == nil {
		return
	}
	for _, property := range definition.Object.Properties {
		if found := p.find(property.Name); found != nil && found.reached {
			continue
		}
		if !p.Defined(property.Name) {
			p.Define(&Definition{Sort: SortProperty, Name: property.Name, Individual: true, Story: definition.Story})
		}
		p.use(p.Name(property.Name), definition)
	}
}

func (p *Program) use(node *Node, user *Definition) {
	found := node.symbol
	if found == nil {
		if found = p.resolve(node.Text); found == nil {
			if !p.IsBuiltIn(node.Text) {
				p.unknown = append(p.unknown, unknownUse{node, user})
			}
			return
		}
		node.symbol = found
	}
	if !found.reached {
		p.reach(found)
	}
}

func (p *Program) reach(found *symbol) {
	found.reached = true
	p.reached = append(p.reached, found)
}

func (p *Program) resolve(name string) *symbol {
	found := p.find(name)
	if found == nil && p.Resolve != nil && !p.IsBuiltIn(name) {
		p.Resolve(name)
		found = p.find(name)
	}
	return found
}

// retryUnknown reports whether any name that was unknown has since been declared, and so reached.
func (p *Program) retryUnknown() bool {
	before := len(p.reached)
	p.unknown = slices.DeleteFunc(p.unknown, func(use unknownUse) bool {
		if p.find(use.node.Text) == nil {
			return false
		}
		p.use(use.node, use.user)
		return true
	})
	return len(p.reached) > before
}

// generateLate makes the late definitions afresh, and reports whether they lead anywhere new.
func (p *Program) generateLate() bool {
	before := len(p.reached)
	for _, late := range p.late {
		late.adopt(late.generate())
		p.follow(late.definition)
	}
	return p.retryUnknown() || len(p.reached) > before || len(p.roots) > 0
}

// supplyActions declares the actions that Inform 6 would make on seeing them used.
func (p *Program) supplyActions() bool {
	var names []string
	for _, use := range p.unknown {
		if name, isAction := strings.CutPrefix(use.node.Text, "##"); isAction && p.find(name+"Sub") != nil {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	for _, name := range names {
		if p.find("##"+name) == nil {
			p.Define(Action(name))
		}
	}
	return len(names) > 0
}

func (p *Program) reportUnknown() {
	reported := map[string]bool{}
	for _, use := range p.unknown {
		name := use.node.Text
		if reported[name] {
			continue
		}
		reported[name] = true
		if use.user == nil || use.user.Name[0] == '#' {
			p.Report(UnknownName, use.node.Source, use.node.Value, "nothing is called %s", name)
		} else {
			p.Report(UnknownName, use.node.Source, use.node.Value, "nothing is called %s (used in %s)", name, use.user.Name)
		}
	}
}

// order sorts each sort of definition by itself, and the arrays, which are half of all, in parallel with the rest.
func (p *Program) order() {
	var lists [SortVerb + 1][]*Definition
	for _, reached := range p.reached {
		if definition := reached.definition; definition != nil {
			definition.rank = reached.rank
			lists[definition.Sort] = append(lists[definition.Sort], definition)
		} else if len(p.Errors) == 0 {
			p.Report(UnknownName, nil, 0, "no definition was generated for %s", reached.name)
		}
	}
	var arrays sync.WaitGroup
	arrays.Go(func() { slices.SortFunc(lists[SortArray], compareDefinitions) })
	for sort := range lists {
		if Sort(sort) != SortArray {
			slices.SortFunc(lists[sort], compareDefinitions)
		}
	}
	arrays.Wait()
	p.Definitions = slices.Concat(lists[:]...)
}

// compareDefinitions orders two definitions of one sort.
func compareDefinitions(a, b *Definition) int {
	switch a.Sort {
	case SortConstant, SortGlobal, SortArray, SortRoutine:
		switch {
		case a.After != "" && b.After != "":
			return cmp.Compare(a.rank, b.rank)
		case a.After != "" || b.After != "":
			return cmp.Compare(len(a.After), len(b.After))
		case a.Story == b.Story:
			return strings.Compare(a.Name, b.Name)
		case a.Story:
			return 1
		}
		return -1
	}
	return cmp.Compare(a.rank, b.rank)
}

// AttributeBytes gives the bytes that each Glulx object needs for the attributes of the linked program.
func (p *Program) AttributeBytes() int {
	count := 0
	for _, definition := range p.Definitions {
		if definition.Sort == SortAttribute {
			count++
		}
	}
	// With the type byte before them, they must fill whole words.
	return max(7, (count+7)/8|3)
}

// Reach makes the names in a tree reached. It is for a tree that is added, during linking, to a definition that may
// have been followed already.
func (p *Program) Reach(tree *Node) { p.follow(&Definition{Name: "#", Value: tree}) }
