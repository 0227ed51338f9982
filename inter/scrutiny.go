package inter

import (
	"slices"
	"strings"
)

// A scrutiny looks through a definition that holds an author's Inform 6, for the faults that only show once names are
// linked. A back end would find them too, but could not say where the author wrote them.
type scrutiny struct {
	*Program
	definition *Definition
	// latest is the last node seen that an author wrote.
	latest        *Node
	labels, jumps []*Node
}

// enclosure says which ways of leaving early are open at a statement.
type enclosure struct {
	canBreak, canContinue bool
}

func (n *Node) isAuthors() bool { return n.Source != nil && !n.Source.Library }

// scrutinise is given the first node in the definition that an author wrote.
func (p *Program) scrutinise(definition *Definition, first *Node) {
	s := scrutiny{Program: p, definition: definition, latest: first}
	for index, local := range definition.Locals {
		if definition.Local(local) != index {
			s.fault(nil, "%s has two local variables called %s", definition.Name, local)
		}
	}
	definition.Size.Walk(s.requireConstant)
	if definition.Sort == SortGlobal {
		definition.Value.Walk(s.requireConstant)
	}
	// A nameless routine tries out one template, which may count on a loop or a label that its user supplies.
	partial := strings.HasPrefix(definition.Name, "#")
	s.visit(definition.Body, enclosure{partial, partial})
	for _, jump := range s.jumps {
		if !partial && !s.hasLabel(jump.Text) {
			s.fault(jump, "there is no label called %s to jump to", jump.Text)
		}
	}
}

func (s *scrutiny) fault(at *Node, format string, arguments ...any) {
	if at == nil || !at.isAuthors() {
		at = s.latest
	}
	s.Report(BadSyntax, at.Source, at.Value, format, arguments...)
}

func (s *scrutiny) hasLabel(name string) bool {
	return slices.ContainsFunc(s.labels, func(label *Node) bool { return SameName(label.Text, name) })
}

func (s *scrutiny) visit(node *Node, within enclosure) {
	if node == nil {
		return
	}
	if node.isAuthors() {
		s.latest = node
	}
	switch node.Op {
	case OpWhile, OpDo, OpFor, OpObjectLoop, OpChildLoop:
		within = enclosure{canBreak: true, canContinue: true}
	case OpSwitch:
		within.canBreak = true
		s.checkCases(node.Operands[1:])
	case OpBreak, OpContinue:
		if !within.canContinue && (node.Op == OpContinue || !within.canBreak) {
			s.fault(node, "'break' and 'continue' can be used only inside a loop")
		}
	case OpLabel:
		if s.hasLabel(node.Text) {
			s.fault(node, "one routine has two labels called %s", node.Text)
		}
		s.labels = append(s.labels, node)
	case OpJump:
		s.jumps = append(s.jumps, node)
	case OpStore, OpPreIncrement, OpPreDecrement, OpPostIncrement, OpPostDecrement:
		if place := node.Operands[0]; place.Op == OpName && place.isAuthors() && s.isFixed(place) {
			s.fault(place, "%s is not a variable, so it cannot be changed", place.Text)
		}
	case OpCall:
		s.checkArguments(node.Operands[0], len(node.Operands)-1)
	}
	for _, operand := range node.Operands {
		s.visit(operand, within)
	}
}

// meaning gives the definition that a name comes down to, through any constants that are other names for it.
func (s *scrutiny) meaning(name *Node) *Definition {
	const longestChain = 100
	found := s.Referent(name)
	for range longestChain {
		if found == nil || found.Sort != SortConstant || found.Value == nil || found.Value.Op != OpName {
			break
		}
		found = s.Referent(found.Value)
	}
	return found
}

func (s *scrutiny) isFixed(name *Node) bool {
	found := s.meaning(name)
	return s.definition.Local(name.Text) < 0 && found != nil && found.Sort != SortGlobal
}

func (s *scrutiny) requireConstant(node *Node) {
	if node.Op != OpName || !node.isAuthors() {
		return
	}
	if found := s.meaning(node); s.definition.Local(node.Text) >= 0 || found != nil && found.Sort == SortGlobal {
		s.fault(node, "a constant is needed here, but %s is a variable", node.Text)
	}
}

func (s *scrutiny) checkCases(cases []*Node) {
	for _, each := range cases {
		for _, constant := range each.Operands[1:] {
			constant.Walk(s.requireConstant)
		}
	}
}

func (s *scrutiny) checkArguments(callee *Node, count int) {
	if callee.Op != OpName || !callee.isAuthors() || s.definition.Local(callee.Text) >= 0 || s.Referent(callee) != nil {
		return
	}
	switch strings.ToLower(callee.Text) {
	case "child", "children", "elder", "eldest", "metaclass", "parent", "sibling", "younger", "youngest":
		if count != 1 {
			s.fault(callee, "%s takes one argument", callee.Text)
		}
	case "random", "indirect", "glk":
		if count == 0 {
			s.fault(callee, "%s needs an argument", callee.Text)
		}
	}
}
