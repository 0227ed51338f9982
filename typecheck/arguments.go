package typecheck

import (
	"nib/features"
	"nib/kinds"
	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// invoke checks the arguments of one use of a phrase. It gives a fault only if every token's words make sense.
func (c *Checker) invoke(use readings.Use, options lexer.Span) (choice, *Fault) {
	phrase := use.Phrase
	for index, token := range phrase.Tokens {
		if token.Sort != model.TableReferenceToken {
			c.notePlace(use.Tokens[index], startOfToken)
		}
		if token.Sort == model.ValueToken && token.Kind != c.kinds.DescribedAction && !c.valuesOf(use.Tokens[index]).understood() {
			return choice{}, nil
		}
	}
	invocation := c.spare.invocations.New()
	invocation.Phrase, invocation.Arguments = phrase, c.spare.argumentLists.Make(len(phrase.Tokens))
	if phrase.Generic {
		invocation.Bindings = c.inferBindings(use)
	}
	var fault *Fault
	for index := range phrase.Tokens {
		argument, failure := c.argument(invocation, index, use.Tokens[index])
		if argument.Value == nil && failure == nil {
			return choice{}, nil
		}
		invocation.Arguments[index] = argument
		fault = first(fault, failure)
	}
	if fault == nil {
		invocation.Options, fault = c.options(phrase, options)
	}
	if fault == nil {
		if fault = c.conclude(invocation, use); fault != nil {
			fault.concluded = true
		}
	}
	if fault != nil {
		return choice{}, fault
	}
	found := choice{Invocation: invocation, tokens: use.Tokens, proven: true}
	for _, argument := range invocation.Arguments {
		found.proven = found.proven && !argument.Check
		found.stretched = found.stretched || c.isStretched(argument)
	}
	return found, nil
}

// isStretched reports whether an argument is a relation between other kinds of object or, say, a plain thing
// given for a container. Inform leaves the second to be found in play.
func (e *Environment) isStretched(argument model.Argument) bool {

	if argument.Wanted.Is(kinds.Relation) {
		return e.kinds.Compatible(argument.Value.Kind(), argument.Wanted) == kinds.Never
	}
	instance, named := model.EntityOf[*model.Instance](argument.Value)
	return named && argument.Check && e.kinds.Compatible(instance.Kind, argument.Wanted) == kinds.Sometimes
}

// argument reads the words for one token. It returns neither a value nor a fault if they make no sense.
func (c *Checker) argument(invocation *model.Invocation, index int, span lexer.Span) (model.Argument, *Fault) {
	token := invocation.Phrase.Tokens[index]
	wanted := c.kinds.Substitute(c.orValue(token.Kind), invocation.Bindings)
	var value model.Expression
	var fault *Fault
	switch token.Sort {
	case model.ValueToken:
		if invocation.Phrase.Arithmetic && wanted == c.kinds.Real {
			// Arithmetic on real numbers applies to the units that are stored as real numbers, too.
			if unit, _ := c.value(span, c.kinds.RealArithmeticValue); unit != nil && unit.Kind().IsReal() {
				wanted = unit.Kind()
			}
		}
		return c.valueArgument(invocation, index, span, wanted)
	case model.KindToken:
		value, fault = c.kindArgument(invocation.Phrase, span, wanted)
	case model.ConditionToken:
		var holds model.Proposition
		if holds, fault = c.condition(span); holds != nil {
			value = &model.Condition{Typed: typed(c.kinds.TruthState, span), Holds: holds}
		}
	case model.NewVariableToken:
		if c.isNewName(span) && (invocation.Phrase.Loop || c.LocalNamed(c.scope, span) == nil) {
			value = c.localValue(&model.Local{Name: c.text.StripArticle(span), Kind: wanted}, span)
		}
	case model.ExistingVariableToken:
		value, fault = c.existingLocal(invocation.Phrase, span, wanted)
	case model.StorageToken:
		value, fault = c.storage(span, wanted)
	case model.TableReferenceToken:
		value, fault = c.tableReference(span)
	case model.PhraseToken:
		var statement model.Statement
		if statement, fault = c.simpleStatement(span); statement != nil {
			value = &model.Command{Typed: typed(c.kinds.Nothing, span), Statement: statement}
		}
	}
	if value == nil {
		return model.Argument{}, fault
	}
	return model.Argument{Value: value, Wanted: value.Kind()}, nil
}

func (c *Checker) kindArgument(phrase *model.Phrase, span lexer.Span, wanted *kinds.Kind) (model.Expression, *Fault) {
	kind := c.namedKind(span)
	if phrase.Assignment && !c.mustBeKind(span) {
		if value, _ := c.value(span, nil); value != nil && (kind == nil || !isAside(value)) {
			return nil, nil
		}
	}
	switch {
	case kind == nil && !phrase.Assignment && len(c.valuesOf(span).values) > 0:
		return nil, faultf(problems.NameOfKindIsnt, span, "'%v' is not the name of a kind, which is what is needed here.", span)
	case kind == nil:
		return nil, nil
	case !c.akin(kind, wanted) || c.kinds.Casts(kind, wanted):
		return nil, faultf(problems.NameOfKindMismatch, span, "'%v' is a kind, but not one that can be used here.", span)
	}
	return &model.KindName{Typed: typed(kind, span)}, nil
}

// mustBeKind reports whether what follows "let ... be" is a kind, whatever else it could mean. "The list of things" wants
// the things, unlike "a list of things"; but there is no listing all numbers, so "the list of numbers" is the kind.
func (c *Checker) mustBeKind(span lexer.Span) bool {
	if c.text.IsAny(span.Start, "a", "an") {
		return c.namedKind(span) != nil
	}
	if !c.text.Is(c.text.StripThe(span).Start, "list") {
		return false
	}
	kind := c.namedKind(span)
	return kind.Is(kinds.List) && kind.IsDefinite() && !canRepeatThrough(c.kinds, kind.Terms[0])
}

func (c *Checker) existingLocal(phrase *model.Phrase, span lexer.Span, wanted *kinds.Kind) (model.Expression, *Fault) {
	local := c.LocalNamed(c.scope, c.text.StripBrackets(span))
	switch {
	case local == nil && !phrase.Assignment && c.valuesOf(span).understood():
		return nil, faultf(problems.ExistingVarNotFound, span,
			"'%v' is not a temporary name made by 'let' or 'repeat', which is what is needed here.", span)
	case local == nil:
		return nil, nil
	case c.kinds.Compatible(local.Kind, wanted) == kinds.Never:
		return nil, c.mismatch(c.localValue(local, span), span, wanted)
	}
	return c.localValue(local, span), nil
}

func (c *Checker) storage(span lexer.Span, wanted *kinds.Kind) (model.Expression, *Fault) {
	place, fault := c.valueSuchThat(span, wanted, isStorage)
	if place != nil {
		return place, nil
	}
	if value, _ := c.value(span, wanted); value != nil {
		return nil, faultf(problems.ValueAsStorageItem, span,
			"'%v' is a value, not a place where one is kept, so it cannot be changed.", span)
	}
	return nil, fault
}

func (c *Checker) valueArgument(invocation *model.Invocation, index int, span lexer.Span, wanted *kinds.Kind) (model.Argument, *Fault) {
	phrase := invocation.Phrase
	token := phrase.Tokens[index]
	if destination, fault := c.destination(invocation, index); destination != nil || fault != nil {
		return c.storedArgument(phrase, span, destination, fault)
	}
	if phrase.Assignment && !wanted.Is(kinds.Description) && c.mustBeKind(span) {
		// "Let X be a topic" means the kind, even if a column or a variable has that name.
		return model.Argument{}, nil
	}
	// Any relation or column of objects will do: it knows its own kinds in play.
	loose := wanted
	if wanted.Is(kinds.Relation) || wanted.Is(kinds.Column) || wanted.Is(kinds.Property) {
		loose = c.kinds.Weaken(wanted)
	}
	if wanted.Is(kinds.Column) {
		if topics := c.column(span); topics != nil && topics.Kind().Terms[0] == c.kinds.Topic {
			loose = topics.Kind()
		}
	}
	value, fault := c.value(span, loose)
	if value == nil {
		return model.Argument{}, c.argumentFault(phrase, wanted, fault)
	}
	if phrase.Assignment && isAside(value) && c.namedKind(span) != nil {
		// "Let X be colour" means the kind too, and not the property named after it.
		return model.Argument{}, nil
	}
	if _, isSet := value.(*model.Description); isSet && c.text.Is(span.Start, "some") && !c.Tolerates(leniencies.CountedSet, span.Take(1)) {
		return model.Argument{}, nil
	}
	argument := model.Argument{Value: value, Wanted: wanted}
	if !wanted.IsDefinite() {
		argument.Wanted = value.Kind()
	}
	if c.kinds.Compatible(value.Kind(), wanted) == kinds.Sometimes {
		if argument.Check, fault = c.needsCheck(value, token, wanted); fault != nil {
			return model.Argument{}, fault
		}
	}
	if asked := token.Description; asked != nil && (asked.Value != nil || asked.Holds != nil) {
		same, known := false, false
		if asked.Value != nil {
			same, known = sameConstant(asked.Value, value)
		}
		if known && !same {
			return model.Argument{}, faultf(problems.NotExactValueWanted, span,
				"This phrase is defined only for '%v', not for '%v'.", asked.At, span)
		}
		argument.Check = !same || asked.Holds != nil
	}
	return argument, nil
}

// argumentFault puts a mismatch in the terms of the phrase, where that says more.
func (c *Checker) argumentFault(phrase *model.Phrase, wanted *kinds.Kind, fault *Fault) *Fault {
	switch {
	case fault == nil || !isMisfit(fault):
		return fault
	case phrase.Assignment && wanted.Is(kinds.Description):
		// "Let" rarely makes a relation, so its other forms explain a failure better.
		return nil
	case phrase.Arithmetic && wanted.Is(kinds.Property) && c.column(fault.Span) != nil:
		return faultf(problems.TotalTableColumn, fault.Span, "'Total' adds up a property, but '%v' is a column of a table. "+
			"Repeat through the table, and add up its entries.", fault.Span)
	case phrase.Arithmetic && wanted.Is(kinds.Property):
		return recoded(problems.TotalEitherOr, fault)
	case phrase.Arithmetic && phrase.Operation == kinds.Plus && fault.Span.Len() == 1 && c.text.Has(fault.Span.Start, lexer.QuotedText):
		return faultf(problems.BadArithmetic, fault.Span, `Texts cannot be added. To put a value into a text, write it in square `+
			`brackets: "Turn [turn count]".`)
	case phrase.Arithmetic && fault.Code != problems.LiteralDescriptionAsValue:
		return recoded(problems.BadArithmetic, fault)
	}
	return fault
}

// needsCheck decides what to do with a value whose kind is wider than the one wanted.
func (e *Environment) needsCheck(value model.Expression, token *model.Token, wanted *kinds.Kind) (bool, *Fault) {
	span := value.Span()
	switch {
	case isNothing(value) && (token.Kind.IsGeneric() || e.Story.Allows(features.NothingAsThing)):
		return false, nil
	case isNothing(value):
		return false, faultf(problems.NothingForSomething, span,
			"'nothing' is the absence of an object, so it is not %v.", aKind{wanted})
	case token.Kind.Is(kinds.Variable):
		// What is added to a list of people, or looked for in it, is not checked to be a person.
		return false, nil
	case wanted.Is(kinds.List) && !token.Kind.IsGeneric() && !e.Story.Allows(features.UncheckedList):
		return false, faultf(problems.CantCheckListContents, span,
			"'%v' is %v, but %v is needed here, and I cannot be sure that every "+
				"entry will fit.", span, aKind{value.Kind()}, aKind{wanted})
	}
	return wanted.IsObject(), nil
}

// destination gives the kind of the place where a phrase stores or returns an argument, if it does.
func (c *Checker) destination(invocation *model.Invocation, index int) (*kinds.Kind, *Fault) {
	phrase := invocation.Phrase
	if phrase.Template.Empty() || index != len(phrase.Tokens)-1 {
		return nil, nil
	}
	if phrase.Assignment && index > 0 && phrase.Tokens[0].Sort != model.NewVariableToken {
		return invocation.Arguments[0].Wanted, nil
	}
	switch traits := c.traitsOf(phrase); {
	case traits.decides && c.scope.Result != nil && c.scope.Rule == nil:
		return c.scope.Result, nil
	case traits.decides && c.scope.DecidesWhether:
		return c.kinds.TruthState, nil
	case traits.decides:
		return nil, faultf(problems.RedundantReturnKOV, c.body.statement, "'decide on' belongs only in a phrase that decides a value.")
	case traits.produces:
		return c.ruleResult()
	}
	return nil, nil
}

func (c *Checker) ruleResult() (*kinds.Kind, *Fault) {
	rule := c.scope.Rule
	switch {
	case rule == nil || rule.Rulebook == nil:
		return nil, nil
	case rule.Rulebook.Result == nil || rule.Rulebook.Result == c.kinds.Nothing:
		return nil, faultf(problems.RuleNotAllowedOutcome, c.body.statement,
			"The %s rulebook does not produce a value, so its rules cannot have a result.", rule.Rulebook.Name)
	}
	return rule.Rulebook.Result, nil
}

// storedArgument reads a value that is to be kept in a place of the given kind, or added to what is there.
func (c *Checker) storedArgument(phrase *model.Phrase, span lexer.Span, kind *kinds.Kind, fault *Fault) (model.Argument, *Fault) {
	if fault != nil {
		return model.Argument{}, fault
	}
	value, fault := c.value(span, kind)
	if value == nil && phrase.Assignment && kind.IsObject() {
		value, _ = c.value(span, c.kinds.Object)
	}
	if value != nil && c.kinds.Compatible(value.Kind(), kind) == kinds.Sometimes && !phrase.Assignment {
		if _, named := model.EntityOf[*model.Instance](value); named {
			value, fault = nil, c.mismatch(value, span, kind)
		}
	}
	if value != nil {
		return model.Argument{Value: value, Wanted: kind}, nil
	}
	other, _ := c.value(span, nil)
	if other != nil && phrase.Assignment && !c.traitsOf(phrase).adds {
		return model.Argument{}, recoded(problems.ChangeToWrongValue, fault)
	}
	if other != nil && !phrase.Assignment {
		code := problems.ReturnWrongKind
		if c.traitsOf(phrase).produces {
			code = problems.RuleOutcomeWrongKind
		}
		return model.Argument{}, faultf(code, span,
			"The result here must be %v, but '%v' is %v.", aKind{kind}, span, aKind{other.Kind()})
	}
	return model.Argument{}, fault
}
