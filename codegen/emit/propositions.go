package emit

import (
	"nib/inter"
	"nib/kinds"
	"nib/logic"
	"nib/model"
)

// Test compiles a proposition as a condition. A nil one is true.
func (r *Routine) Test(proposition model.Proposition) *inter.Node {
	switch p := proposition.(type) {
	case *model.And:
		return r.all(p.Parts)
	case *model.Or:
		parts := make([]*inter.Node, len(p.Parts))
		for index, part := range p.Parts {
			parts[index] = r.Test(part)
		}
		return r.Or(parts...)
	case *model.Not:
		return r.negate(r.Test(p.Of))
	case *model.Quantified:
		return r.quantified(p)
	case *model.IsKind:
		return r.isKind(r.reference(p.Term), r.proven(p.Term), p.Of.Of)
	case *model.HasAdjective:
		return r.hasAdjective(p.Adjective, p.Term)
	case *model.Relates:
		return r.relates(p)
	case *model.Calling:
		target := &model.LocalValue{Typed: model.Typed{Of: p.Local.Kind}, Local: p.Local}
		return r.Sequence(r.store(target, r.Value(p.Term, p.Local.Kind)), r.Bool(true))
	case *model.Located:
		return r.located(p)
	case *model.ListedIn:
		return r.chooseRow(p.Table, p.Column, p.Term)
	case *model.Matches:
		return r.matches(p.Term, p.Pattern)
	case *model.ActionFits:
		return r.storedActionFits(p)
	case *model.OptionSet:
		return r.Expr("($1 & $2) ~= 0", r.local(r.phraseOptions), r.Number(p.Option))
	case *model.GoingOn:
		return r.goingOn(p)
	case *model.Historical:
		return r.historical(p)
	case *model.ActionPattern:
		return r.actionPattern(p)
	case *model.Call:
		return r.callValue(p)
	}
	return r.Bool(true)
}

func (r *Routine) all(parts []model.Proposition) *inter.Node {
	condition := r.Bool(true)
	for _, part := range parts {
		condition = r.both(condition, r.Test(part))
	}
	return condition
}

// both is "and", leaving out whatever is plainly true.
func (r *Routine) both(first, second *inter.Node) *inter.Node {
	switch {
	case first.Op == inter.OpNumber && first.Value != 0:
		return second
	case second.Op == inter.OpNumber && second.Value != 0:
		return first
	}
	return r.And(first, second)
}

func (r *Routine) negate(condition *inter.Node) *inter.Node {
	opposites := [...]inter.Op{
		inter.OpEqual: inter.OpNotEqual, inter.OpNotEqual: inter.OpEqual, inter.OpHas: inter.OpHasnt, inter.OpHasnt: inter.OpHas,
	}
	if int(condition.Op) < len(opposites) && opposites[condition.Op] != 0 && condition.Operands[1].Op != inter.OpAlternative {
		return r.New(opposites[condition.Op], condition.Operands...)
	}
	return r.Not(condition)
}

// isKind tests the kind of a value that is known to be of one kind already, or may be nothing.
func (r *Routine) isKind(value *inter.Node, known, wanted *kinds.Kind) *inter.Node {
	if !wanted.IsObject() || wanted == r.Story.Kinds.Object || known.Within(wanted) {
		return r.Bool(true)
	}
	return r.Binary(inter.OpOfClass, value, r.Data.Class(wanted))
}

// Fits tests whether a value of no proven kind fits a description.
func (r *Routine) Fits(description *model.Description, value *inter.Node) *inter.Node {
	kind := description.Variable.Of
	if kind.IsObject() {
		kind = r.Story.Kinds.Object
	}
	step, value := r.once(value)
	return r.after(r.fitsExpression(description, &compiled{model.Typed{Of: kind, At: description.At}, value}), step)
}

