package inter

// A Place is where in the source text a statement came from: the index of a word, or 0 if that is not known.
type Place = int32

// Place gives the origin of a statement, if the code generator noted one. It makes no difference to the code.
func (n *Node) Place() Place {
	if n.IsLeaf() || n.Source != nil {
		return 0
	}
	return n.Value
}

// SetPlace notes the origin of a statement, unless it has one. A name or a literal has no room for that.
func (n *Node) SetPlace(place Place) {
	if !n.IsLeaf() && n.Source == nil && n.Value == 0 {
		n.Value = place
	}
}

// A CodeMap says where a back end put things in a story file. It is kept apart from the file, which is the same
// with it and without it. Addresses count bytes, and are never packed.
type CodeMap struct {
	// Stretches divide up the code. Each runs as far as the next address that is listed, and the last one listed for
	// an address counts. Every routine that has places ends with a stretch that has none.
	Stretches []Stretch
	// Routines has the address of each routine's first instruction.
	Routines map[*Definition]uint32
	// Texts has the address of each printable string.
	Texts map[string]uint32
}

// A Stretch is a run of instructions that were made from one place.
type Stretch struct {
	Address uint32
	Place   Place
}
