package logic

import "nib/model"

// Walker visits every expression and proposition within one, outermost first
// and from left to right. It does not enter the substitutions of a text, or a
// statement given as an argument. Either function may be nil.
type Walker struct {
	OnExpression  func(model.Expression)
	OnProposition func(model.Proposition)
}

// Expression walks an expression, which may be nil.
func (w *Walker) Expression(expression model.Expression) {
	if expression == nil {
		return
	}
	if w.OnExpression != nil {
		w.OnExpression(expression)
	}
	switch whole := expression.(type) {
	case *model.List:
		w.expressions(whole.Entries...)
	case *model.ExplicitAction:
		w.expressions(whole.Actor, whole.Noun, whole.Second)
	case *model.Description:
		w.Expression(whole.Value)
		w.Proposition(whole.Holds)
	case *model.PropertyOf:
		w.expressions(whole.Property, whole.Owner)
	case *model.TableEntry:
		w.expressions(whole.Column, whole.Table, whole.Row, whole.Key, whole.Value)
	case *model.ListEntry:
		w.expressions(whole.List, whole.Index)
	case *model.Condition:
		w.Proposition(whole.Holds)
	case *model.Arithmetic:
		w.expressions(whole.Left, whole.Right)
	case *model.Call:
		w.arguments(whole)
	}
}

// Proposition walks a proposition, which may be nil.
func (w *Walker) Proposition(proposition model.Proposition) {
	if proposition == nil {
		return
	}
	if w.OnProposition != nil {
		w.OnProposition(proposition)
	}
	switch whole := proposition.(type) {
	case *model.And:
		w.propositions(whole.Parts...)
	case *model.Or:
		w.propositions(whole.Parts...)
	case *model.Not:
		w.Proposition(whole.Of)
	case *model.Quantified:
		w.propositions(whole.Domain, whole.Body)
	case *model.IsKind:
		w.Expression(whole.Term)
	case *model.HasAdjective:
		w.Expression(whole.Term)
	case *model.Relates:
		w.expressions(whole.Left, whole.Right)
	case *model.Calling:
		w.Expression(whole.Term)
	case *model.Located:
		w.Expression(whole.Term)
	case *model.ListedIn:
		w.expressions(whole.Term, whole.Column, whole.Table)
	case *model.Matches:
		w.expressions(whole.Term, whole.Pattern)
	case *model.ActionFits:
		w.Expression(whole.Action)
		w.Proposition(whole.Pattern)
	case *model.GoingOn:
		w.Descriptions(whole.Parameter)
	case *model.Historical:
		w.Proposition(whole.Of)
	case *model.Call:
		w.arguments(whole)
	case *model.ActionPattern:
		w.Descriptions(whole.Actor, whole.Noun, whole.Second, whole.Place, whole.Presence)
		for _, clause := range whole.Clauses {
			w.Descriptions(clause.Match)
		}
		w.Proposition(whole.When)
	}
}

// Descriptions walks each description that is not nil.
func (w *Walker) Descriptions(descriptions ...*model.Description) {
	for _, description := range descriptions {
		if description != nil {
			w.Expression(description)
		}
	}
}

func (w *Walker) expressions(expressions ...model.Expression) {
	for _, expression := range expressions {
		w.Expression(expression)
	}
}

func (w *Walker) propositions(propositions ...model.Proposition) {
	for _, proposition := range propositions {
		w.Proposition(proposition)
	}
}

// arguments passes over an argument that an earlier choice shares, which would
// otherwise make nested calls take exponential time.
func (w *Walker) arguments(call *model.Call) {
	for choice, invocation := range call.Choices {
		for index, argument := range invocation.Arguments {
			first := call.Choices[0].Arguments
			if choice == 0 || index >= len(first) || first[index].Value != argument.Value {
				w.Expression(argument.Value)
			}
		}
	}
}