func (r *Routine) fitsExpression(description *model.Description, expression model.Expression) *inter.Node {
	if description.Value != nil && description.Holds == nil {
		return r.equals(expression, description.Value)
	}
	step, expression := r.settle(expression)
	if description.Variable.Of.Is(kinds.Protocol) {
		// A family of kinds has been checked already, and the value's own kind says more.
		return r.after(r.Test(logic.Substitute(description.Holds, description.Variable, expression)), step)
	}
	value, known := r.Value(expression, description.Variable.Of), r.proven(expression)
	kind := description.Variable.Of
	condition := r.isKind(value, known, kind)
	if description.Value != nil {
		condition = r.equals(expression, description.Value)
		known = r.proven(description.Value)
	} else if kind != r.Story.Kinds.Object && !known.Within(kind) {
		known = kind
	}
	r.bind(description.Variable, binding{value, known})
	return r.after(r.both(condition, r.Test(description.Holds)), step)
}

// matches tests a value against a description or a topic. With no value, it
// tests the current action against a stored one.
func (r *Routine) matches(value, pattern model.Expression) *inter.Node {
	if description, written := pattern.(*model.Description); written && value != nil {
		return r.fitsExpression(description, value)
	}
	switch {
	case value == nil:
		return r.Call("STORED_ACTION_TY_IsCurrent", r.reference(pattern))
	case pattern.Kind() == r.Story.Kinds.Topic:
		return r.Call("SnippetMatches", r.reference(value), r.reference(pattern))
	case !pattern.Kind().Is(kinds.Description):
		return r.equals(value, pattern)
	}
	return r.CallValue(r.reference(pattern), r.reference(value))
}

func (r *Routine) equals(left, right model.Expression) *inter.Node {
	table := r.Story.Kinds
	leftKind, rightKind := left.Kind(), right.Kind()
	_, leftIsTopic := left.(*model.Topic)
	_, rightIsTopic := right.(*model.Topic)
	switch {
	case rightIsTopic || rightKind == table.Topic && leftKind == table.Snippet:
		return r.Call("SnippetMatches", r.reference(left), r.reference(right))
	case leftIsTopic || leftKind == table.Topic && rightKind == table.Snippet:
		return r.Call("SnippetMatches", r.reference(right), r.reference(left))
	case rightKind.Is(kinds.Description) && !leftKind.Is(kinds.Description):
		return r.matches(left, right)
	case leftKind == table.TruthState && rightKind == table.TruthState:
		return r.Binary(inter.OpEqual, r.truth(left), r.truth(right))
	}
	return r.compare(inter.OpEqual, r.coinciding(left, rightKind), r.coinciding(right, leftKind))
}

// truth gives exactly 0 or 1, since a template may use any other number for true.
func (r *Routine) truth(expression model.Expression) *inter.Node {
	value := r.reference(expression)
	if value.Op == inter.OpNumber {
		return value
	}
	return r.Binary(inter.OpNotEqual, value, r.Number(0))
}

// coinciding reads "the ball" as "the colour of the ball" when it is set against a colour.
func (r *Routine) coinciding(expression model.Expression, other *kinds.Kind) model.Expression {
	if expression.Kind() != other && other.Is(kinds.Base) && !other.IsObject() {
		if property := r.Story.Facts(other).Property; property != nil && expression.Kind().IsObject() {
			return r.property(expression, property)
		}
	}
	return expression
}

func (r *Routine) located(p *model.Located) *inter.Node {
	thing := r.reference(p.Term)
	switch p.Where {
	case model.Everywhere:
		return r.Call("IsEverywhere", thing)
	case model.Nowhere:
		return r.Expr("LocationOf($1) == nothing", thing)
	}
	return r.Call("TestContainment", r.Name("real_location"), thing)
}

func (r *Routine) goingOn(p *model.GoingOn) *inter.Node {
	activity := r.Entity(p.Activity)
	if p.Parameter == nil {
		return r.Call("TestActivity", activity)
	}
	return r.Call("TestActivity", activity, r.description(p.Parameter))
}
