package inform6

import (
	"nib/flat"
	"nib/inter"
)

// The parts of this back end's share of a precompiled library.
const (
	// partSpellings has how each of the pack's names was printed.
	partSpellings = iota
	// partTexts has each of the pack's definitions, or "" for one that is always printed afresh.
	partTexts
)

// Precompile prints the definitions of a pack that was made from a linked program, for Options.Precompiled.
func Precompile(program *inter.Program, packer *inter.Packer) flat.List {
	p := newPrinter(program, Options{})
	spellings := make([]string, len(packer.Names.Items))
	for number, name := range packer.Names.Items {
		if name != "" {
			spellings[number] = string(p.spelling(program.Name(name)))
		}
	}
	texts := make([]string, len(packer.Definitions))
	for number, definition := range packer.Definitions {
		if (definition.Sort == inter.SortRoutine || definition.Sort == inter.SortArray) && !foldsConstants(program, definition) {
			p.out = p.out[:0]
			p.definition(definition)
			texts[number] = string(p.out)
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
	agreed := make([]bool, spellings.Len())
	holds := func(definition *inter.Definition) bool {
		for name := range p.program.PackedUses(definition) {
			if agreed[name] = agreed[name] || string(p.spelling(p.program.PackedName(name))) == spellings.At(name); !agreed[name] {
				return false
			}
		}
		return true
	}
	for _, definition := range p.program.Definitions {
		if number, packed := definition.Packed(); packed && (p.texts.At(number) == "" || !holds(definition)) {
			p.program.Unpack(definition)
		}
	}
	p.out = p.out[:0]
}
