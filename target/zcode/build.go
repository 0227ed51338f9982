package zcode

import (
	_ "embed"
	"encoding/binary"
	"slices"
	"sync/atomic"

	"nib/inter"
	"nib/inter/zop"
	"nib/target/assembly"
	"nib/target/lowering"
)

//go:embed veneer.i6
var veneer string

const (
	version    = 8
	headerSize = 64
	packing    = 8 // routines and strings have addresses that count in this many bytes

	mostReadable = 1<<16 - 2*packing
	largestFile  = packing * (1<<16 - 1)

	mostLocals    = 15
	mostArguments = 7
	firstGlobal   = 16
	globalCount   = 240
)

type (
	operand = assembly.Operand
	label   = assembly.Label
)

type builder struct {
	*assembly.Story
	characters *characterSet
	texts      *texts
	wide       [firstIndividualProperty]bool // the common properties that may hold more than the machine can read
	wishes     atomic.Int32                  // the header's flags for what the story would like the interpreter to have

	// The tables that the header or the code refers to.
	abbreviations, objects, globals, classes, grammar, actions assembly.Name
	dictionary, identifiers, highMemory, code, strings, end    assembly.Name
}

// Build gives the story file for a linked program. Faults go to the program's Errors.
func Build(program *inter.Program, codeMap *inter.CodeMap) []byte {
	program.UnpackAll()
	plan := lowering.NewPlan(program)
	definitions := lowered(program, plan)
	b := &builder{characters: newCharacterSet(program, plan.Characters)}
	b.texts = surveyTexts(program, definitions, b.characters)
	b.Story = assembly.New(program, definitions, assembly.Target{
		NewMachine:              b.newMachine,
		Veneer:                  veneer,
		Locals:                  mostLocals,
		Arguments:               mostArguments,
		GlobalSize:              1,
		NumbersObjects:          true,
		FirstIndividualProperty: firstIndividualProperty,
		Character:               b.characters.code,
		Spell:                   b.characters.spellWord,
	}, assembly.Options{Map: codeMap})
	b.defineNames()
	b.findWideProperties()

	var extras headerExtras
	tables := b.Assemble(func(a *assembly.Assembler) []*assembly.Segment {
		start := b.writeStart(a)
		b.writeAbbreviations(a)
		extras = b.characters.writeTables(a)
		b.writeObjects(a)
		a.Mark(b.globals.Symbol())
		globals := a.Here()
		a.Globals()
		a.Zeros(globals + 2*globalCount - a.Here())
		dynamic := a.Cut()
		b.writeGrammar(a)
		return []*assembly.Segment{dynamic, a.Cut(), start}
	})
	static := []*assembly.Segment{tables[1], b.Write(b.writeDictionary), b.Write(b.writeNames), marker(b.highMemory)}
	strings := b.texts.encodeAll(b.Texts)
	if len(program.Errors) > 0 {
		return nil
	}

	layout := b.LayOut(headerSize)
	layout.Place(tables[0])
	for _, segment := range b.Data {
		layout.End = assembly.RoundUp(layout.End, 2) // A printing variable needs an even address.
		layout.Place(segment)
	}
	layout.Place(static...)
	// The first instruction has to be within reach too.
	if layout.End > mostReadable {
		program.Report(inter.TooLarge, nil, 0, "its objects, tables, variables and words take %d bytes, and there is room for %d",
			layout.End, mostReadable)
		return nil
	}
	layout.Pack(packing)
	layout.End = max(layout.End, packing*program.LowestRoutine)
	first := layout.Place(tables[2])
	layout.Place(b.Code...)
	layout.Place(slices.Concat([]*assembly.Segment{marker(b.strings)}, strings, []*assembly.Segment{marker(b.end)})...)
	if layout.End > largestFile {
		program.Report(inter.TooLarge, nil, 0, "its code and text take %d bytes, and there is room for %d", layout.End, largestFile)
		return nil
	}
	file := layout.File(layout.End)
	b.writeHeader(file, layout, first+1, extras)
	layout.FillMap(func(routine int) int { return routine + 1 })
	return file
}

