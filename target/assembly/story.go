package assembly

import (
	"slices"

	"nib/flat"
	"nib/inter"
)

// A Target describes a virtual machine.
type Target struct {
	// NewMachine makes what chooses the instructions for one assembler.
	NewMachine func(*Assembler) Machine
	// Veneer is the machine's own part of the routines that compiled code calls unasked.
	Veneer string

	Locals        int  // the most that a routine can have
	Arguments     int  // the most that Machine.Call takes
	AttributeBits int  // those of an object that come before its first attribute
	GlobalSize    int  // the difference between one global's operand and the next
	Relocatable   bool // the library's routines are to be the same bytes whatever the story's numbering

	NumbersObjects          bool // an object is a number, and not an address
	FirstIndividualProperty int

	// Character gives the machine's code for a character.
	Character func(rune) int32
	// Spell appends the part of a dictionary word that counts, in a form that sorts, and reports whether that is all of it.
	Spell func(spelling []byte, word string) ([]byte, bool)
}

// Options are the choices for making a story file.
type Options struct {
	// Precompiled is what Precompile gave for the program's pack, if anything.
	Precompiled flat.List
	// Map, if set, is filled in.
	Map *inter.CodeMap
}

// A Story is a linked program on its way to being a story file. While assemblers are at work, they only read it.
type Story struct {
	Target
	Options
	Program  *inter.Program
	WordSize int

	Objects    Objects
	Verbs      []*Verb
	Actions    []*inter.Definition
	Directives []*inter.Definition // those for the machine to obey
	helpers    helpers

	// Code and Data have the routines and the arrays, and Texts the printable strings, each once.
	Code, Data []*Segment
	Texts      []StoredText

	// A Name indexes these. The program's definitions come first, then the veneer's, then what is built in.
	definitions []*inter.Definition
	meanings    []meaning
	firstVeneer int
	used        []bool // from firstVeneer on
	assembled   []bool // likewise
	byName      map[string]Name
	builtIns    []string

	globals             []*inter.Definition
	fakeActions         int
	grammar             []*inter.Verb
	aliases             []alias
	pieces, assumptions flat.List
	bound               []Symbol // what bind gave for each assumption, if it has been asked
	symbols             Symbol   // the last so far
	textSymbols         map[string]Symbol
	dictionary          dictionary
	values              []int32 // of each symbol, once laying out has begun
	placed              []*Segment

	// serial assembles whatever is done on the caller's goroutine.
	serial *Assembler
}

// A StoredText is a string for the machine to store, and to mark with its symbol.
type StoredText struct {
	Text   string
	Symbol Symbol
}

// New numbers the parts of a program. The definitions are the program's, or stand in their places, and may have others
// after them. The machine goes on to give its own built-in names their meanings, and to call Assemble.
func New(program *inter.Program, definitions []*inter.Definition, target Target, options Options) *Story {
	program.NotePositions()
	s := &Story{Target: target, Options: options, Program: program, WordSize: program.WordSize(),
		firstVeneer: len(definitions), byName: make(map[string]Name, 256),
		textSymbols: make(map[string]Symbol, len(definitions)/2)}
	s.definitions = slices.Concat(definitions, readVeneer(program, target.Veneer))
	s.meanings = make([]meaning, len(s.definitions), len(s.definitions)+mostBuiltIns)
	s.symbols = Symbol(cap(s.meanings))
	s.used, s.assembled = make([]bool, cap(s.meanings)-s.firstVeneer), make([]bool, len(s.definitions)-s.firstVeneer)
	for index := len(program.Definitions); index < len(s.definitions); index++ {
		s.byName[string(folded(nil, s.definitions[index].Name))] = Name(index)
	}
	s.dictionary.entries = make(map[string]*Entry, 512)
	s.serial = &Assembler{Story: s, used: s.used, exact: true}
	s.defineBuiltIns()
	s.declare()
	return s
}

// NewSymbol makes a symbol for something that has no name. Only one goroutine at a time may use it.
func (s *Story) NewSymbol() Symbol {
	s.symbols++
	return s.symbols
}

// runLength is how many definitions make a segment. It must not depend on the number of cores.
const runLength = 128

// A run is some routines, or some arrays, that are assembled together.
type run struct {
	from, to int
	segment  *Segment
}

func isAssembled(definition *inter.Definition) bool {
	return definition.Sort == inter.SortRoutine || definition.Sort == inter.SortArray
}

