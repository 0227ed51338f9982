package properties

import (
	"fmt"
	"testing"
)

// expression draws arithmetic on the variables X and Y, within the range of both machines.
func expression(p *program, variables map[string]int, depth int) (string, int) {
	if depth == 0 {
		if name := pick(p, "", "X", "Y"); name != "" {
			return name, variables[name]
		}
		value := p.number(-99, 99)
		return fmt.Sprint(value), value
	}
	left, a := expression(p, variables, p.number(0, depth-1))
	right, b := expression(p, variables, p.number(0, depth-1))
	type operation struct {
		wording string
		value   int
	}
	choices := []operation{
		{"(%s + %s)", a + b}, {"(%s plus %s)", a + b}, {"(%s - %s)", a - b}, {"(%s minus %s)", a - b},
		{"(%s * %s)", a * b}, {"(%s times %s)", a * b}, {"(the gap from %s to %s)", b - a},
	}
	if b != 0 {
		choices = append(choices, operation{"(%s / %s)", a / b}, operation{"(the remainder after dividing %s by %s)", a % b})
	}
	chosen := pick(p, choices...)
	if chosen.value != int(int16(chosen.value)) {
		return left, a
	}
	return fmt.Sprintf(chosen.wording, left, right), chosen.value
}

func TestArithmetic(t *testing.T) {
	check(t, func(p *program) {
		p.declare("X is a number that varies.")
		p.declare("To decide which number is the gap from (A - number) to (B - number): decide on B - A.")
		p.do("let Y be 0")
		variables := map[string]int{}
		p.repeat(func() {
			name := pick(p, "X", "Y")
			wording, value := expression(p, variables, 4)
			p.do("now %s is %s", name, wording)
			variables[name] = value
			p.expect("["+name+"]", value)
		}, func() {
			left, a := expression(p, variables, 2)
			right, b := expression(p, variables, 2)
			outcomes := map[string]bool{"is": a == b, "is not": a != b, "<": a < b, "is at least": a >= b, "is greater than": a > b}
			verb := pick(p, "is", "is not", "<", "is at least", "is greater than")
			p.expectTruth(left+" "+verb+" "+right, outcomes[verb])
		})
		p.expect("[X]", variables["X"])
	})
}
