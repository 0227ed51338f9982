package world

import (
	"fmt"
	"slices"
	"strings"

	"nib/lexer"
	"nib/model"
	"nib/problems"
)

// isAboutUnknownWords picks out the problems that a misspelling often lies behind.
func isAboutUnknownWords(code problems.Code) bool {
	switch code {
	case problems.ChalkCheese, problems.NoSuchVerb, problems.PropertyKindUnknown, problems.BadPropertyList,
		problems.KindOfInstance, problems.KindOfActualValue, problems.CalledWithoutKind, problems.PropertyValueUnknown, problems.TableUndefined, problems.ObjectIsValue,
		problems.NameWithText, problems.BadInferenceSubject, problems.NoSuchVerbComma, problems.TableDefiningNothing:
		return true
	}
	return false
}

// quotedSpans gives the words that a message quotes, last first, since those are what it could not understand.
func quotedSpans(args []any) []lexer.Span {
	var spans []lexer.Span
	for _, arg := range slices.Backward(args) {
		if span, isSpan := arg.(lexer.Span); isSpan {
			spans = append(spans, span)
		}
	}
	return spans
}

func (a *assertion) reportNoVerb(span lexer.Span) {
	text := a.Text
	switch {
	case text.IsAny(span.Start, "if", "unless"):
		a.reportInstruction(problems.IfOutsidePhrase)
	case text.Find(span, ":") != lexer.NotFound:
		a.fail(problems.NoSuchVerbNumberedColon, "I cannot find a verb in '%v'. A colon between two numbers is read as in a "+
			"time, so put the phrase after it on a new line.", span)
	case text.HasPrefix(span, "every turn") || text.HasPrefix(span, "carry out") || text.HasPrefix(span, "instead of") ||
		text.IsAny(span.Start, "before", "after", "when", "check", "report") && text.Find(span, ",") == lexer.NotFound:
		a.fail(problems.RuleWithoutColon, "'%v' starts like a rule, but no colon divides when it applies from what it does.", span)
	case text.Find(span, ",") != lexer.NotFound:
		a.fail(problems.NoSuchVerbComma,
			"I cannot find a verb that I know in '%v'. If it is a rule, put a colon in place of the comma.", span)
	case text.Find(span, "not", "doesn't", "don't") != lexer.NotFound && text.Find(span, "have") != lexer.NotFound:
		a.fail(problems.NegatedVerb1, "'%v' says what is not so. Say what is so instead.", span)
	case text.IsAny(span.Start, "say", "now", "let", "try", "move", "increase", "decrease", "otherwise", "stop", "continue"):
		a.reportInstruction(problems.NoSuchVerb)
	case text.Says(span, "'") && text.Log.HasErrors():
		// This closes a text in single quotation marks, whose opening has been reported.
	default:
		a.fail(problems.NoSuchVerb, "I cannot find a verb that I know in '%v'.%s", span, a.verblessAdvice(span))
	}
}

// verblessAdvice is a sentence about what some words without a verb were probably meant to be.
func (a *assertion) verblessAdvice(span lexer.Span) string {
	text := a.Text
	switch opening := text.Raw(span.Start); {
	case strings.HasPrefix(opening, "'"):
		return " A text goes in double quotation marks."
	case strings.HasPrefix(opening, "/") || strings.HasPrefix(opening, "#"):
		return " A comment goes in square brackets."
	case text.Has(span.Start, lexer.QuotedText) && text.Has(span.Last(), lexer.QuotedText):
		return " Inside a text, write ' for a quotation mark: it is printed as a double one."
	case text.IsAny(span.Last(), "mr", "mrs", "ms", "dr", "st", "prof") && text.Is(span.End, "."):
		return " The full stop ends the sentence there. Leave it out of the name, and put it in a printed name."
	case text.Find(span, "=") != lexer.NotFound:
		return " A variable is made with 'is initially', as in 'The tally is initially 0'."
	case text.Is(span.Start, "include"):
		return " The usual form is: Include Locksmith by Emily Short."
	case text.Is(span.Start, "understand"):
		return ` The usual form is: Understand "words" as something.`
	case a.Lexicon.Guess(span).Hint().Meant != "":
		return ""
	case text.Has(span.Start, lexer.Article) && a.trailingObject(span).Empty():
		return " If this is for the player to read, put it in double quotation marks."
	}
	return " A new verb needs a meaning, as in 'The verb to admire means the admiration relation'."
}

// reportInstruction explains a phrase that stands by itself, often because its rule ended sooner than was meant.
func (a *assertion) reportInstruction(code problems.Code) {
	a.failed = true
	text, span := a.Text, a.sentence.Span
	const fault = "'%v' looks like an instruction, but it is not inside a rule or a phrase. "
	var rule lexer.Span
	if index := a.sentence.Index; index > 0 {
		rule = a.Story.Outline.Sentences[index-1].Body
	}
	tabs, spaces := text.Indentation(span.Start)
	switch {
	case !rule.Empty() && text.Gap(span.Start) == lexer.ParagraphGap && (tabs+spaces > 0 || text.Is(rule.End, ";")):
		text.Report(code, span, fault+"A blank line ends a rule, so take out the one above this.", span)
	case !rule.Empty() && text.Gap(span.Start) < lexer.ParagraphGap && text.Is(rule.End, "."):
		text.Report(code, span, fault+"The phrases of a rule are divided by semicolons.", span).
			Note(lexer.One(rule.End), "This full stop ended the rule.").Fix(lexer.One(rule.End), ";")
	default:
		text.Report(code, span, fault+"Say when it is to happen, by starting with words such as 'When play begins:' "+
			"or 'Every turn:'.", span)
	}
}

