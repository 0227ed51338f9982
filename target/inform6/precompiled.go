package inform6

import (
	"cmp"
	"slices"

	"nib/flat"
	"nib/inter"
)

// The parts of this back end's share of a precompiled library.
const (
	// partSpellings has for each of the pack's names how it was printed, and the definitions that it was printed in.
	partSpellings = iota
	// partTexts has the pack's definitions in the order in which they are listed, so that most can be written in long
	// runs. partExtents has where each begins and ends. One that is always printed afresh is empty.
	partTexts
	partExtents
)

// Precompile prints the definitions of a pack that was made from a linked program, for Options.Precompiled.
func Precompile(program *inter.Program, packer *inter.Packer) flat.List {
	p := newPrinter(program, Options{})
	var texts []byte
	extents := make([]flat.Writer, len(packer.Definitions))
	users := make([][]int, len(packer.Names.Items))
	for _, number := range inListedOrder(packer.Definitions) {
		definition := packer.Definitions[number]
		if definition.Sort != inter.SortRoutine && definition.Sort != inter.SortArray || foldsConstants(program, definition) {
			continue
		}
		p.out = p.out[:0]
		p.definition(definition)
		extents[number].Pair(uint32(len(texts)), uint32(len(texts)+len(p.out)))
		texts = append(texts, p.out...)
		for _, name := range definition.Uses() {
			users[packer.Names.Of(name)] = append(users[packer.Names.Of(name)], number)
		}
	}
	spellings := make([]flat.Writer, len(users))
	for number, name := range packer.Names.Items {
		if users[number] != nil {
			spellings[number].Text(string(p.spelling(program.Name(name))))
			spellings[number].Ints(users[number])
		}
	}
	return flat.ListOf([]flat.List{partSpellings: flat.ListOf(spellings), partTexts: flat.List(texts), partExtents: flat.ListOf(extents)})
}

// inListedOrder gives the indexes of some of the library's definitions, in the order that linking gives them.
func inListedOrder(definitions []*inter.Definition) []int {
	numbers := make([]int, len(definitions))
	for number := range numbers {
		numbers[number] = number
	}
	slices.SortStableFunc(numbers, func(a, b int) int {
		return cmp.Or(cmp.Compare(definitions[a].Sort, definitions[b].Sort), cmp.Compare(definitions[a].Name, definitions[b].Name))
	})
	return numbers
}

// spelling sums up all that the printing of a definition asks about a name, unless it folds constants.
func (p *printer) spelling(name *inter.Node) []byte {
	p.out = append(p.out[:0], 0)
	if definition := p.program.Referent(name); definition != nil {
		p.out[0] = 1 + byte(definition.Sort)
	}
	p.reference(name, tightest)
	return p.out
}

// foldsConstants reports whether a definition may be printed with the value of a constant in place of its name.
func foldsConstants(program *inter.Program, definition *inter.Definition) (folds bool) {
	mayFold := func(values ...*inter.Node) {
		for _, value := range values {
			if value != nil && !value.IsLeaf() && !value.IsStatement() {
				value.Walk(func(node *inter.Node) {
					_, isNumber := program.Evaluate(node)
					folds = folds || node.Op == inter.OpName && isNumber
				})
			}
		}
	}
	mayFold(definition.Entries...)
	definition.Walk(func(node *inter.Node) {
		if node.Op == inter.OpCase || node.Op == inter.OpAssembly {
			mayFold(node.Operands...)
		}
	})
	return folds || definition.Size != nil && definition.Size.Op != inter.OpNumber
}

// unpackWhatDiffers leaves packed only the definitions whose stored text is right for this program.
func (p *printer) unpackWhatDiffers() {
	stored := p.options.Precompiled
	if stored == "" {
		return
	}
	spellings := stored.List(partSpellings)
	p.texts, p.extents = stored.At(partTexts), stored.List(partExtents)
	differs := make([]bool, p.extents.Len())
	for name, node := range p.program.PackedNamesInUse() {
		record := spellings.Record(name)
		if record == "" || record.Text() == string(p.spelling(node)) {
			continue
		}
		for range record.Int() {
			differs[record.Int()] = true
		}
	}
	for _, definition := range p.program.Definitions {
		if number, packed := definition.Packed(); packed && (differs[number] || p.extents.At(number) == "") {
			p.program.Unpack(definition)
		}
	}
	p.out = p.out[:0]
}
