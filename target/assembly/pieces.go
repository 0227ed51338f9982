package assembly

import (
	"slices"

	"nib/flat"
	"nib/inter"
)

// The parts of what Precompile gives.
const (
	// partAssumptions has a record for each assumption that any piece makes.
	partAssumptions = iota
	// partPieces has each of the pack's definitions, or "" for one that is always assembled afresh. A piece is the
	// numbers of its assumptions, its bytes, its literals and its patches.
	partPieces
)

// An assumption is what a name meant when a piece was made. For most, that is only whether it is a variable and whether
// it fits in two bytes. A value is assumed for a constant of the run-time, and where the size of something depends on it.
type assumption struct {
	name  Name
	exact bool
}

// shape sums up what is assumed, apart from any value.
func shape(o Operand) int {
	sum := int(o.Mode)<<2 | int(min(o.Symbol, 1))<<1
	if o.Short {
		sum++
	}
	return sum
}

// A recorder numbers the assumptions of pieces as they are made.
type recorder struct {
	numbers map[assumption]int
	records []flat.Writer
	current []int          // those of the piece being made
	symbols map[Symbol]int // one of those, for each name that the piece uses
}

func (a *Assembler) assume(name Name) {
	r, made := a.recorder, assumption{name, a.exact}
	number, known := r.numbers[made]
	if !known {
		var w flat.Writer
		operand := a.operandFor(name, a.exact)
		w.Text(a.spelling(name))
		w.Bool(a.exact)
		w.Int(shape(operand))
		w.Int(int(operand.Value))
		number = len(r.records)
		r.numbers[made], r.records = number, append(r.records, w)
	}
	if !slices.Contains(r.current, number) {
		r.current, r.symbols[name.Symbol()] = append(r.current, number), number
	}
}

// Precompile is in place of Assemble. It assembles the routines and arrays of a pack, for Options.Precompiled. A piece
// gives the same bytes as its definition would, in any story for which its assumptions hold.
func (s *Story) Precompile(packer *inter.Packer) flat.List {
	s.prepare()
	a, r := s.newAssembler(), &recorder{numbers: map[assumption]int{}}
	a.recorder = r
	pieces := make([]flat.Writer, len(packer.Definitions))
	for number, definition := range packer.Definitions {
		position := s.Program.PositionOf(definition.Name)
		if position < 0 || s.definitions[position] != definition || !isAssembled(definition) {
			continue
		}
		r.current, r.symbols = nil, map[Symbol]int{}
		a.definition(Name(position))
		if made := a.Cut(); len(made.lists)+len(made.faults) == 0 {
			pieces[number] = r.piece(made)
		}
	}
	return flat.ListOf([]flat.List{partAssumptions: flat.ListOf(r.records), partPieces: flat.ListOf(pieces)})
}

func (r *recorder) piece(made *Segment) (w flat.Writer) {
	w.Ints(r.current)
	w.Text(string(made.Bytes))
	w.Int(len(made.literals))
	for _, literal := range made.literals {
		w.Text(literal.text)
		w.Int(int(literal.flags)<<2 | int(literal.sort))
	}
	for _, patch := range made.patches {
		// The lowest bits say whether the patch is short, and whether it is a literal's.
		target := r.symbols[patch.symbol] << 2
		if patch.symbol < 0 {
			target = int(^patch.symbol)<<2 | 2
		}
		if patch.short {
			target++
		}
		w.Int(int(patch.at))
		w.Int(target)
	}
	return w
}

// unpackWhatDiffers leaves packed only the definitions whose pieces are right for this story.
func (s *Story) unpackWhatDiffers() {
	if s.Precompiled != "" {
		s.pieces = s.Precompiled.List(partPieces)
		s.bind(s.Precompiled.List(partAssumptions))
	}
	for _, definition := range s.definitions[:s.firstVeneer] {
		if number, packed := definition.Packed(); packed && (s.pieces == "" || !s.holds(s.pieces.Record(number))) {
			s.Program.Unpack(definition)
		}
	}
}

// bind finds the name for each assumption that holds.
func (s *Story) bind(assumptions flat.List) {
	s.bound = make([]Name, assumptions.Len())
	for number := range s.bound {
		record := assumptions.Record(number)
		s.bound[number] = -1
		if name, found := s.Find(record.Text()); found {
			if operand := s.operandFor(name, record.Bool()); shape(operand) == record.Int() && int(operand.Value) == record.Int() {
				s.bound[number] = name
			}
		}
	}
}

// holds reports whether a piece can be used. If so, what it needs of the veneer is noted.
func (s *Story) holds(piece flat.Reader) bool {
	if piece == "" {
		return false
	}
	var buffer [64]int
	assumptions := piece.Ints(buffer[:0])
	if slices.ContainsFunc(assumptions, func(number int) bool { return s.bound[number] < 0 }) {
		return false
	}
	for _, number := range assumptions {
		if index := int(s.bound[number]) - s.firstVeneer; index >= 0 {
			s.used[index] = true
		}
	}
	return true
}

// piece gives the bytes of a piece, and the rest of its record.
func (s *Story) piece(number int) (string, flat.Reader) {
	record := s.pieces.Record(number)
	for range record.Int() {
		record.Int()
	}
	bytes := record.Text()
	return bytes, record
}

func (a *Assembler) usePiece(name Name, number int) {
	bytes, record := a.piece(number)
	start, earlier := a.Here(), len(a.literals)
	a.Mark(name.Symbol())
	a.Bytes = append(a.Bytes, bytes...)
	for range record.Int() {
		text, form := record.Text(), record.Int()
		a.literals = append(a.literals, literal{text, literalSort(form & 3), uint16(form >> 2)})
	}
	for record != "" {
		at, target := record.Int(), record.Int()
		symbol := ^Symbol(earlier + target>>2)
		if target&2 == 0 {
			symbol = a.bound[target>>2].Symbol()
		}
		a.Patch(start+at, symbol, target&1 != 0)
	}
}