// reportUnknownComplement explains "X is Y", where Y means nothing and could only be a second name for X.
func (a *assertion) reportUnknownComplement(one, other *term) {
	const code = problems.ChalkCheese
	text, words := a.Text, other.words
	quoted := text.NextMarked(words, lexer.QuotedText)
	secondVerb := text.Find(words, "is", "are")
	target := a.trailingObject(words)
	switch {
	case text.Equal(one.name, other.name):
		a.fail(problems.ProperIsItself, "'%v' says that something is itself.", a.sentence.Span)
	case a.mentionsAction(words) && a.actionPattern(a.scope(), words) != nil:
		a.fail(problems.ObjectIsAction, "A kind of action is named the other way round: '%v is %v'.", words, one.words)
	case quoted > words.Start && quoted < words.End:
		a.fail(code, "'%v' runs on into a text. Put a full stop before the text.", a.sentence.Span.Before(quoted))
	case secondVerb > words.Start && !text.IsAny(secondVerb-1, "which", "who", "that"):
		a.fail(code, "'%v' seems to be two sentences. Is the full stop missing from the first?", a.sentence.Span.Before(words.End))
	case text.HasPrefix(other.name, "type of") || text.HasPrefix(other.name, "sort of"):
		a.fail(code, "A new kind is made with the word 'kind': '%v is a kind of %v'.", one.words, other.name.Drop(2))
	case other.article == "a" || other.article == "an":
		a.failAdvising(code, "A new kind is made by a sentence such as 'A gadget is a kind of thing'.",
			"'%v' is not a kind that I know, or a description of one.", words)
	case other.article == "" && !target.Empty():
		a.failAdvising(code, "A thing can be 'in', 'on' or 'part of' another, and a room can be 'north of', 'above' or "+
			"'inside from' another.", "'%v' is not a relationship that I know.", words.Before(target.Start))
	case other.article == "" && !text.Capitalised(words.Start) && text.SpanFlags(words)&lexer.HasDigit == 0:
		a.failAdvising(code, "To make it one, first write '"+text.Excerpt(one.words)+" can be "+text.Excerpt(words)+"'.",
			"'%v' is not an adjective that I know.", words)
	default:
		a.failAdvising(code, "After 'is' comes a kind, an adjective or a place.",
			"'%v' means nothing to me, and it cannot be a second name for something.", words)
	}
}

// failAdvising is fail for some words that mean nothing. It ends with a guess at a misspelling, or else with the remedy.
func (a *assertion) failAdvising(code problems.Code, remedy, format string, words lexer.Span) {
	if !a.failed {
		a.failed = true
		a.Text.Report(code, a.sentence.Span, format+"%v", words, a.Lexicon.GuessOr(remedy, words))
	}
}

// trailingObject finds the longest name of an object with which some words end, after at least one other. It may be empty.
func (a *assertion) trailingObject(words lexer.Span) lexer.Span {
	for index := words.Start + 1; index < words.End; index++ {
		if a.objectNamed(words.From(index)) != nil {
			return words.From(index)
		}
	}
	return lexer.Span{}
}

// reportUnknownHolder explains "X is V", where V is a value and X is neither a variable nor a property.
func (a *assertion) reportUnknownHolder(one, value *term) {
	const code = problems.ObjectIsValue
	text := a.Text
	kind := a.Kinds.Value
	if constant := a.Checker.TryConstant(a.scope(), value.words, nil); constant != nil {
		kind = constant.Kind()
	}
	property, owner, owned := text.Cut(one.name, "of")
	switch rewritten := a.Lexicon.WithoutPossessive(one.words); {
	case rewritten != "":
		a.fail(code, "A property comes before its owner: write '%s' rather than '%s'.", rewritten, text.String(one.words))
	case owned && !property.Empty() && a.objectNamed(owner) != nil:
		remedy := fmt.Sprintf("To make one, write '%s has a %v called the %s'.", text.Excerpt(owner), kind, text.Excerpt(property))
		a.failAdvising(code, remedy, "There is no property called '%v'.", property)
	default:
		remedy := fmt.Sprintf("To make a variable, write '%s is initially %s'.", text.Excerpt(one.words), text.Excerpt(value.words))
		a.failAdvising(code, remedy, "'%v' is not a variable or a property, so it cannot be given a value.", one.words)
	}
}

// reportForbidden explains that a subject may not have a property, and how it could.
func (a *assertion) reportForbidden(about subject, given model.PropertyValue) {
	property, name := given.Property, given.Property.Name
	if property.Negation != nil && !given.Holds {
		name = property.Negation.Name
	}
	remedy := "can be " + name
	if !property.EitherOr {
		if remedy = "has a " + property.Kind.String(); property.Kind.String() != name {
			remedy += " called the " + name
		}
	}
	var owners []string
	for _, kind := range property.OwnerKinds {
		owners = append(owners, kind.PluralString())
	}
	belongs := ""
	if len(owners) > 0 {
		belongs = ", which belongs to " + strings.Join(owners, " and ")
	}
	a.fail(problems.PropertyNotPermitted, "'%v' is of the kind '%v', so it does not have the property '%s'%s. Change its kind, "+
		"or write '%v %s'.", about, about.domain(), name, belongs, about, remedy)
}