func (s *Story) cutIntoRuns() (runs []run) {
	for index, definition := range s.definitions[:s.firstVeneer] {
		switch last := len(runs) - 1; {
		case !isAssembled(definition):
		case last >= 0 && runs[last].to == index && index-runs[last].from < runLength &&
			s.definitions[index-1].Sort == definition.Sort:
			runs[last].to++
		default:
			runs = append(runs, run{from: index, to: index + 1})
		}
	}
	return runs
}

// Assemble fills Code and Data, on every core. The machine's tables are made meanwhile, and it gives those back.
func (s *Story) Assemble(writeTables func(*Assembler) []*Segment) (tables []*Segment) {
	s.prepare()
	s.unpackWhatDiffers()
	runs := s.cutIntoRuns()
	assemblers := make([]*Assembler, Workers(len(runs)+1))
	InParallel(len(runs)+1, func(worker, job int) {
		if assemblers[worker] == nil {
			assemblers[worker] = s.newAssembler()
		}
		if job == 0 {
			tables = writeTables(assemblers[worker])
		} else {
			assemblers[worker].run(&runs[job-1])
		}
	})
	assemblers = slices.DeleteFunc(assemblers, func(a *Assembler) bool { return a == nil })
	for _, a := range assemblers {
		for index, used := range a.used {
			s.used[index] = s.used[index] || used
		}
	}
	s.serial = assemblers[0]
	s.serial.used = s.used
	for _, segment := range tables {
		s.gather(segment)
	}
	for index := range runs {
		s.keep(runs[index].segment, s.definitions[runs[index].from].Sort)
	}
	s.assembleVeneer()
	return tables
}

// prepare works out what had to wait for the machine's built-in names.
func (s *Story) prepare() {
	s.findHelpers()
	for index := range s.definitions {
		s.settle(Name(index))
	}
	s.gatherVerbs()
	s.gather(&s.serial.Segment)
}

func (s *Story) newAssembler() *Assembler {
	a := &Assembler{Story: s, used: make([]bool, len(s.used)), exact: true}
	a.Cut()
	a.machine = s.NewMachine(a)
	a.chooser, _ = a.machine.(Chooser)
	return a
}

func (a *Assembler) run(r *run) {
	for index := r.from; index < r.to; index++ {
		a.definition(Name(index))
	}
	r.segment = a.Cut()
}

func (a *Assembler) definition(name Name) {
	definition := a.definitions[name]
	if number, packed := definition.Packed(); packed {
		a.usePiece(name, number)
	} else if definition.Sort == inter.SortArray {
		a.array(name, definition)
	} else {
		a.routine(name, definition)
	}
}

func (s *Story) keep(segment *Segment, sort inter.Sort) {
	if s.gather(segment); sort == inter.SortRoutine {
		s.Code = append(s.Code, segment)
	} else {
		s.Data = append(s.Data, segment)
	}
}

// Write gives a segment that is made after Assemble, on the caller's goroutine.
func (s *Story) Write(write func(*Assembler)) *Segment {
	write(s.serial)
	segment := s.serial.Cut()
	s.gather(segment)
	return segment
}

// gather takes a finished segment's literals and faults into the story.
func (s *Story) gather(segment *Segment) {
	for _, fault := range segment.faults {
		s.Program.Report(fault.Fault, fault.Source, fault.Offset, "%s", fault.Message)
	}
	segment.gathered = make([]Symbol, len(segment.literals))
	for index, literal := range segment.literals {
		if literal.sort != listLiteral {
			segment.gathered[index] = s.intern(literal)
			continue
		}
		a := &Assembler{Story: s}
		segment.gathered[index] = s.NewSymbol()
		a.Mark(segment.gathered[index])
		for _, entry := range segment.lists[0] {
			entry.Symbol = segment.resolve(entry.Symbol)
			a.Word(entry)
		}
		s.Data, segment.lists = append(s.Data, &a.Segment), segment.lists[1:]
	}
}

func (s *Segment) resolve(symbol Symbol) Symbol {
	if symbol < 0 {
		return s.gathered[^symbol]
	}
	return symbol
}

func (s *Story) intern(literal literal) Symbol {
	if literal.sort == wordLiteral {
		return s.addWord(literal.text, literal.flags).Symbol
	}
	symbol := s.textSymbols[literal.text]
	if symbol == 0 {
		symbol = s.NewSymbol()
		s.textSymbols[literal.text] = symbol
		s.Texts = append(s.Texts, StoredText{literal.text, symbol})
	}
	return symbol
}
