package equations

import (
	"nib/kinds"
	"nib/model"
	"nib/problems"
)

const (
	// rootFunction is the one function that can be applied to a unit.
	rootFunction = "root"
	// highestProduct is the highest power that is worked out by multiplying.
	highestProduct = 16
)

func (n *node) wholeNumber() (int, bool) {
	if n.constant == nil || n.constant.Of.IsReal() {
		return 0, false
	}
	return int(n.constant.Value), true
}

// build gives a formula its kinds. A symbol with no value yet stands for its kind alone.
func (e *equation) build(n *node) model.Expression {
	switch {
	case e.failed:
		return e.whole(0)
	case n.constant != nil:
		return e.promote(n.constant)
	case n.symbol != nil && n.symbol.value != nil:
		return e.promote(n.symbol.value)
	case n.symbol != nil:
		return e.promote(&model.KindName{Typed: model.Typed{Of: n.symbol.kind, At: e.formula}})
	case n.form == application:
		return e.apply(n.function, e.build(n.left))
	case n.degree > 0:
		return e.takeRoot(e.build(n.left), n)
	case n.operation == kinds.Power:
		return e.raise(e.build(n.left), n.right)
	case n.right == nil:
		return e.arithmetic(n.operation, e.build(n.left), nil)
	}
	return e.arithmetic(n.operation, e.build(n.left), e.build(n.right))
}

// promote makes a number real if anything in the equation is, so that "1/2" is not rounded down.
func (e *equation) promote(value model.Expression) model.Expression {
	if !e.usesRealNumbers {
		return value
	}
	return e.makeReal(value)
}

func (e *equation) makeReal(value model.Expression) model.Expression {
	if value.Kind() != e.kinds.Number {
		return value
	}
	if literal, isLiteral := value.(*model.Literal); isLiteral {
		return e.real(float64(literal.Value))
	}
	return e.arithmetic(kinds.Times, value, e.real(1))
}

func (e *equation) arithmetic(operator kinds.Operation, left, right model.Expression) model.Expression {
	rightKind := left.Kind()
	if right != nil {
		rightKind = right.Kind()
	}
	kind := e.kinds.Arithmetic(operator, left.Kind(), rightKind)
	if kind == nil {
		e.fail(problems.EquationBadArithmetic,
			"'%v' combines %s with %s in a way that has no meaning.", e.formula, left.Kind(), rightKind)
		return left
	}
	return &model.Arithmetic{Typed: model.Typed{Of: kind, At: e.formula}, Operation: operator, Left: left, Right: right}
}

func (e *equation) raise(base model.Expression, exponent *node) model.Expression {
	power, constant := exponent.wholeNumber()
	switch {
	case constant && power >= 1 && power <= highestProduct:
		product := base
		for range power - 1 {
			product = e.arithmetic(kinds.Times, product, base)
		}
		return product
	case !base.Kind().IsDimensionless():
		e.fail(problems.EquationDimensionPower, "A value of the kind %s can be raised only to a fixed whole power.", base.Kind())
	case e.checker.Story.Settings.ZMachine:
		e.fail(problems.EquationCantPower, "This power needs real numbers, which the Z-machine does not have.")
	}
	return e.arithmetic(kinds.Power, e.makeReal(base), e.makeReal(e.build(exponent)))
}

// takeRoot finds a fourth or higher root, which a unit has if its dimensions allow.
func (e *equation) takeRoot(base model.Expression, root *node) model.Expression {
	kind := e.kinds.Root(base.Kind(), root.degree)
	switch {
	case e.checker.Story.Settings.ZMachine:
		e.fail(problems.EquationCantPower, "This root needs real numbers, which the Z-machine does not have.")
	case kind == nil || base.Kind().IsDimensionless():
		return e.raise(base, root.right)
	}
	return &model.Arithmetic{Typed: model.Typed{Of: kind, At: e.formula}, Operation: kinds.Power, Left: base, Right: e.real(1 / float64(root.degree))}
}

func (e *equation) apply(function string, argument model.Expression) model.Expression {
	if function == rootFunction && argument.Kind().IsReal() {
		return e.arithmetic(kinds.RealSquareRoot, argument, nil)
	}
	if function == rootFunction {
		return e.arithmetic(kinds.SquareRoot, argument, nil)
	}
	phrase := e.functionNamed(function)
	wanted, result := phrase.Tokens[0].Kind, phrase.Result
	if !argument.Kind().IsDimensionless() && e.kinds.Compatible(argument.Kind(), wanted) == kinds.Never {
		e.fail(problems.EquationBadArithmetic, "The function '%s' cannot be applied to %s.", function, argument.Kind().PluralString())
	}
	invocation := &model.Invocation{Phrase: phrase, Arguments: []model.Argument{{Value: argument, Wanted: wanted}}, Result: result}
	return &model.Call{Typed: model.Typed{Of: result, At: e.formula}, Choices: []*model.Invocation{invocation}}
}
