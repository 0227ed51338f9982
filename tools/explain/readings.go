package explain

import (
	"fmt"
	"slices"

	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/typecheck"
)

// describeReadings explains each phrase on the line, then the names, then any words that no phrase would accept.
func (e *explanation) describeReadings() {
	var names []string
	var calls []lexer.Span
	for _, value := range e.chosen {
		if call, ok := value.(*model.Call); ok {
			e.describeCall(call)
			calls = append(calls, call.At)
		} else if meaning := e.meaning(value); meaning != "" {
			if name := fmt.Sprintf("  '%s' is %s\n", e.text.Excerpt(value.Span()), meaning); !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	if len(names) > 0 {
		e.printf("\nNames:\n")
		for _, name := range names {
			e.printf("%s", name)
		}
	}
	if len(e.statements) == 0 && e.result.Failed() {
		e.describeFailures(calls)
	}
}

func (e *explanation) describeCall(call *model.Call) {
	e.printf("\n'%s' uses:\n", e.text.Excerpt(call.At))
	for index, invocation := range call.Choices {
		lead := ""
		if index > 0 {
			lead = "or else "
		}
		e.printf("  %s%s\n", lead, e.definition(invocation.Phrase))
		e.describeInvocation(invocation)
	}
	for _, attempt := range e.attempts {
		used := func(invocation *model.Invocation) bool { return invocation.Phrase == attempt.Phrase }
		if attempt.Span == call.At && !slices.ContainsFunc(call.Choices, used) {
			e.printf("  not %s\n      %s\n", e.definition(attempt.Phrase), whyLost(attempt))
		}
	}
}

func (e *explanation) describeInvocation(invocation *model.Invocation) {
	phrase := invocation.Phrase
	for index, argument := range invocation.Arguments {
		check := ""
		if argument.Check {
			check = ", if a check during play finds that it fits"
		}
		name := "the kind"
		if token := phrase.Tokens[index]; !token.Name.Empty() {
			name = e.text.String(token.Name)
		}
		e.printf("      %s is '%s': %s%s\n", name, e.text.Excerpt(argument.Value.Span()),
			withDimensions(argument.Value.Kind()), check)
	}
	if invocation.Bindings != nil {
		for index, kind := range invocation.Bindings {
			if kind != nil {
				e.printf("      the kind variable %c is %v\n", 'A'+index, kind)
			}
		}
	}
	if phrase.Sort == model.ValuePhrase {
		e.printf("      the result: %s\n", withDimensions(invocation.Result))
	}
}

func (e *explanation) describeFailures(explained []lexer.Span) {
	for _, lead := range slices.Backward(e.attempts) {
		if slices.Contains(explained, lead.Span) {
			continue
		}
		explained = append(explained, lead.Span)
		e.printf("\n'%s' could be:\n", e.text.Excerpt(lead.Span))
		for _, attempt := range e.attempts {
			switch {
			case attempt.Span != lead.Span:
			case attempt.Invocation != nil:
				e.printf("  %s\n", e.definition(attempt.Phrase))
				e.describeInvocation(attempt.Invocation)
			default:
				e.printf("  not %s\n      %s\n", e.definition(attempt.Phrase), whyLost(attempt))
			}
		}
	}
}

func whyLost(attempt typecheck.Attempt) string {
	switch {
	case attempt.Overridden:
		return "It comes later in the order of phrases than one that always applies."
	case attempt.Invocation != nil:
		return "It fits too, but the one above comes first or gives the kind that is wanted."
	}
	return attempt.Reason
}

func (e *explanation) definition(phrase *model.Phrase) string {
	return fmt.Sprintf("%s [%s]", e.text.String(phrase.Sentence.Span), e.place(phrase.Sentence))
}

func withDimensions(kind *kinds.Kind) string {
	if kind.IsArithmetic() && kind.Dimensions() != "" && kind.Dimensions() != kind.String() {
		return fmt.Sprintf("%v, with the dimensions %s", kind, kind.Dimensions())
	}
	return kind.String()
}

// meaning says what a name stands for. It is empty for an expression that is not a name.
func (e *explanation) meaning(value model.Expression) string {
	switch found := value.(type) {
	case *model.Named:
		declared := found.Entity.Declared()
		return fmt.Sprintf("the %v '%s' [%s]", found.Of, declared.Name, e.place(declared.Sentence))
	case *model.VariableValue:
		return fmt.Sprintf("the %v variable '%s' [%s]", found.Of, found.Variable.Name, e.place(found.Variable.Sentence))
	case *model.LocalValue:
		return fmt.Sprintf("a temporary %v", found.Of)
	case *model.Description:
		if found.Value == nil {
			return fmt.Sprintf("a %v", found.Of)
		}
	}
	return ""
}
