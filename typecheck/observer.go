package typecheck

import (
	"fmt"

	"nib/lexer"
	"nib/model"
)

// Observer is told what the checker does, for tools that explain it.
type Observer interface {
	// Tried is called for each phrase whose wording fits a span.
	Tried(text *lexer.Text, attempt Attempt)
	// Chose is called for each expression and each phrase call of a reading that is kept, outermost first.
	Chose(text *lexer.Text, value model.Expression)
	// Checked is called for each statement of a body, with the words of its head.
	Checked(text *lexer.Text, span lexer.Span, scope *model.Scope, statement model.Statement)
}

// Attempt is one try at reading a span as a use of a phrase.
type Attempt struct {
	Span   lexer.Span
	Phrase *model.Phrase
	// Invocation is nil unless the arguments could fit.
	Invocation *model.Invocation
	// Overridden is set if an earlier phrase always applies, so that this one was not tried.
	Overridden bool
	// Reason says why the arguments cannot fit.
	Reason string
}

func (c *Checker) observe(span lexer.Span, phrase *model.Phrase, tokens []lexer.Span, found choice, failure *Fault) {
	attempt := Attempt{Span: span, Phrase: phrase, Invocation: found.Invocation}
	switch {
	case found.Invocation != nil:
	case failure != nil:
		attempt.Reason = c.message(failure)
	default:
		attempt.Reason = "Its tokens do not accept these words."
		for index, token := range phrase.Tokens {
			if token.Sort == model.ValueToken && !c.valuesOf(tokens[index]).understood() {
				attempt.Reason = fmt.Sprintf("'%s' is not a value.", c.text.Excerpt(tokens[index]))
			}
		}
	}
	c.Observer.Tried(c.text, attempt)
}

func (e *Environment) message(fault *Fault) string {
	args := make([]any, len(fault.args))
	for index, arg := range fault.args {
		args[index] = arg
		switch given := arg.(type) {
		case lexer.Span:
			args[index] = e.text.Excerpt(given)
		case lexer.Hinter:
			args[index] = ""
		}
	}
	return fmt.Sprintf(fault.format, args...)
}
