package typecheck

import (
	"slices"

	"nib/features"
	"nib/kinds"
	"nib/lexer"
	"nib/logic"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// conclude works out the kinds that depend on all the arguments together: that
// of the result, and that of a new variable.
func (c *Checker) conclude(invocation *model.Invocation, use readings.Use) *Fault {
	phrase := invocation.Phrase
	invocation.Result = c.kinds.Substitute(phrase.Result, invocation.Bindings)
	if phrase.Sort == model.ConditionPhrase {
		invocation.Result = c.kinds.TruthState
	}
	if len(use.Tokens) == 0 {
		return nil
	}
	span := use.Tokens[0].Union(use.Tokens[len(use.Tokens)-1])
	if phrase.Arithmetic {
		return c.concludeArithmetic(invocation, span)
	}
	if phrase.Sort == model.ValuePhrase && invocation.Result.IsGeneric() || c.leavesKindOpen(invocation) {
		return faultf(problems.UndeterminedKind, span, "I cannot tell from '%v' which kinds this phrase is being used with.", span)
	}
	if phrase.Template.Empty() {
		return nil
	}
	for index, token := range phrase.Tokens {
		if token.Sort == model.NewVariableToken {
			if fault := c.concludeVariable(invocation, index); fault != nil {
				return fault
			}
		}
	}
	return c.misuse(invocation)
}

// leavesKindOpen reports whether a body would have to be compiled without knowing one of its kinds.
func (e *Environment) leavesKindOpen(invocation *model.Invocation) bool {
	if invocation.Bindings == nil || !invocation.Phrase.Template.Empty() {
		return false
	}
	for _, kind := range invocation.Bindings {
		if kind != nil && !kind.IsDefinite() && !kind.Is(kinds.Relation) && !kind.Is(kinds.Property) {
			return true
		}
	}
	return false
}

func (e *Environment) concludeArithmetic(invocation *model.Invocation, span lexer.Span) *Fault {
	operation := invocation.Phrase.Operation
	left := invocation.Arguments[0].Wanted
	right := invocation.Arguments[len(invocation.Arguments)-1].Wanted
	if operation == kinds.Total && left.Is(kinds.Property) {
		invocation.Result = left.Terms[0]
		return e.checkTotalled(invocation)
	}
	if invocation.Result = e.kinds.Arithmetic(operation, left, right); invocation.Result != nil {
		return nil
	}
	if operation.IsUnary() {
		return faultf(problems.BadArithmetic, span,
			"'%v' is %v%v, and no kind of value is the root of that.", span, aKind{left}, units{left})
	}
	return faultf(problems.BadArithmetic, span, "'%v' combines %v%v with %v%v, which is not good arithmetic.",
		span, aKind{left}, units{left}, aKind{right}, units{right})
}

// checkTotalled refuses to add up a property of objects over values that are not objects.
func (e *Environment) checkTotalled(invocation *model.Invocation) *Fault {
	property, isNamed := model.EntityOf[*model.Property](invocation.Arguments[0].Value)
	owners, isDescribed := invocation.Arguments[len(invocation.Arguments)-1].Value.(*model.Description)
	if !isNamed || !isDescribed {
		return nil
	}
	kind := owners.Variable.Kind()
	if kind.IsObject() || !kind.IsDefinite() || len(property.Owners) > 0 || slices.ContainsFunc(property.OwnerKinds, kind.Within) {
		return nil
	}
	return faultf(problems.LookedUpForbiddenProperty, owners.At, "There is nothing to add up, because %s do not have the property '%s'.",
		kind.PluralString(), property.Name)
}

// units prints the dimensions of a kind that is derived from others.
type units struct{ kind *kinds.Kind }

func (u units) String() string {
	if dimensions := u.kind.Dimensions(); dimensions != "" && dimensions != u.kind.String() {
		return " (" + dimensions + ")"
	}
	return ""
}

// concludeVariable gives a new variable the kind of what it is set to or runs through.
func (e *Environment) concludeVariable(invocation *model.Invocation, index int) *Fault {
	argument := &invocation.Arguments[index]
	variable := argument.Value.(*model.LocalValue)
	kind := variable.Of
	source := invocation.Arguments[len(invocation.Arguments)-1].Value
	_, isKindName := source.(*model.KindName)
	switch given := source.Kind(); {
	case source == argument.Value:
	case invocation.Phrase.Loop && given.Is(kinds.List):
		kind = given.Terms[0]
	case kind.IsDefinite():
	case isKindName:
		kind = given
	case invocation.Phrase.Tokens[len(invocation.Arguments)-1].Kind.Is(kinds.Description):
		kind = given.Terms[0]
	default:
		kind = e.kindForLet(given)
	}
	if list, written := source.(*model.List); written && len(list.Entries) == 0 && !kind.IsDefinite() {
		return faultf(problems.CantLetEmptyList, list.At,
			"An empty list does not say what kind of entries it is for. Write 'a list of numbers', or whichever kind is meant.")
	}
	if kind.Is(kinds.Intermediate) {
		return faultf(problems.LetIntermediateKind, source.Span(), "'%v' comes out in units of %v, and no kind has been "+
			"specified for those, so a variable cannot hold it.", source.Span(), kind)
	}
	if isKindName && !kind.IsDefinite() {
		return faultf(problems.BadLocalKOV, source.Span(),
			"'%v' is a whole family of kinds, but a variable must have just one.", source.Span())
	}
	variable.Of, variable.Local.Kind, argument.Wanted = kind, kind, kind
	variable.Local.Protected = invocation.Phrase.Loop
	return nil
}

// misuse finds arguments that are of the right kind, but that a template cannot work with.
func (c *Checker) misuse(invocation *model.Invocation) *Fault {
	traits := c.traitsOf(invocation.Phrase)
	target := invocation.Arguments[0].Value
	if traits.adds && !target.Kind().IsArithmetic() && !target.Kind().IsEnumerated() {
		return faultf(problems.CantIncrementKind, target.Span(),
			"'%v' is %v, which cannot be added to or subtracted from.", target.Span(), aKind{target.Kind()})
	}
	assigns := invocation.Phrase.Assignment && invocation.Phrase.Tokens[0].Sort != model.NewVariableToken
	if found, isLocal := target.(*model.LocalValue); assigns && isLocal && found.Local.Protected && !c.Story.Allows(features.LetOnLoopVariable) {
		return faultf(problems.ProtectedFromLet, found.At,
			"'%v' belongs to the loop that it counts, and cannot be given another value in this way.", found.At)
	}
	if traits.adds || assigns {
		if fault := c.unchangeable(target); fault != nil {
			return fault
		}
	}
	for index, argument := range invocation.Arguments {
		span := argument.Value.Span()
		if traits.changes&(1<<index) != 0 && IsConstant(argument.Value) {
			return faultf(problems.NotAnLvalue, span, "This phrase would change '%v', which is a constant.", span)
		}
		if named, ok := argument.Value.(*model.KindName); ok && traits.takesDefault &&
			(named.Of.Is(kinds.Column) || named.Of.Is(kinds.Property)) {
			code := problems.NoNaturalDefault2
			if invocation.Phrase.Assignment {
				code = problems.NoNaturalDefault
			}
			return faultf(code, span, "This needs the default value of %v, but there is none.", aKind{named.Of})
		}
		description, ok := argument.Value.(*model.Description)
		if !ok || !traits.loopsOver && !traits.choosesAtRandom {
			continue
		}
		if kind := description.Variable.Of; !canRepeatThrough(c.kinds, kind) && description.Holds == nil {
			if traits.loopsOver {
				return faultf(problems.BadRepeatDomain, span,
					"There are far too many %s to repeat through them all.", kind.PluralString())
			}
			if !kind.IsArithmetic() {
				return faultf(problems.RandomImpossible, span,
					"There are far too many %s to choose one of them at random.", kind.PluralString())
			}
		}
		if traits.loopsOver && hasCalling(description.Holds) {
			return faultf(problems.CalledInRepeat, span, "'(called ...)' cannot be used in the description that a loop runs through.")
		}
	}
	return nil
}

func hasCalling(holds model.Proposition) bool {
	found := false
	walker := logic.Walker{OnProposition: func(part model.Proposition) {
		_, calling := part.(*model.Calling)
		found = found || calling
	}}
	walker.Proposition(holds)
	return found
}