// lowered gives the program's definitions as they are on this machine, and then those that lowering adds.
func lowered(program *inter.Program, plan *lowering.Plan) []*inter.Definition {
	definitions, added := slices.Clone(program.Definitions), plan.Storage()
	var nodes inter.Builder
	for index, definition := range definitions {
		if parts := plan.Lower(&nodes, definition); parts != nil {
			definitions[index], added = parts[len(parts)-1], append(added, parts[:len(parts)-1]...)
		}
	}
	return append(definitions, added...)
}

func (b *builder) defineNames() {
	b.abbreviations, b.objects = b.DefineAddress("#abbreviations_table"), b.DefineAddress("#cpv__start")
	b.globals, b.classes = b.DefineAddress("#globals_array"), b.DefineAddress("#classes_table")
	b.grammar, b.actions = b.DefineAddress("#grammar_table"), b.DefineAddress("#actions_table")
	b.dictionary, b.identifiers = b.DefineAddress("#dictionary_table"), b.DefineAddress("#identifiers_table")
	b.highMemory, b.code = b.DefineAddress("#readable_memory_offset"), b.DefineAddress("#code_offset")
	b.strings, b.end = b.DefineAddress("#strings_offset"), b.DefineAddress("#strings__end")
	b.DefineNumber("#version_number", version)
	b.DefineNumber("#lowest_object_number", 1)
	b.DefineNumber("#actual_largest_object", len(b.Objects.All))
	b.DefineNumber("#largest_object", len(b.Objects.All)+255)
	b.DefineNumber("#property_count", b.propertyCount())
	b.DefineNumber("num_attr_bytes", attributeBytes)
	b.DefineNumber("dict_entry_bytes", entrySize)
	for index, name := range [...]string{"#dict_par1", "#dict_par2", "#dict_par3"} {
		b.DefineNumber(name, wordBytes+index)
	}
}

// marker gives an empty segment, whose address is a name's.
func marker(name assembly.Name) *assembly.Segment {
	segment := assembly.NewSegment(1)
	segment.Mark(name.Symbol())
	return segment
}

// writeStart writes the code at which the machine starts, which is in no routine and so cannot return.
func (b *builder) writeStart(a *assembly.Assembler) *assembly.Segment {
	m := &machine{Assembler: a}
	a.Mark(b.code.Symbol())
	a.Byte(0)
	a.Reachable = true
	m.Call(a.Named("Main"), nil, assembly.Nowhere())
	m.emit(zop.Quit)
	return a.Cut()
}

// headerExtras has the tables that a story need not have.
type headerExtras struct{ terminators, alphabet, extension operand }

func (b *builder) writeHeader(file []byte, layout *assembly.Layout, start int, extras headerExtras) {
	put := func(at, value int) { binary.BigEndian.PutUint16(file[at:], uint16(value)) }
	address := func(at int, name assembly.Name) { put(at, layout.Value(assembly.AddressOf(name.Symbol()))) }
	file[0] = version
	put(0x02, b.Program.Release)
	address(0x04, b.highMemory)
	put(0x06, start)
	address(0x08, b.dictionary)
	address(0x0A, b.objects)
	address(0x0C, b.globals)
	address(0x0E, b.grammar) // which begins static memory
	put(0x10, int(b.wishes.Load()))
	copy(file[0x12:], (b.Program.Serial + "000000")[:6])
	address(0x18, b.abbreviations)
	put(0x1A, len(file)/packing)
	put(0x2E, layout.Value(extras.terminators))
	put(0x34, layout.Value(extras.alphabet))
	put(0x36, layout.Value(extras.extension))
	copy(file[0x3C:], "6.41")
	checksum := 0
	for _, value := range file[headerSize:] {
		checksum += int(value)
	}
	put(0x1C, checksum)
}
