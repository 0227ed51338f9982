package glulx

import (
	_ "embed"
	"encoding/binary"
	"math"

	"nib/flat"
	"nib/inter"
	"nib/target/assembly"
)

//go:embed veneer.i6
var veneer string

const (
	headerSize = 60 // with the block that names the compiler and the release
	pageSize   = 256
)

type (
	operand = assembly.Operand
	label   = assembly.Label
)

type builder struct {
	*assembly.Story
	shape      objectShape
	dictionary dictionaryShape

	// The built-in names that the instructions and the tables need.
	fields                                            [fieldCount]assembly.Name
	globals, classes, defaults, grammar, actions      assembly.Name
	dictionaryTable, identifiers, printingVariableSet assembly.Name
}

func newBuilder(program *inter.Program, options assembly.Options) *builder {
	b := &builder{shape: shapeOfObjects(program), dictionary: shapeOfDictionary(program)}
	b.Story = assembly.New(program, program.Definitions, assembly.Target{
		NewMachine:              func(a *assembly.Assembler) assembly.Machine { return &machine{Assembler: a, fields: b.fields} },
		Veneer:                  veneer,
		Locals:                  math.MaxInt,
		Arguments:               3,
		AttributeBits:           8, // the type byte
		GlobalSize:              4,
		Relocatable:             true,
		FirstIndividualProperty: 256,
		Character:               func(character rune) int32 { return character },
		Spell:                   b.dictionary.spell,
	}, options)
	b.DefineFunction("glk", assembly.Glk)
	b.DefineNumber("#lowest_object_number", 0)
	b.globals, b.printingVariableSet = b.DefineAddress("#globals_array"), b.DefineAddress("#dynam_string_table")
	b.grammar, b.actions = b.DefineAddress("#grammar_table"), b.DefineAddress("#actions_table")
	b.defineObjectNames()
	b.defineDictionaryNames()
	return b
}

// Precompile assembles the definitions of a pack that was made from a linked program, for Options.Precompiled.
func Precompile(program *inter.Program, packer *inter.Packer) flat.List {
	program.ListAllReached()
	return newBuilder(program, assembly.Options{}).Precompile(packer)
}

// Build gives the story file for a linked program. Faults go to the program's Errors.
func Build(program *inter.Program, options assembly.Options) []byte {
	b := newBuilder(program, options)
	var start operand
	tables := b.Assemble(func(a *assembly.Assembler) []*assembly.Segment {
		start = a.Named("Main")
		// The variables come first in writable memory, where operands are shortest.
		a.Mark(b.globals.Symbol())
		a.Globals()
		b.writeObjects(a)
		b.writeGrammar(a)
		return []*assembly.Segment{a.Cut()}
	})
	names, dictionary := b.Write(b.writeNames), b.Write(b.writeDictionary)
	strings := b.compress()
	if len(program.Errors) > 0 {
		return nil
	}

	layout := b.LayOut(max(headerSize, program.LowestRoutine))
	layout.Place(b.Code...)
	decoding := layout.Place(strings...)
	layout.End = assembly.RoundUp(layout.End, pageSize)
	writable := layout.Place(tables...)
	layout.Place(b.Data...)
	layout.Place(names)
	layout.End = assembly.RoundUp(layout.End, 4)
	layout.Place(dictionary)
	file := layout.File(assembly.RoundUp(layout.End, pageSize))
	writeHeader(file, program, writable, layout.Value(start), decoding)
	layout.FillMap(func(routine int) int {
		for routine++; file[routine] != 0; routine += 2 { // the format of the locals
		}
		return routine + 2
	})
	return file
}

func writeHeader(file []byte, program *inter.Program, writable, start, decoding int) {
	const version, checksumAt = 0x00030102, 32
	header := assembly.Segment{Bytes: append(file[:0], "Glul"...)}
	end := len(file) + assembly.RoundUp(program.Setting("MEMORY_MAP_EXTENSION", 0), pageSize)
	for _, field := range []int{version, writable, len(file), end, assembly.RoundUp(program.StackSize(), pageSize), start, decoding, 0} {
		header.Long(int32(field))
	}
	header.Bytes = append(header.Bytes, "Info\x00\x01\x00\x006.410.38"...)
	header.Short(program.Release)
	copy(file[header.Here():], (program.Serial + "000000")[:6])

	var checksum uint32
	for rest := file; len(rest) >= 16; rest = rest[16:] {
		checksum += binary.BigEndian.Uint32(rest) + binary.BigEndian.Uint32(rest[4:]) +
			binary.BigEndian.Uint32(rest[8:]) + binary.BigEndian.Uint32(rest[12:])
	}
	binary.BigEndian.PutUint32(file[checksumAt:], checksum)
}
