package typecheck

import (
	"strings"

	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// Fault is why a reading failed although all its words made sense. Its message
// is put together only if it is reported.
type Fault struct {
	Code   problems.Code
	Span   lexer.Span
	format string
	args   []any
	// phrase is the definition that nearly matched.
	phrase *model.Phrase
	// concluded is set if every argument fitted, and the fault lay in the phrase as a whole.
	concluded bool
	// storyWide is set if one change cures the fault everywhere, so that only the first is worth showing.
	storyWide bool
	// remark is a note about another place.
	remark      string
	remarkPlace lexer.Span
}

func (f *Fault) noting(place lexer.Span, remark string) *Fault {
	f.remark, f.remarkPlace = remark, place
	return f
}

func faultf(code problems.Code, span lexer.Span, format string, args ...any) *Fault {
	return &Fault{Code: code, Span: span, format: format, args: args}
}

// Report logs a fault as a problem.
func (c *Checker) Report(fault *Fault) {
	if fault.storyWide && c.text.Log.Has(fault.Code) {
		c.text.Log.Withhold(fault.Code)
		return
	}
	report := c.text.Report(fault.Code, fault.Span, fault.format, fault.args...)
	if fault.remark != "" {
		report.Note(fault.remarkPlace, "%s", fault.remark)
	}
	if phrase := fault.phrase; phrase != nil && phrase.Sentence != nil && (!phrase.Assignment || !inLibrary(phrase)) {
		where := phrase.Sentence.Span
		if phrase.Sentence.InLibrary() {
			where = lexer.Span{}
		}
		report.Note(where, "I was trying to match the phrase '%s'.", phrase.Name)
	}
	c.noteMissingSemicolon(report, fault)
}

// noteMissingSemicolon points at a line that continues a phrase nobody could read, yet looks like a phrase itself.
func (c *Checker) noteMissingSemicolon(report lexer.Report, fault *Fault) {
	statement := c.body.statement
	if !statement.Contains(fault.Span.Start) || report.Problem.Fix != nil {
		return
	}
	for index := range c.text.Outside(statement.Drop(1)) {
		if c.text.Gap(index) >= lexer.LineGap && (c.text.IsAny(index, "say", "now", "if", "unless", "otherwise") ||
			len(c.Lexicon.Uses(model.DoPhrase, statement.From(index))) > 0) {
			end := lexer.One(index - 1)
			report.Note(end, "Is a semicolon missing after this?").Fix(end, c.text.Raw(end.Start)+";")
			return
		}
	}
}

// NoteFault adds to a problem the reason why the latest Try failed, if that is known.
func (c *Checker) NoteFault(report lexer.Report) {
	if fault := c.blamed; fault != nil {
		report.Note(fault.Span, fault.format, fault.args...)
	}
}

// explain reports a fault, or the fallback if the words made no sense at all.
func (c *Checker) explain(fault, fallback *Fault) {
	c.Report(first(fault, fallback))
}

func first(earlier, later *Fault) *Fault {
	if earlier != nil {
		return earlier
	}
	return later
}

// aKind prints a kind with its indefinite article.
type aKind struct{ *kinds.Kind }

func (k aKind) String() string {
	name := k.Kind.String()
	if k.Is(kinds.Rule) && strings.HasPrefix(name, "nothing based ") {
		name = "rule"
	}
	switch name[0] {
	case 'a', 'e', 'i', 'o':
		return "an " + name
	}
	return "a " + name
}

func (e *Environment) mismatch(value model.Expression, span lexer.Span, wanted *kinds.Kind) *Fault {
	code := problems.TypeMismatch
	if value.Kind().Is(kinds.Column) && !wanted.Is(kinds.Column) {
		return faultf(code, span, "'%v' is a whole column of a table. For its value in the chosen row, write '%[1]v entry'.", span)
	}
	if wanted.Is(kinds.Variable) && wanted.Declares {
		wanted = wanted.Parent
	}
	switch found := value.(type) {
	case *model.Description:
		return e.descriptionMismatch(found, span, wanted)
	case *model.LocalValue:
		code = problems.LocalMismatch
	case *model.Call:
		code = problems.BadIntermediateKind
	}
	return faultf(code, span, "'%v' is %v, but %v is needed here.", span, aKind{value.Kind()}, aKind{wanted})
}

func (e *Environment) descriptionMismatch(found *model.Description, span lexer.Span, wanted *kinds.Kind) *Fault {
	switch {
	case wanted.Is(kinds.Description) && !isPlainSet(found):
		return faultf(problems.BadQuantifierInDescription, span,
			"'%v' says how many there are, but a description used as a value can only say what they are like.", span)
	case wanted.Is(kinds.Description):
		return faultf(problems.TypeMismatch, span, "'%v' describes %s, but %v is needed here.",
			span, found.Variable.Of.PluralString(), aKind{wanted})
	case isListing(found):
		return faultf(problems.InexplicitTableEntryAsValue, span,
			"'%v' could be any entry in the column, but one particular value is needed here. Repeat through the table instead.", span)
	case wanted.Is(kinds.Protocol) || wanted.Is(kinds.Variable):
		return faultf(problems.LiteralDescriptionAsValue, span,
			"'%v' is a description, which many values might fit, but one particular value is needed here.", span)
	}
	return faultf(problems.GenericDescription, span,
		"'%v' is a description, which many values might fit, but one particular %v is needed here. "+
			"Name it, or write 'a random ...' if any will do.", span, wanted)
}

func (c *Checker) unknownValue(span lexer.Span, wanted *kinds.Kind) *Fault {
	isActivity := wanted.Is(kinds.Activity)
	if wanted == nil || wanted.IsGeneric() {
		wanted = c.kinds.Value
	}
	switch {
	case c.text.HasSuffix(span, "number of turns"):
		return faultf(problems.NumberOfTurns, span, "I do not understand '%v'. The number of turns so far is 'the turn count'.", span)
	case wanted == c.kinds.Action:
		return faultf(problems.UnknownTryAction2, span, "'%v' is not an action that I know.%v%v", span, c.ActionAdvice(span), hint{c, span})
	case c.text.HasPrefix(span, "unicode"):
		return faultf(problems.MidTextUnicode, span, "I do not know the character '%v'. Give its number, or include "+
			"the extension Unicode Character Names by Graham Nelson.", span)
	case isActivity && c.text.HasSuffix(span, "of"):
		return faultf(problems.ActivityOf, span, "I do not know the activity '%v'. An activity's name leaves out 'of something'.", span)
	case isActivity && c.text.HasSuffix(span, "for"):
		return faultf(problems.ActivityWithFor, span, "I do not know the activity '%v'. An activity's name leaves out 'for something'.", span)
	case wanted == c.kinds.UseOption && !c.text.HasSuffix(span, "option"):
		return faultf(problems.OptionlessOption, span, "I do not know the use option '%v'. As a value, its name ends with the word 'option'.", span)
	case c.text.HasSuffix(span, "condition"):
		return faultf(problems.UnknownCondition, span, "I do not understand '%v'. A property named '... condition' exists "+
			"only where something can be in three or more states, and is written 'the ... condition of' its owner.", span)
	}
	return faultf(problems.Unknown, span, "I expected %v here, but I do not understand '%v'.%s%v",
		aKind{wanted}, span, c.advice(span), hint{c, span})
}

// unknownCondition explains a condition that has no reading, by the part of it that is at fault if that can be told.
func (c *Checker) unknownCondition(span lexer.Span) *Fault {
	if c.text.HasSuffix(span, "out of play") {
		return faultf(problems.OutOfPlay, span, "I do not understand '%v'. A thing that is out of play is called 'off-stage'.", span)
	}
	if c.scope != nil {
		for _, use := range c.Lexicon.Uses(model.ConditionPhrase, span) {
			if fault := c.unknownToken(use); fault != nil && use.Phrase.Wording[0].Token == nil && !inLibrary(use.Phrase) {
				return fault
			}
		}
		if fault := c.unknownSide(span); fault != nil {
			return fault
		}
	}
	return faultf(problems.Unknown, span, "I expected a condition here, but I do not understand '%v'.%s%v", span, c.advice(span), hint{c, span})
}

// unknownPhrase explains a statement that has no reading, by the first phrase whose wording it fits.
func (c *Checker) unknownPhrase(span lexer.Span) *Fault {
	switch {
	case !c.text.Balanced(span):
		return faultf(problems.UnpairedBrackets, span, "The brackets in '%v' do not pair up.", span)
	case c.text.Says(span, "continue"):
		return faultf(problems.WrongContinue, span,
			"'continue' is not a phrase by itself. Write 'next' to go round a loop again, or 'continue the action'.")
	}
	for _, use := range c.Lexicon.Uses(model.DoPhrase, span) {
		if fault := c.unknownToken(use); fault != nil && use.Phrase.Wording[0].Token == nil {
			return fault
		}
	}
	if meant := c.meantPhrase(span); meant != "" {
		return faultf(problems.UnknownPhrase, span, "'%v' is not a phrase that I know. Did you mean '%s'?", span, meant)
	}
	fault := faultf(problems.UnknownPhrase, span, "'%v' is not a phrase that I know.%v", span, hint{c, span})
	fault.phrase = c.similarPhrase(model.DoPhrase, span)
	return fault
}

func (c *Checker) unknownToken(use readings.Use) *Fault {
	for index, token := range use.Phrase.Tokens {
		span := use.Tokens[index]
		var fault *Fault
		switch token.Sort {
		case model.NewVariableToken, model.ExistingVariableToken:
			continue
		case model.ConditionToken:
			if holds, _ := c.condition(span); holds == nil {
				fault = c.unknownCondition(span)
			}
		default:
			if !c.valuesOf(span).understood() {
				fault = c.unknownValue(span, token.Kind)
			}
		}
		if fault != nil {
			fault.phrase = use.Phrase
			return fault
		}
	}
	return nil
}

// hint prints a guess at a misspelt word. The search is made only if the fault is reported.
type hint struct {
	checker *Checker
	span    lexer.Span
}

func (h hint) Hint() lexer.Hint {
	return h.checker.Lexicon.GuessAmong(h.span, h.checker.localNames())
}

func (c *Checker) localNames() []lexer.Span {
	var names []lexer.Span
	if c.scope != nil {
		for _, local := range c.scope.Locals {
			names = append(names, local.Name)
		}
	}
	return names
}
