package assembly

import "nib/inter"

// A Mode says where an operand is.
type Mode uint8

// The modes.
const (
	Constant Mode = iota // Value, plus that of Symbol if there is one; as a destination, nowhere
	Local                // Value is its index
	Global               // Value, plus that of Symbol, is its offset among the globals
	Stack
	function // one that is built into Inform 6, which can only be called
)

// A Symbol stands for a value that is patched in when the file is laid out. Zero is none, and a negative symbol is the
// complement of an index in its segment's literals.
type Symbol int32

// An Operand is a value that an instruction can use as it stands. The zero Operand is both 0 and nowhere.
type Operand struct {
	Mode   Mode
	Short  bool // with its symbol, it will fit in two bytes
	Value  int32
	Symbol Symbol
}

// Number makes the operand for a number.
func Number(value int) Operand { return Operand{Value: int32(value)} }

// AddressOf makes the operand for a symbol.
func AddressOf(symbol Symbol) Operand { return Operand{Symbol: symbol} }

// OnStack makes the operand that pushes or pulls.
func OnStack() Operand { return Operand{Mode: Stack} }

// Nowhere is the destination of a value that is not wanted.
func Nowhere() Operand { return Operand{} }

// IsNumber reports whether the operand's value is known already.
func (o Operand) IsNumber() bool { return o.Mode == Constant && o.Symbol == 0 }

// IsZero reports whether the operand is 0, or nowhere.
func (o Operand) IsZero() bool { return o == Operand{} }

// isHalfShort reports whether two such numbers can be added in two bytes.
func isHalfShort(value int32) bool { return value > -1<<14 && value < 1<<14 }

// wrap keeps as much of a number as fits in a word.
func (s *Story) wrap(value int32) int32 {
	if s.WordSize == 2 {
		return int32(int16(value))
	}
	return value
}

// fold works out an operation on constants. For one with a single operand, that is on the right and 0 is on the left.
func (s *Story) fold(op inter.Op, left, right Operand) (Operand, bool) {
	if left.Mode != Constant || right.Mode != Constant {
		return Operand{}, false
	}
	switch op {
	case inter.OpUnaryMinus:
		op = inter.OpMinus
	case inter.OpBitwiseNot:
		op, left = inter.OpMinus, Number(-1)
	case inter.OpNot:
		op = inter.OpEqual
	}
	value, known := inter.Apply(op, left.Value, right.Value)
	switch {
	case left.Symbol == 0 && right.Symbol == 0:
		return Operand{Value: s.wrap(value)}, known
	case left.Symbol == 0 && op == inter.OpPlus:
		left = right
	case right.Symbol != 0 || op != inter.OpPlus && op != inter.OpMinus:
		return Operand{}, false
	}
	return Operand{Short: left.Short && isHalfShort(value), Value: value, Symbol: left.Symbol}, true
}
