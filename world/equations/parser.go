package equations

import (
	"strings"
	"unicode"

	"nib/kinds"
	"nib/model"
)

// mostTokens bounds the size of an equation.
const mostTokens = 100

type form uint8

const (
	leaf        form = iota // a symbol or a constant
	operation               // right is nil if it is unary
	application             // a function of left
	equality
)

// A node is part of a formula.
type node struct {
	form        form
	operation   kinds.Operation
	left, right *node
	symbol      *symbol
	constant    *model.Literal
	function    string
}

func combine(operator kinds.Operation, left, right *node) *node {
	return &node{form: operation, operation: operator, left: left, right: right}
}

// A token is a punctuation mark, a function's name, or else a leaf.
type token struct {
	mark     rune
	function string
	leaf     *node
}

// tokenise needs the symbols, since "ma" may be one symbol or the product of two.
func (e *equation) tokenise() []token {
	var tokens []token
	rest := strings.ToLower(e.text.String(e.formula))
	for rest = strings.TrimSpace(rest); rest != "" && !e.failed; rest = strings.TrimSpace(rest) {
		var next token
		switch first := []rune(rest)[0]; {
		case strings.ContainsRune("=+-*/^()", first):
			next.mark = first
			rest = rest[1:]
		case first >= '0' && first <= '9':
			next.leaf, rest = e.cutNumber(rest)
		case unicode.IsLetter(first):
			next, rest = e.cutName(rest)
		default:
			e.fail("PM_EquationOperatorUnrecognised", "'%c' is not an operator. An equation can use + - * / ^ and brackets.", first)
		}
		tokens = append(tokens, next)
	}
	if len(tokens) > mostTokens {
		e.fail("PM_EquationTooComplex", "This equation is too long. Work it out in several steps.")
	}
	return tokens
}

type parser struct {
	*equation
	tokens []token
}

func (p *parser) accept(mark rune) bool {
	if len(p.tokens) == 0 || p.tokens[0].mark != mark {
		return false
	}
	p.tokens = p.tokens[1:]
	return true
}

func (p *parser) mispunctuated() *node {
	p.fail("PM_EquationMispunctuated", "The operators and brackets in '%v' do not fit together.", p.formula)
	p.tokens = nil
	return &node{}
}

// equality: sum ("=" sum)*
func (p *parser) equality() *node {
	left := p.sum()
	for p.accept('=') {
		left = &node{form: equality, left: left, right: p.sum()}
	}
	return left
}

// sum: product (("+" | "-") product)*
func (p *parser) sum() *node {
	left := p.product()
	for {
		switch {
		case p.accept('+'):
			left = combine(kinds.Plus, left, p.product())
		case p.accept('-'):
			left = combine(kinds.Minus, left, p.product())
		default:
			return left
		}
	}
}

// product: juxtaposition (("*" | "/") juxtaposition)*
func (p *parser) product() *node {
	left := p.juxtaposition()
	for {
		switch {
		case p.accept('*'):
			left = combine(kinds.Times, left, p.juxtaposition())
		case p.accept('/'):
			left = combine(kinds.Divide, left, p.juxtaposition())
		default:
			return left
		}
	}
}

// juxtaposition: power power*
func (p *parser) juxtaposition() *node {
	left := p.power()
	for len(p.tokens) > 0 && (p.tokens[0].mark == 0 || p.tokens[0].mark == '(') {
		left = combine(kinds.Times, left, p.power())
	}
	return left
}

// power: "-" power | function product | ("(" equality ")" | leaf) ("^" power)?
func (p *parser) power() *node {
	var base *node
	switch {
	case p.accept('-'):
		return combine(kinds.Negate, p.power(), nil)
	case p.accept('('):
		if base = p.equality(); !p.accept(')') {
			return p.mispunctuated()
		}
	case len(p.tokens) == 0 || p.tokens[0].mark != 0:
		return p.mispunctuated()
	default:
		next := p.tokens[0]
		p.tokens = p.tokens[1:]
		if next.leaf == nil {
			return &node{form: application, function: next.function, left: p.product()}
		}
		base = next.leaf
	}
	if p.accept('^') {
		return combine(kinds.Power, base, p.power())
	}
	return base
}

// count says how many nodes of a formula pass a test.
func (n *node) count(test func(*node) bool) int {
	if n == nil {
		return 0
	}
	total := n.left.count(test) + n.right.count(test)
	if test(n) {
		total++
	}
	return total
}

func (e *equation) parse() *node {
	reading := parser{e, e.tokenise()}
	if e.failed {
		return nil
	}
	root := reading.equality()
	if len(reading.tokens) > 0 {
		reading.mispunctuated()
	}
	switch signs := root.count(func(n *node) bool { return n.form == equality }); {
	case signs == 0:
		e.fail("PM_EquationDoesntEquate", "'%v' is not an equation, since it has no equals sign.", e.formula)
	case root.form != equality:
		e.fail("PM_EquationEquatesBadly", "The equals sign in '%v' is inside brackets.", e.formula)
	case signs > 1:
		e.fail("PM_EquationEquatesMultiply", "'%v' has more than one equals sign.", e.formula)
	}
	return root
}
