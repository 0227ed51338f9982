package kinds

import (
	"slices"
	"strconv"
	"strings"
)

// Operation is an arithmetic operation. The numbers up to Total are those of
// the annotation "(arithmetic operation N)".
type Operation uint8

// The arithmetic operations.
const (
	Plus Operation = iota
	Minus
	Times
	Divide
	Remainder
	Nearest
	SquareRoot
	RealSquareRoot
	CubeRoot
	Power
	Negate
	_
	Total
)

// IsUnary reports whether the operation takes one operand.
func (o Operation) IsUnary() bool {
	return o == SquareRoot || o == RealSquareRoot || o == CubeRoot || o == Negate || o == Total
}

type factor struct {
	unit  *Kind
	power int
}

// dimensions is a product of powers of fundamental units, in order of creation.
type dimensions []factor

func (d dimensions) String() string {
	parts := make([]string, len(d))
	for index, factor := range d {
		parts[index] = factor.unit.Name
		if factor.power != 1 {
			parts[index] += "^" + strconv.Itoa(factor.power)
		}
	}
	return strings.Join(parts, " times ")
}

// times returns d multiplied by other raised to the given power.
func (d dimensions) times(other dimensions, power int) dimensions {
	product := slices.Clone(d)
	for _, next := range other {
		at, found := slices.BinarySearchFunc(product, next, func(a, b factor) int { return a.unit.Index - b.unit.Index })
		if !found {
			product = slices.Insert(product, at, factor{unit: next.unit})
		}
		product[at].power += next.power * power
	}
	return slices.DeleteFunc(product, func(f factor) bool { return f.power == 0 })
}

func (d dimensions) root(degree int) (dimensions, bool) {
	root := slices.Clone(d)
	for index := range root {
		if root[index].power%degree != 0 {
			return nil, false
		}
		root[index].power /= degree
	}
	return root, true
}

func (d dimensions) powerOf(unit *Kind) int {
	for _, factor := range d {
		if factor.unit == unit {
			return factor.power
		}
	}
	return 0
}

// Dimensions spells k as a product of fundamental units. It is empty for a plain number.
func (k *Kind) Dimensions() string { return k.dimensions.String() }

// IsDimensionless reports whether k is arithmetic and measures nothing.
func (k *Kind) IsDimensionless() bool { return k.IsArithmetic() && len(k.dimensions) == 0 }

func (t *Table) addDimension(unit *Kind) {
	unit.dimensions = dimensions{{unit, 1}}
	t.units = append(t.units, unit)
}

// Derivation is the outcome of declaring a product of units.
type Derivation uint8

// The outcomes of Derive.
const (
	Derived       Derivation = iota
	Redundant                // it follows from earlier products
	Contradictory            // it conflicts with earlier products, or cannot be solved
)

// Derive records "left times right specifies product", by expressing the
// newest of the fundamental units involved in terms of the others.
func (t *Table) Derive(left, right, product *Kind) Derivation {
	identity := left.dimensions.times(right.dimensions, 1).times(product.dimensions, -1)
	if len(identity) == 0 {
		return Redundant
	}
	var solved *Kind
	for _, kind := range []*Kind{left, right, product} {
		power := identity.powerOf(kind)
		if !kind.derived && kind != t.Time && (power == 1 || power == -1) && (solved == nil || kind.Index > solved.Index) {
			solved = kind
		}
	}
	if solved == nil {
		return Contradictory
	}
	solved.derived = true
	sign := identity.powerOf(solved)
	for _, unit := range t.units {
		unit.dimensions = unit.dimensions.times(identity, -sign*unit.dimensions.powerOf(solved))
	}
	return Derived
}

// Arithmetic returns the kind of "left operation right", or nil if the
// dimensions do not allow it. Right is ignored by a unary operation.
func (t *Table) Arithmetic(operation Operation, left, right *Kind) *Kind {
	if operation.IsUnary() {
		right = left
	}
	if !left.IsArithmetic() || !right.IsArithmetic() {
		return nil
	}
	if operation == RealSquareRoot && left == t.Number {
		return t.Real
	}
	if left.IsDimensionless() && right.IsDimensionless() {
		return t.dimensionlessResult(left, right)
	}
	var result dimensions
	possible := true
	switch operation {
	case Plus, Minus, Nearest:
		result, possible = left.dimensions, slices.Equal(left.dimensions, right.dimensions)
	case Times:
		result = left.dimensions.times(right.dimensions, 1)
	case Divide:
		result = left.dimensions.times(right.dimensions, -1)
	case SquareRoot, RealSquareRoot:
		result, possible = left.dimensions.root(2)
	case CubeRoot:
		result, possible = left.dimensions.root(3)
	case Power:
		possible = false
	default:
		result = left.dimensions
	}
	if !possible {
		return nil
	}
	return t.withDimensions(result, left, right)
}

// Root returns the kind whose power of the given degree is kind, or nil if the dimensions have no such root.
func (t *Table) Root(kind *Kind, degree int) *Kind {
	root, possible := kind.dimensions.root(degree)
	if !possible {
		return nil
	}
	return t.withDimensions(root, kind, kind)
}

func (t *Table) dimensionlessResult(left, right *Kind) *Kind {
	switch {
	case left == right || right == t.Number:
		return left
	case left == t.Number || left == t.Real && right.IsReal():
		return right
	case right == t.Real && left.IsReal():
		return left
	case left == t.Real || right == t.Real:
		return t.Real
	}
	return nil
}

// withDimensions finds the kind that has the given dimensions, preferring the
// operands' own, and makes an intermediate kind if there is none.
func (t *Table) withDimensions(wanted dimensions, left, right *Kind) *Kind {
	floating := left.IsReal() || right.IsReal()
	if len(wanted) == 0 {
		if floating {
			return t.Real
		}
		return t.Number
	}
	for _, unit := range append([]*Kind{left, right}, t.units...) {
		if unit.Form == Base && slices.Equal(unit.dimensions, wanted) {
			return unit
		}
	}
	scale := leastCommonMultiple(left.Scale, right.Scale)
	key := string([]byte{byte(Intermediate)}) + wanted.String() + strconv.FormatBool(floating) + strconv.Itoa(scale)
	if kind, found := t.constructed[key]; found {
		return kind
	}
	kind := &Kind{Form: Intermediate, Parent: t.ArithmeticValue, Scale: scale, traits: arithmeticTrait, dimensions: wanted}
	if floating {
		kind.Parent = t.RealArithmeticValue
		kind.traits |= realTrait
	}
	return t.keep(key, kind)
}

func leastCommonMultiple(a, b int) int {
	divisor, rest := a, b
	for rest != 0 {
		divisor, rest = rest, divisor%rest
	}
	return a / divisor * b
}
