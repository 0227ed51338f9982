package equations

import (
	"testing"

	"nib/kinds"
)

func show(n *node) string {
	switch {
	case n == nil:
		return ""
	case n.form == leaf:
		return n.function
	case n.form == application:
		return "f[" + show(n.left) + "]"
	case n.form == equality:
		return show(n.left) + " = " + show(n.right)
	}
	marks := map[kinds.Operation]string{kinds.Plus: "+", kinds.Minus: "-", kinds.Times: "*", kinds.Divide: "/", kinds.Power: "^", kinds.Negate: "~"}
	return "(" + show(n.left) + marks[n.operation] + show(n.right) + ")"
}

func TestPrecedence(t *testing.T) {
	for formula, want := range map[string]string{
		"a=bc/de":    "a = ((b*c)/(d*e))",
		"a-b-c":      "((a-b)-c)",
		"ab^c^d/e":   "((a*(b^(c^d)))/e)",
		"-a^b":       "((a^b)~)",
		"af(b+c)/d":  "(a*f[((b+c)/d)])",
		"ffa+b=c^-d": "(f[f[a]]+b) = (c^(d~))",
		"a++b":       "",
		"(a":         "",
		"":           "",
	} {
		var tokens []token
		for _, character := range formula {
			switch {
			case character == 'f':
				tokens = append(tokens, token{function: "f"})
			case character >= 'a':
				tokens = append(tokens, token{leaf: &node{function: string(character)}})
			default:
				tokens = append(tokens, token{mark: character})
			}
		}
		if got := show(parseTokens(tokens)); got != want {
			t.Errorf("%s: got %s, want %s", formula, got, want)
		}
	}
}
