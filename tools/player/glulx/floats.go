package glulx

import (
	"math"

	"nib/inter/glulxop"
)

// Single precision is computed in double precision and rounded once, which loses nothing for arithmetic.
func floatInstruction(code glulxop.Code, operands *[8]uint32) {
	widen := func(i int) float64 { return float64(math.Float32frombits(operands[i])) }
	narrow := func(value float64) uint32 { return math.Float32bits(float32(value)) }
	x, y := widen(0), widen(1)
	switch {
	case code == glulxop.Numtof:
		operands[0] = narrow(float64(int32(operands[0])))
	case code == glulxop.Ftonumz:
		operands[0] = saturate(math.Trunc(x))
	case code == glulxop.Ftonumn:
		operands[0] = saturate(math.Round(x))
	case code == glulxop.Fmod:
		remainder, quotient := divide(x, y)
		operands[0] = narrow(remainder)
		operands[1] = narrow(quotient)
	case code >= glulxop.Jfeq:
		operands[0] = truth(compare(code, x, y, float64(float32(x-y)), widen(2)))
	default:
		operands[0] = narrow(calculate(code, x, y))
	}
}

// A double is read high word first, and written low word first.
func doubleInstruction(code glulxop.Code, operands *[8]uint32) {
	join := func(i int) float64 { return math.Float64frombits(uint64(operands[i])<<32 | uint64(operands[i+1])) }
	split := func(value float64) {
		operands[0] = uint32(math.Float64bits(value))
		operands[1] = uint32(math.Float64bits(value) >> 32)
	}
	x, y := join(0), join(2)
	switch {
	case code == glulxop.Numtod:
		split(float64(int32(operands[0])))
	case code == glulxop.Ftod:
		split(float64(math.Float32frombits(operands[0])))
	case code == glulxop.Dtonumz:
		operands[0] = saturate(math.Trunc(x))
	case code == glulxop.Dtonumn:
		operands[0] = saturate(math.Round(x))
	case code == glulxop.Dtof:
		operands[0] = math.Float32bits(float32(x))
	case code == glulxop.Dmodr:
		remainder, _ := divide(x, y)
		split(remainder)
	case code == glulxop.Dmodq:
		_, quotient := divide(x, y)
		split(quotient)
	case code >= glulxop.Jdeq:
		operands[0] = truth(compare(code-glulxop.Jdeq+glulxop.Jfeq, x, y, x-y, join(4)))
	default:
		split(calculate(code-glulxop.Dceil+glulxop.Ceil, x, y))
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

func calculate(code glulxop.Code, x, y float64) float64 {
	switch code {
	case glulxop.Ceil:
		return math.Ceil(x)
	case glulxop.Floor:
		return math.Floor(x)
	case glulxop.Fadd:
		return x + y
	case glulxop.Fsub:
		return x - y
	case glulxop.Fmul:
		return x * y
	case glulxop.Fdiv:
		return x / y
	case glulxop.Sqrt:
		return math.Sqrt(x)
	case glulxop.Exp:
		return math.Exp(x)
	case glulxop.Log:
		return logarithm(x)
	case glulxop.Pow:
		return math.Pow(x, y)
	case glulxop.Sin:
		return math.Sin(x)
	case glulxop.Cos:
		return math.Cos(x)
	case glulxop.Tan:
		return math.Tan(x)
	case glulxop.Asin:
		return math.Asin(x)
	case glulxop.Acos:
		return math.Acos(x)
	case glulxop.Atan:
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

func compare(code glulxop.Code, x, y, difference, tolerance float64) bool {
	switch code {
	case glulxop.Jflt:
		return x < y
	case glulxop.Jfle:
		return x <= y
	case glulxop.Jfgt:
		return x > y
	case glulxop.Jfge:
		return x >= y
	case glulxop.Jisnan:
		return math.IsNaN(x)
	case glulxop.Jisinf:
		return math.IsInf(x, 0)
	}
	equal := math.Abs(difference) <= math.Abs(tolerance)
	if math.IsInf(x, 0) && math.IsInf(y, 0) {
		equal = x == y && !math.IsNaN(tolerance)
	}
	return equal == (code == glulxop.Jfeq)
}
