// Package equations turns "let v be given by E" into an assignment.
//
// The formula is parsed into a tree, whose dimensions are checked. The unknown must occur once: each operation
// above it is then undone on the other side, so "mgh = mv^2/2" gives "v = root(mgh * 2 / m)".
//
// This package is internal to nib and is not offered as an API.
package equations

import (
	"maps"
	"slices"
	"strings"

	"nib/english"
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/sentences"
	"nib/typecheck"
)

// A Solver holds the equations of one story.
type Solver struct {
	checker   *typecheck.Checker
	text      *lexer.Text
	kinds     *kinds.Table
	functions map[string]*model.Phrase
	// faulty is the displayed equations whose problems have been reported.
	faulty map[*sentences.Sentence]bool
}

// New returns a solver with no equations.
func New(checker *typecheck.Checker) *Solver {
	return &Solver{checker: checker, text: checker.Story.Text, kinds: checker.Story.Kinds, faulty: map[*sentences.Sentence]bool{}}
}

// An equation is one reading of a formula.
type equation struct {
	*Solver
	scope           *model.Scope
	formula, blame  lexer.Span
	symbols         map[string]*symbol
	root            *node
	inPlace, failed bool
	usesRealNumbers bool
}

// fail reports only an equation's first problem.
func (e *equation) fail(code, format string, arguments ...any) {
	if !e.failed {
		e.text.Report(code, e.blame, format, arguments...)
	}
	e.failed = true
}

// Declare makes a displayed equation known by its number and its name.
func (s *Solver) Declare(sentence *sentences.Sentence) {
	story, written := s.checker.Story, sentence.Equation
	declared := model.Add(&story.Equations, &model.Equation{
		Declaration: model.Declaration{Name: s.text.String(sentence.Span), Words: sentence.Span, Sentence: sentence},
	})
	if !written.Number.Empty() {
		s.checker.Lexicon.DeclareAs(append(s.text.InternAll("equation"), s.text.Words(written.Number)...), declared)
	}
	if _, isNumber := english.ParseCardinal(s.text.FoldedString(written.Name)); isNumber {
		s.text.Report(problems.EquationMisnamed, sentence.Span,
			"'%v' is a number, so it cannot be the name of an equation.", written.Name)
		s.faulty[sentence] = true
	} else {
		s.checker.Lexicon.DeclareAs(s.text.Words(written.Name), declared)
	}
}

// Check reports the problems of a displayed equation, whether or not it is ever used.
func (s *Solver) Check(sentence *sentences.Sentence) {
	s.readDisplayed(sentence)
}

func (s *Solver) readDisplayed(sentence *sentences.Sentence) *equation {
	if s.faulty[sentence] {
		return nil
	}
	e := &equation{Solver: s, scope: &model.Scope{Sentence: sentence}, formula: sentence.Equation.Formula, blame: sentence.Span}
	if !e.analyse(sentence.Equation.Where) {
		s.faulty[sentence] = true
		return nil
	}
	return e
}

// analyse reads the symbols and the formula, and checks that both sides measure the same thing.
func (e *equation) analyse(where lexer.Span) bool {
	e.symbols = map[string]*symbol{}
	if e.declare(where, false); e.failed {
		return false
	}
	if e.root = e.parse(); e.failed {
		return false
	}
	e.usesRealNumbers = e.root.count(e.isReal) > 0
	left, right := e.build(e.root.left), e.build(e.root.right)
	if !e.failed && left.Kind().Dimensions() != right.Kind().Dimensions() {
		e.fail(problems.EquationIncomparable,
			"The two sides of '%v' measure different things: %s and %s.", e.formula, left.Kind(), right.Kind())
	}
	return !e.failed
}

func (e *equation) isReal(n *node) bool {
	return n.symbol != nil && n.symbol.kind.IsReal() || n.constant != nil && n.constant.Of.IsReal() ||
		n.form == application && n.function != rootFunction
}

