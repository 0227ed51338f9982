package glulx

import "math"

// Single precision is computed in double precision and rounded once, which loses nothing for arithmetic.
func floatInstruction(code opcode, operands *[8]uint32) {
	widen := func(i int) float64 { return float64(math.Float32frombits(operands[i])) }
	narrow := func(value float64) uint32 { return math.Float32bits(float32(value)) }
	x, y := widen(0), widen(1)
	switch {
	case code == opNumtof:
		operands[0] = narrow(float64(int32(operands[0])))
	case code == opFtonumz:
		operands[0] = saturate(math.Trunc(x))
	case code == opFtonumn:
		operands[0] = saturate(math.Round(x))
	case code == opFmod:
		remainder, quotient := divide(x, y)
		operands[0] = narrow(remainder)
		operands[1] = narrow(quotient)
	case code >= opJfeq:
		operands[0] = truth(compare(code, x, y, float64(float32(x-y)), widen(2)))
	default:
		operands[0] = narrow(calculate(code, x, y))
	}
}

// A double is read high word first, and written low word first.
func doubleInstruction(code opcode, operands *[8]uint32) {
	join := func(i int) float64 { return math.Float64frombits(uint64(operands[i])<<32 | uint64(operands[i+1])) }
	split := func(value float64) {
		operands[0] = uint32(math.Float64bits(value))
		operands[1] = uint32(math.Float64bits(value) >> 32)
	}
	x, y := join(0), join(2)
	switch {
	case code == opNumtod:
		split(float64(int32(operands[0])))
	case code == opFtod:
		split(float64(math.Float32frombits(operands[0])))
	case code == opDtonumz:
		operands[0] = saturate(math.Trunc(x))
	case code == opDtonumn:
		operands[0] = saturate(math.Round(x))
	case code == opDtof:
		operands[0] = math.Float32bits(float32(x))
	case code == opDmodr:
		remainder, _ := divide(x, y)
		split(remainder)
	case code == opDmodq:
		_, quotient := divide(x, y)
		split(quotient)
	case code >= opJdeq:
		operands[0] = truth(compare(code-opJdeq+opJfeq, x, y, x-y, join(4)))
	default:
		split(calculate(code-opDceil+opCeil, x, y))
	}
}

func saturate(whole float64) uint32 {
	switch {
	case whole >= math.MinInt32 && whole <= math.MaxInt32:
		return uint32(int32(whole))
	case math.Signbit(whole):
		return 1 << 31
	}
	return math.MaxInt32
}

func divide(x, y float64) (remainder, quotient float64) {
	remainder = math.Mod(x, y)
	return remainder, math.Copysign((x-remainder)/y, math.Copysign(1, x)*math.Copysign(1, y))
}

func calculate(code opcode, x, y float64) float64 {
	switch code {
	case opCeil:
		return math.Ceil(x)
	case opFloor:
		return math.Floor(x)
	case opFadd:
		return x + y
	case opFsub:
		return x - y
	case opFmul:
		return x * y
	case opFdiv:
		return x / y
	case opSqrt:
		return math.Sqrt(x)
	case opExp:
		return math.Exp(x)
	case opLog:
		return logarithm(x)
	case opPow:
		return math.Pow(x, y)
	case opSin:
		return math.Sin(x)
	case opCos:
		return math.Cos(x)
	case opTan:
		return math.Tan(x)
	case opAsin:
		return math.Asin(x)
	case opAcos:
		return math.Acos(x)
	case opAtan:
		return math.Atan(x)
	}
	return math.Atan2(x, y)
}

// logarithm is right for subnormal numbers too, which math.Log gets wrong on amd64.
func logarithm(x float64) float64 {
	const smallestNormal, scale = 0x1p-1022, 54
	if x > 0 && x < smallestNormal {
		return math.Log(math.Ldexp(x, scale)) - scale*math.Ln2
	}
	return math.Log(x)
}

func compare(code opcode, x, y, difference, tolerance float64) bool {
	switch code {
	case opJflt:
		return x < y
	case opJfle:
		return x <= y
	case opJfgt:
		return x > y
	case opJfge:
		return x >= y
	case opJisnan:
		return math.IsNaN(x)
	case opJisinf:
		return math.IsInf(x, 0)
	}
	equal := math.Abs(difference) <= math.Abs(tolerance)
	if math.IsInf(x, 0) && math.IsInf(y, 0) {
		equal = x == y && !math.IsNaN(tolerance)
	}
	return equal == (code == opJfeq)
}
