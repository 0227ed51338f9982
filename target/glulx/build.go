package glulx

import (
	_ "embed"
	"encoding/binary"

	"nib/inter"
	"nib/inter/i6"
)

//go:embed veneer.i6
var veneerText string

const (
	headerSize = 60 // with the block that names the compiler and the release
	pageSize   = 256
)

// A segment is a run of the story file whose place is not known until the end.
type segment struct {
	bytes   []byte
	patches []patch
	start   int32
}

// A symbol is an address within a segment.
type symbol struct {
	segment *segment
	offset  int32
}

// A patch adds a symbol's address to a word.
type patch struct {
	at     int32
	target *symbol
}

func (s *segment) here() int32 { return int32(len(s.bytes)) }

func (s *segment) mark(target *symbol) {
	target.segment = s
	target.offset = s.here()
}

func (s *segment) byte(value byte)   { s.bytes = append(s.bytes, value) }
func (s *segment) short(value int)   { s.bytes = binary.BigEndian.AppendUint16(s.bytes, uint16(value)) }
func (s *segment) word(value int32)  { s.bytes = binary.BigEndian.AppendUint32(s.bytes, uint32(value)) }
func (s *segment) zeros(length int)  { s.bytes = append(s.bytes, make([]byte, length)...) }
func (s *segment) align(modulus int) { s.zeros((modulus - len(s.bytes)%modulus) % modulus) }

// constant adds a word that holds a number or an address.
func (s *segment) constant(value operand) {
	if value.symbol != nil {
		s.patches = append(s.patches, patch{s.here(), value.symbol})
	}
	s.word(value.value)
}

type builder struct {
	program *inter.Program
	veneer  *i6.Program

	code, strings, variables, data segment

	meanings   map[*inter.Definition]operand
	byName     map[string]operand
	resolving  int
	uncompiled []*inter.Definition // routines that have a symbol and no code yet
	system     map[string]*symbol  // the tables that system constants name
	globals    []*inter.Definition

	texts      texts
	dictionary dictionary
	objects    objects
	actions    []*inter.Definition
}

// Build gives the story file for a linked program. Faults go to the program's Errors.
func Build(program *inter.Program) []byte {
	b := &builder{
		program:  program,
		veneer:   i6.NewProgram(inter.Glulx, program.Debug),
		meanings: make(map[*inter.Definition]operand, len(program.Definitions)+64),
		byName:   make(map[string]operand, len(program.Definitions)+64),
		system:   map[string]*symbol{},
	}
	b.code.bytes = make([]byte, 0, 64*len(program.Definitions))
	b.code.zeros(max(headerSize, program.LowestRoutine))
	b.texts.symbols = map[string]*symbol{}
	b.dictionary.prepare(program)
	b.veneer.Settings = program.Settings
	if program.Reached("action") {
		b.veneer.Defer("action", nil)
	}
	b.veneer.Load(i6.Skim(&inter.Source{Name: "veneer.i6", Text: veneerText, Library: true}))

	b.declare()
	start := b.resolve("Main", nil)
	b.writeObjects()
	for _, definition := range program.Definitions {
		if definition.Sort == inter.SortArray {
			b.writeArray(definition)
		}
	}
	b.writeGrammar()
	b.compileRoutines()
	b.writeGlobals()
	b.writeNames()
	b.writeDictionary()
	decoding := b.writeTexts()
	program.Errors = append(program.Errors, b.veneer.Errors...)
	if len(program.Errors) > 0 {
		return nil
	}
	return b.assemble(start.symbol, decoding)
}

func (b *builder) report(fault inter.Fault, at *inter.Node, format string, arguments ...any) {
	if at == nil || at.Source == nil {
		b.program.Report(fault, nil, 0, format, arguments...)
	} else {
		b.program.Report(fault, at.Source, at.Value, format, arguments...)
	}
}

func (s *symbol) address() int32 { return s.segment.start + s.offset }

// assemble lays the segments end to end, patches them, and fills in the header.
func (b *builder) assemble(start, decoding *symbol) []byte {
	b.strings.start = b.code.here()
	b.strings.zeros((pageSize - (len(b.code.bytes)+len(b.strings.bytes))%pageSize) % pageSize)
	b.variables.start = b.strings.start + b.strings.here()
	b.data.start = b.variables.start + b.variables.here()
	b.data.zeros((pageSize - (len(b.variables.bytes)+len(b.data.bytes))%pageSize) % pageSize)
	size := b.data.start + b.data.here()

	file := make([]byte, 0, size)
	for _, part := range []*segment{&b.code, &b.strings, &b.variables, &b.data} {
		for _, patch := range part.patches {
			word := part.bytes[patch.at:]
			binary.BigEndian.PutUint32(word, binary.BigEndian.Uint32(word)+uint32(patch.target.address()))
		}
		file = append(file, part.bytes...)
	}

	const version = 0x00030102
	header := segment{bytes: file[:0]}
	header.bytes = append(header.bytes, "Glul"...)
	for _, field := range []int32{version, b.variables.start, size, size + wholePages(b.program.Setting("MEMORY_MAP_EXTENSION", 0)),
		wholePages(b.program.StackSize()), start.address(), decoding.address(), 0} {
		header.word(field)
	}
	header.bytes = append(header.bytes, "Info\x00\x01\x00\x006.410.38"...)
	header.short(b.program.Release)
	header.bytes = append(header.bytes, (b.program.Serial + "000000")[:6]...)

	var checksum uint32
	for at := 0; at < len(file); at += 4 {
		checksum += binary.BigEndian.Uint32(file[at:])
	}
	const checksumAt = 32
	binary.BigEndian.PutUint32(file[checksumAt:], checksum)
	return file
}

func wholePages(bytes int) int32 { return int32((bytes + pageSize - 1) / pageSize * pageSize) }
