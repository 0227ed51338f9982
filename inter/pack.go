package inter

import (
	"iter"
	"slices"

	"nib/flat"
)

// A Pack holds definitions that were made ahead of time. A program can link one from the list of the names that it
// uses, and a back end that kept its own output for it need never see its tree.
type Pack struct {
	Names flat.List
	// Heads has each definition's sort, its name and the names that it uses. Trees has the rest, and is seldom read.
	Heads, Trees flat.List
	// Sorted has the numbers of the names, in the order of the names.
	Sorted flat.Reader
}

// These stand in a packed tree beside the operations.
const (
	packedNil = 127 - iota
	packedLocal
)

// A Packer makes a Pack.
type Packer struct {
	Names flat.Numbering
	// Definitions has what was added, in the order of their numbers.
	Definitions  []*Definition
	heads, trees []flat.Writer
}

// CanPack reports whether a definition is of a sort that a pack can hold.
func CanPack(d *Definition) bool {
	return d.Object == nil && d.Verb == nil && d.Text == "" && d.After == "" && !d.Story && d.Sort != SortAction
}

// Uses gives the names in a definition that are not its locals, in the order in which the linker first meets them.
func (d *Definition) Uses() []string {
	var names []string
	d.Walk(func(node *Node) {
		if d.isGlobal(node) && !slices.Contains(names, node.Text) {
			names = append(names, node.Text)
		}
	})
	return names
}

func (d *Definition) isGlobal(node *Node) bool {
	return node.Op == OpAction || node.Op == OpName && d.Local(node.Text) < 0
}

// Add packs a definition, and gives its number.
func (k *Packer) Add(d *Definition) int {
	var w flat.Writer
	hasAssembly := false
	d.Walk(func(node *Node) { hasAssembly = hasAssembly || node.Op == OpAssembly })
	w.Int(int(d.Sort))
	w.Int(k.Names.Of(d.Name))
	w.Bool(hasAssembly)
	k.names(&w, d.Uses())
	k.heads, w = append(k.heads, w), nil

	w.Text(d.Comment)
	k.names(&w, d.Locals)
	w.Int(d.Parameters)
	w.Int(int(d.Layout))
	w.Bool(d.Individual)
	w.Bool(d.Additive)
	w.Int(len(d.Entries))
	for _, tree := range append(slices.Clip(d.Entries), d.Body, d.Value, d.Size) {
		k.tree(&w, d, tree)
	}
	k.Definitions, k.trees = append(k.Definitions, d), append(k.trees, w)
	return len(k.trees) - 1
}

func (k *Packer) names(w *flat.Writer, names []string) {
	w.Int(len(names))
	for _, name := range names {
		w.Int(k.Names.Of(name))
	}
}

func (k *Packer) tree(w *flat.Writer, d *Definition, node *Node) {
	switch {
	case node == nil:
		w.Int(packedNil)
	case d.isGlobal(node):
		w.Int(int(node.Op))
		w.Int(k.Names.Of(node.Text))
	case node.Op == OpName:
		w.Int(packedLocal)
		w.Int(k.Names.Of(node.Text))
	default:
		w.Int(int(node.Op))
		w.Int(int(node.Value))
		w.Text(node.Text)
		w.Int(len(node.Operands))
		for _, operand := range node.Operands {
			k.tree(w, d, operand)
		}
	}
}

// Pack gives the finished pack. It adds the names of some definitions that programs are likely to have, packed or not.
func (k *Packer) Pack(likely []*Definition) Pack {
	for _, definition := range likely {
		if groupOf(definition)%groupsInSort == libraryByName {
			k.Names.Of(definition.Name)
		}
	}
	var sorted flat.Writer
	for _, name := range slices.Sorted(slices.Values(k.Names.Items)) {
		sorted.Int(k.Names.Of(name))
	}
	return Pack{Names: flat.ListOf(k.Names.Items), Heads: flat.ListOf(k.heads), Trees: flat.ListOf(k.trees), Sorted: flat.Reader(sorted)}
}

// UsePack lets the program take definitions from a pack.
func (p *Program) UsePack(pack Pack) {
	p.pack, p.packSymbols = pack, make([]*symbol, pack.Names.Len())
	for name := range p.packSymbols {
		p.packSymbols[name] = p.symbols.intern(pack.Names.At(name))
	}
}

// Unclaimed reports whether Claim would give one of the pack's names as it stands.
func (p *Program) Unclaimed(name int) bool {
	found := p.packSymbols[name]
	return found.claims == 0 && !found.declared
}

// ClaimAs repeats a Claim whose result is known, with two of the pack's names.
func (p *Program) ClaimAs(wanted, given int) {
	if p.packSymbols[wanted].claims++; given != wanted {
		p.packSymbols[given].claims++
	}
}

