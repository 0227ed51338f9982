package assembly

import (
	"encoding/binary"
	"math"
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
	packed  map[string]int // the numbers of the pack's names, from 1
	current []int          // those of the piece being made
	symbols map[Symbol]int // one of those, for each name that the piece uses
}

func (a *Assembler) assume(name Name) {
	r, made := a.recorder, assumption{name, a.exact}
	number, known := r.numbers[made]
	if !known {
		var w flat.Writer
		operand := a.operandFor(name, a.exact)
		w.Int(r.packed[a.spelling(name)])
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
	a, r := s.newAssembler(), &recorder{numbers: map[assumption]int{}, packed: map[string]int{}}
	for number, name := range packer.Names.Items {
		r.packed[name] = number + 1
	}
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

// A patch in a piece is its offset and its target, in two bytes each. These flags are in the target's lowest bits, below
// the number of an assumption or a literal.
const (
	patchIsShort = 1 << iota
	patchIsLiteral
	patchTarget
)

// piece gives nothing for what is too large to be a piece.
func (r *recorder) piece(made *Segment) (w flat.Writer) {
	if len(made.Bytes) > math.MaxUint16 || max(len(r.records), len(made.literals)) > math.MaxUint16/patchTarget {
		return nil
	}
	var assumptions []byte
	for _, number := range r.current {
		assumptions = binary.LittleEndian.AppendUint16(assumptions, uint16(number))
	}
	w.Text(string(assumptions))
	w.Text(string(made.Bytes))
	w.Int(len(made.literals))
	for _, literal := range made.literals {
		w.Text(literal.text)
		w.Int(int(literal.flags)<<2 | int(literal.sort))
	}
	for _, patch := range made.patches {
		target := r.symbols[patch.symbol] * patchTarget
		if patch.symbol < 0 {
			target = int(^patch.symbol)*patchTarget | patchIsLiteral
		}
		if patch.short {
			target |= patchIsShort
		}
		w = binary.LittleEndian.AppendUint32(w, uint32(patch.at)|uint32(target)<<16)
	}
	return w
}

func shortAt[T ~string](data T, at int) int { return int(data[at]) | int(data[at+1])<<8 }

// unpackWhatDiffers leaves packed only the definitions whose pieces are right for this story.
func (s *Story) unpackWhatDiffers() {
	if s.Precompiled != "" {
		s.pieces = s.Precompiled.List(partPieces)
		s.assumptions = s.Precompiled.List(partAssumptions)
		s.bound = make([]Symbol, s.assumptions.Len())
	}
	for _, definition := range s.definitions[:s.firstVeneer] {
		if number, packed := definition.Packed(); packed && (s.pieces == "" || !s.holds(s.pieces.Record(number))) {
			s.Program.Unpack(definition)
		}
	}
}

// bind gives the symbol of the name that an assumption is about, or -1 if it does not hold.
func (s *Story) bind(record flat.Reader) Symbol {
	packed, spelling := record.Int(), record.Text()
	name, found := Name(s.Program.PackedPosition(packed-1)), true
	if name < 0 {
		name, found = s.Find(spelling)
	}
	if found {
		if operand := s.operandFor(name, record.Bool()); shape(operand) == record.Int() && int(operand.Value) == record.Int() {
			return name.Symbol()
		}
	}
	return -1
}

// holds reports whether a piece can be used. If so, what it needs of the veneer is noted.
func (s *Story) holds(piece flat.Reader) bool {
	if piece == "" {
		return false
	}
	assumptions, veneer, needsVeneer := piece.Text(), Name(s.firstVeneer).Symbol(), false
	for rest := assumptions; len(rest) >= 2; rest = rest[2:] {
		number := shortAt(rest, 0)
		if s.bound[number] == 0 {
			s.bound[number] = s.bind(s.assumptions.Record(number))
		}
		if s.bound[number] < 0 {
			return false
		}
		needsVeneer = needsVeneer || s.bound[number] >= veneer
	}
	for rest := assumptions; needsVeneer && len(rest) >= 2; rest = rest[2:] {
		if index := s.bound[shortAt(rest, 0)] - veneer; index >= 0 {
			s.used[index] = true
		}
	}
	return true
}

// piece gives the bytes of a piece, and the rest of its record.
func (s *Story) piece(number int) (string, flat.Reader) {
	record := s.pieces.Record(number)
	record.Text()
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
	patches, bound := a.patches, a.bound
	for ; len(record) >= 4; record = record[4:] {
		target := uint(shortAt(record, 2))
		symbol := ^Symbol(earlier + int(target/patchTarget))
		if target&patchIsLiteral == 0 {
			symbol = bound[target/patchTarget]
		}
		patches = append(patches, patch{int32(start + shortAt(record, 0)), symbol, target&patchIsShort != 0})
	}
	a.patches = patches
}
