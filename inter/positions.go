package inter

// NotePositions tells each definition where it stands in Definitions, so that a back end can keep what it knows of them
// in slices.
func (p *Program) NotePositions() {
	for index, definition := range p.Definitions {
		definition.position = int32(index + 1)
	}

}

// Position gives the index in Definitions of what a node names, or -1. It generates nothing.
func (p *Program) Position(node *Node) int {
	if node.symbol == nil {
		return p.PositionOf(node.Text)
	}
	return node.symbol.index()
}

// PositionOf is Position for a name.
func (p *Program) PositionOf(name string) int { return p.find(name).index() }

// PackedPosition is Position for one of the pack's names.
func (p *Program) PackedPosition(name int) int {
	if name < 0 {
		return -1
	}
	return p.packSymbols[name].index()
}

func (s *symbol) index() int {
	if s == nil || !s.reached || s.definition == nil {
		return -1
	}
	return int(s.definition.position) - 1
}

// BuiltInNumber gives the value of a built-in constant that is known before the story file is laid out.
func (p *Program) BuiltInNumber(name string) (int32, bool) { return p.builtInNumber(name) }

// ListAllReached adds to Definitions what LinkFurther reached.
func (p *Program) ListAllReached() { p.order() }