// Take gives one of the pack's definitions. A routine or an array stays packed until something needs its tree.
func (p *Program) Take(number int) *Definition {
	d := p.givenBack
	if p.givenBack = nil; d == nil {
		d = p.definitions.New()
	}
	record := p.pack.Heads.Record(number)
	d.Sort, d.Name, d.hasAssembly = Sort(record.Int()), p.pack.Names.At(record.Int()), record.Bool()
	if d.packed = int32(number + 1); d.Sort != SortRoutine && d.Sort != SortArray {
		p.Unpack(d)
	}
	return d
}

// GiveBack lets Take use again a definition that it gave, and that was only read.
func (p *Program) GiveBack(d *Definition) { *d, p.givenBack = Definition{}, d }

// Packed gives the number in the pack of a definition that has only its sort and its name so far.
func (d *Definition) Packed() (number int, packed bool) { return int(d.packed - 1), d.packed != 0 }

// PackedUses gives the numbers of the names that a packed definition uses.
func (p *Program) PackedUses(d *Definition) iter.Seq[int] {
	return func(yield func(int) bool) {
		record := p.pack.Heads.Record(int(d.packed - 1))
		_, _, _ = record.Int(), record.Int(), record.Bool()
		for range record.Int() {
			if !yield(record.Int()) {
				return
			}
		}
	}
}

// PackedName gives one of the pack's names, as a node.
func (p *Program) PackedName(name int) *Node { return p.globalName(OpName, name) }

// PackedNamesInUse gives those of the pack's names that were reached, or that nothing declares. Each node lasts only
// until the next is given.
func (p *Program) PackedNamesInUse() iter.Seq2[int, *Node] {
	return func(yield func(int, *Node) bool) {
		node := p.New(OpName)
		for name, found := range p.packSymbols {
			if node.Text, node.symbol = p.pack.Names.At(name), nil; found.declared {
				node.symbol = found
			}
			if (found.reached || !found.declared) && !yield(name, node) {
				return
			}
		}
	}
}

func (p *Program) globalName(op Op, name int) *Node {
	node := p.leaf(op, p.pack.Names.At(name))
	if found := p.packSymbols[name]; found.declared {
		node.symbol = found
	}
	return node
}

func (p *Program) followPacked(d *Definition) {
	for name := range p.PackedUses(d) {
		switch found := p.packSymbols[name]; {
		case found.reached:
		case found.declared:
			p.reach(found)
		case !found.builtIn:
			p.use(p.PackedName(name), d)
		}
	}
}

// UnpackAll gives its tree to every definition that was linked.
func (p *Program) UnpackAll() {
	for _, definition := range p.Definitions {
		p.Unpack(definition)
	}
}

// Unpack gives a definition its tree, if it is packed, and returns it. Nothing else may be using the program.
func (p *Program) Unpack(d *Definition) *Definition {
	if d == nil || d.packed == 0 {
		return d
	}
	record := p.pack.Trees.Record(int(d.packed - 1))
	d.packed, d.Comment = 0, record.Text()
	if count := record.Int(); count > 0 {
		d.Locals = make([]string, count)
		for index := range d.Locals {
			d.Locals[index] = p.pack.Names.At(record.Int())
		}
	}
	d.Parameters, d.Layout, d.Individual, d.Additive = record.Int(), Layout(record.Int()), record.Bool(), record.Bool()
	d.Entries = p.unpackTrees(&record)
	d.Body, d.Value, d.Size = p.unpackTree(&record), p.unpackTree(&record), p.unpackTree(&record)
	return d
}

func (p *Program) unpackTrees(record *flat.Reader) []*Node {
	trees := p.operands.Make(record.Int())
	for index := range trees {
		trees[index] = p.unpackTree(record)
	}
	return trees
}

func (p *Program) unpackTree(record *flat.Reader) *Node {
	switch op := Op(record.Int()); op {
	case packedNil:
		return nil
	case packedLocal:
		return p.Name(p.pack.Names.At(record.Int()))
	case OpName, OpAction:
		return p.globalName(op, record.Int())
	default:
		node := p.New(op)
		node.Value, node.Text = int32(record.Int()), record.Text()
		node.Operands = p.unpackTrees(record)
		return node
	}
}

// Fingerprint sums up a tree, apart from where it was written.
func (n *Node) Fingerprint() flat.Hash {
	if n == nil {
		return 0
	}
	sum := flat.Hash(n.Op).Text(n.Text).Int(len(n.Operands))
	if n.Op != OpName && n.Op != OpAction {
		sum = sum.Int(int(n.Value))
	}
	for _, operand := range n.Operands {
		sum = sum.And(operand.Fingerprint())
	}
	return sum
}