// Solve reads the two halves of "let unknown be given by equation".
//
//	equation: (name | formula) (","? "where" declarations)?
func (s *Solver) Solve(scope *model.Scope, unknown, words lexer.Span) []model.Statement {
	formula, where := s.text.CutAnywhere(words, "where")
	formula, _ = s.text.CutSuffix(formula, ",")
	e := &equation{Solver: s, scope: scope, formula: formula, blame: words, inPlace: true}
	if displayed, found := readings.Find[*model.Equation](s.checker.Lexicon, formula); found {
		if e = s.readDisplayed(displayed.Sentence); e == nil {
			return nil
		}
		e.scope = scope
		e.blame = words
		e.declare(where, true)
	} else if value := s.checker.TryValue(scope, formula, nil); value != nil && value.Kind() == s.kinds.EquationName {
		e.fail(problems.SolvedNameless,
			"An equation is solved when the story is compiled, so it must be named; '%v' could be any.", formula)
	} else {
		e.analyse(where)
	}
	name := s.text.FoldedString(unknown)
	target := e.symbols[name]
	if target == nil {
		e.fail(problems.EquationBadTarget, "%v does not appear in the equation, so it cannot be found from it.", unknown)
	}
	if !e.failed && !e.inPlace && target.fixed {
		e.fail(problems.EquationConstantTarget, "The equation itself gives %v a value, so it cannot be solved for that.", unknown)
	}
	if e.failed {
		return nil
	}
	e.supplyLocals(target)
	value := e.build(e.isolate(target, unknown))
	local := e.localNamed(name)
	if local == nil {
		local = s.checker.DeclareLocal(scope, unknown, target.kind)
	} else if s.kinds.Compatible(target.kind, local.Kind) == kinds.Never {
		e.fail(problems.EquationSymbolWrongKOV,
			"%v holds %s, but in the equation it is of the kind %s.", unknown, local.Kind.PluralString(), target.kind)
	}
	if e.failed || local == nil {
		return nil
	}
	return []model.Statement{&model.Assign{Target: e.read(local), Value: value}}
}

// supplyLocals gives each symbol that still has no value that of the local variable with its name.
func (e *equation) supplyLocals(target *symbol) {
	for _, name := range slices.Sorted(maps.Keys(e.symbols)) {
		wanted := e.symbols[name]
		switch local := e.localNamed(name); {
		case wanted == target || wanted.value != nil || e.root.occurrences(wanted) == 0:
		case local == nil:
			e.fail(problems.EquationSymbolMissing, "The symbol '%s' has no value. Give it one with 'let' or after 'where'.", name)
		case e.kinds.Compatible(local.Kind, wanted.kind) == kinds.Never:
			e.fail(problems.EquationSymbolWrongKOV,
				"'%s' holds %s, but in the equation it is of the kind %s.", name, local.Kind.PluralString(), wanted.kind)
		default:
			wanted.value = e.read(local)
		}
	}
}

func (n *node) occurrences(wanted *symbol) int {
	return n.count(func(other *node) bool { return other.symbol == wanted })
}

// isolate returns the formula that the target equals.
func (e *equation) isolate(target *symbol, name lexer.Span) *node {
	side, other := e.root.left, e.root.right
	if side.occurrences(target) == 0 {
		side, other = other, side
	}
	if e.root.occurrences(target) != 1 {
		e.fail(problems.EquationInsoluble, "I can solve an equation only for a symbol that appears once in it, and %v does not.", name)
	}
	for !e.failed && side.symbol != target {
		if side.left.occurrences(target) > 0 {
			other = e.undoLeft(side, other)
			side = side.left
		} else {
			other = e.undoRight(side, other)
			side = side.right
		}
	}
	return other
}

func opposite(operator kinds.Operation) kinds.Operation {
	switch operator {
	case kinds.Plus:
		return kinds.Minus
	case kinds.Minus:
		return kinds.Plus
	case kinds.Times:
		return kinds.Divide
	case kinds.Divide:
		return kinds.Times
	}
	return operator
}

// undoLeft gives the left operand of a node, given what the whole node equals.
func (e *equation) undoLeft(side, result *node) *node {
	switch {
	case side.form == application && side.function == rootFunction:
		return combine(kinds.Power, result, &node{constant: e.whole(2)})
	case side.form == application:
		return e.invert(side.function, result)
	case side.operation != kinds.Power:
		return combine(opposite(side.operation), result, side.right)
	}
	exponent, _ := side.right.wholeNumber()
	switch exponent {
	case 1:
		return result
	case 2:
		return &node{form: application, function: rootFunction, left: result}
	case 3:
		return combine(kinds.CubeRoot, result, nil)
	}
	root := combine(kinds.Power, result, combine(kinds.Divide, &node{constant: e.real(1)}, side.right))
	root.degree = exponent
	return root
}

// undoRight gives the right operand of a node, given what the whole node equals.
func (e *equation) undoRight(side, result *node) *node {
	switch side.operation {
	case kinds.Plus, kinds.Times:
		return combine(opposite(side.operation), result, side.left)
	case kinds.Power:
		return combine(kinds.Divide, e.invert("exp", result), e.invert("exp", side.left))
	}
	return combine(side.operation, side.left, result)
}

func (e *equation) invert(function string, argument *node) *node {
	if phrase := e.functionNamed(function); phrase != nil && e.functionNamed(strings.ToLower(phrase.Inverse)) != nil {
		return &node{form: application, function: strings.ToLower(phrase.Inverse), left: argument}
	}
	e.fail(problems.EquationInsoluble, "I cannot solve this, since the function '%s' has no inverse.", function)
	return argument
}
