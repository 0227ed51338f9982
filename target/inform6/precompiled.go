package inform6

import (
	"nib/flat"
	"nib/inter"
)

// The parts of this back end's share of a precompiled library.
const (
	// partSpellings has for each of the pack's names how it was printed, and the definitions that it was printed in.
	partSpellings = iota
	// partTexts has each of the pack's definitions, or "" for one that is always printed afresh.
	partTexts
)

// Precompile prints the definitions of a pack that was made from a linked program, for Options.Precompiled.
func Precompile(program *inter.Program, packer *inter.Packer) flat.List {
	p := newPrinter(program, Options{})
	texts := make([]string, len(packer.Definitions))
	users := make([][]int, len(packer.Names.Items))
	for number, definition := range packer.Definitions {
		if definition.Sort != inter.SortRoutine && definition.Sort != inter.SortArray || foldsConstants(program, definition) {
			continue
		}
		p.out = p.out[:0]
		p.definition(definition)
		texts[number] = string(p.out)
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
	return flat.ListOf([]flat.List{partSpellings: flat.ListOf(spellings), partTexts: flat.ListOf(texts)})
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
	p.texts = stored.List(partTexts)
	differs := make([]bool, p.texts.Len())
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
		if number, packed := definition.Packed(); packed && (differs[number] || p.texts.At(number) == "") {
			p.program.Unpack(definition)
		}
	}
	p.out = p.out[:0]
}
