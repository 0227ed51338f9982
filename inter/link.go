package inter

import (
	"slices"
	"strings"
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
	followed := p.followAll(0)
	p.await()
	for _, next := range p.postponed {
		p.take(next)
	}
	p.linkFrom(followed)
	if p.Onlooker != nil {
		p.Onlooker.Linked()
	}
	p.order()
}

// LinkFurther follows the roots kept since Link, to find their faults. It leaves Definitions as it was.
func (p *Program) LinkFurther() {
	p.unknown, p.Onlooker = nil, nil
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
			switch {
			case next.late:
				p.late = append(p.late, next)
			case next.postponed && !p.awaited:
				p.postponed = append(p.postponed, next)
			default:
				p.take(next)
			}
		}
	}
	return followed
}

// take generates a name that has been reached, and follows the names in it.
func (p *Program) take(reached *symbol) {
	definition := p.definitionOf(reached)
	p.follow(definition)
	p.offer(definition)
}

func (p *Program) follow(definition *Definition) {
	if definition == nil {
		return
	}
	if definition.packed != 0 {
		p.followPacked(definition)
		return
	}
	walk := follower{Program: p, definition: definition}
	if definition.Object != nil || definition.Verb != nil {
		definition.Walk(walk.visit)
	} else {
		walk.trees([]*Node{definition.Body, definition.Value, definition.Size})
		walk.trees(definition.Entries)
	}
	if walk.authors != nil {
		p.scrutinise(definition, walk.authors)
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

// A follower uses the names in one definition.
type follower struct {
	*Program
	definition *Definition
	// authors is the first node that an author wrote.
	authors *Node
}

func (f *follower) trees(trees []*Node) {
	for _, tree := range trees {
		if tree == nil {
			continue
		}
		// Most names have been met before, and most other nodes need no attention.
		if known := tree.symbol; tree.Source != nil || tree.Op == OpAssembly || tree.Op == OpPropertyValue ||
			(tree.Op == OpName || tree.Op == OpAction) && (known == nil || !known.reached) {
			f.visit(tree)
		}
		if len(tree.Operands) > 0 {
			f.trees(tree.Operands)
		}
	}
}

func (f *follower) visit(node *Node) {
	if f.authors == nil && node.isAuthors() {
		f.authors = node
	}
	switch {
	case node.symbol != nil && node.symbol.reached:
	case f.definition.isGlobal(node):
		f.use(node, f.definition)
	case node.Op == OpAssembly:
		f.definition.hasAssembly = true
	case node.Op == OpPropertyValue && f.definition.Story && f.definition.isGlobal(node.Operands[1]):
		f.selections = append(f.selections, node)
	}
}

// Selections gives each "object.name" in the story's own definitions, where the name is not a local.
func (p *Program) Selections() []*Node { return p.selections }

func (p *Program) use(node *Node, user *Definition) {
	found := node.symbol
	if found == nil || !found.declared {
		if found != nil && found.builtIn {
			return
		}
		if found = p.resolve(node.Text); found == nil {
			if p.IsBuiltIn(node.Text) {
				node.symbol = p.symbols.intern(node.Text)
				node.symbol.builtIn = true
			} else {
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
		late.adopt(late.generate.Generate(late.name, int(late.rank)))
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
func (p *Program) Reach(tree *Node) {
	switch {
	case tree == nil || tree.Op == OpNumber:
	case tree.symbol != nil && tree.symbol.declared:
		p.use(tree, nil)
	default:
		p.follow(&Definition{Name: "#", Value: tree})
	}
}
