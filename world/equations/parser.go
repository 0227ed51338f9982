package equations

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/antlr4-go/antlr/v4"

	"nib/kinds"
	"nib/model"
	"nib/problems"
	"nib/world/equations/syntax"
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
	// degree is set for a power that takes a whole root.
	degree int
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
	for rest = strings.TrimSpace(rest); rest != "" && !e.failed && len(tokens) <= mostTokens; rest = strings.TrimSpace(rest) {
		var next token
		switch first, _ := utf8.DecodeRuneInString(rest); {
		case strings.ContainsRune("=+-*/^()", first):
			next.mark = first
			rest = rest[1:]
		case first >= '0' && first <= '9':
			next.leaf, rest = e.cutNumber(rest)
		case unicode.IsLetter(first):
			next, rest = e.cutName(rest)
		default:
			e.fail(problems.EquationOperatorUnrecognised, "'%c' is not an operator. An equation can use + - * / ^ and brackets.", first)
		}
		tokens = append(tokens, next)
	}
	if len(tokens) > mostTokens {
		e.fail(problems.EquationTooComplex, "This equation is too long. Work it out in several steps.")
	}
	return tokens
}

// spell gives the one character that stands for a token in Formula.g4.
func (t token) spell() rune {
	switch {
	case t.mark != 0:
		return t.mark
	case t.leaf != nil:
		return 'x'
	}
	return 'f'
}

// A parser turns the tree that ANTLR builds into nodes.
type parser struct {
	antlr.DefaultErrorListener
	tokens []token
	failed bool
}

// SyntaxError is called by ANTLR.
func (p *parser) SyntaxError(antlr.Recognizer, any, int, int, string, antlr.RecognitionException) {
	p.failed = true
}

// parseTokens returns nil if the tokens make no formula.
func parseTokens(tokens []token) *node {
	p := &parser{tokens: tokens}
	var spelling strings.Builder
	for _, each := range tokens {
		spelling.WriteRune(each.spell())
	}
	lexer := syntax.NewFormulaLexer(antlr.NewInputStream(spelling.String()))
	generated := syntax.NewFormulaParser(antlr.NewCommonTokenStream(lexer, antlr.TokenDefaultChannel))
	generated.RemoveErrorListeners()
	generated.AddErrorListener(p)
	generated.GetInterpreter().SetPredictionMode(antlr.PredictionModeSLL)
	if formula := generated.Formula(); !p.failed {
		return p.equality(formula.Equality())
	}
	return nil
}

func (p *parser) equality(tree syntax.IEqualityContext) *node {
	left := p.sum(tree.Sum(0))
	for _, side := range tree.AllSum()[1:] {
		left = &node{form: equality, left: left, right: p.sum(side)}
	}
	return left
}

func (p *parser) sum(tree syntax.ISumContext) *node {
	left := p.product(tree.Product(0))
	for index, operator := range tree.GetOperators() {
		left = combine(operationOf(operator), left, p.product(tree.Product(index+1)))
	}
	return left
}

func (p *parser) product(tree syntax.IProductContext) *node {
	left := p.juxtaposition(tree.Juxtaposition(0))
	for index, operator := range tree.GetOperators() {
		left = combine(operationOf(operator), left, p.juxtaposition(tree.Juxtaposition(index+1)))
	}
	return left
}

func operationOf(operator antlr.Token) kinds.Operation {
	switch operator.GetText() {
	case "+":
		return kinds.Plus
	case "-":
		return kinds.Minus
	case "*":
		return kinds.Times
	}
	return kinds.Divide
}

func (p *parser) juxtaposition(tree syntax.IJuxtapositionContext) *node {
	left := p.signed(tree.Signed())
	for _, factor := range tree.AllPower() {
		left = combine(kinds.Times, left, p.power(factor))
	}
	return left
}

func (p *parser) signed(tree syntax.ISignedContext) *node {
	if negated := tree.Signed(); negated != nil {
		return combine(kinds.Negate, p.signed(negated), nil)
	}
	return p.power(tree.Power())
}

func (p *parser) power(tree syntax.IPowerContext) *node {
	first := p.tokens[tree.GetStart().GetTokenIndex()]
	if tree.FUNCTION() != nil {
		return &node{form: application, function: first.function, left: p.product(tree.Product())}
	}
	base := first.leaf
	if bracketed := tree.Equality(); bracketed != nil {
		base = p.equality(bracketed)
	}
	if exponent := tree.Signed(); exponent != nil {
		return combine(kinds.Power, base, p.signed(exponent))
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
	tokens := e.tokenise()
	if e.failed {
		return nil
	}
	root := parseTokens(tokens)
	switch signs := root.count(func(n *node) bool { return n.form == equality }); {
	case root == nil:
		e.fail(problems.EquationMispunctuated, "The operators and brackets in '%v' do not fit together.", e.formula)
	case signs == 0:
		e.fail(problems.EquationDoesntEquate, "'%v' is not an equation, since it has no equals sign.", e.formula)
	case root.form != equality:
		e.fail(problems.EquationEquatesBadly, "The equals sign in '%v' is inside brackets.", e.formula)
	case signs > 1:
		e.fail(problems.EquationEquatesMultiply, "'%v' has more than one equals sign.", e.formula)
	}
	return root
}
