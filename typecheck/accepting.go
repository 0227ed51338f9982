package typecheck

import (
	"nib/features"
	"nib/kinds"
	"nib/lexer"
	"nib/logic"
	"nib/model"
	"nib/problems"
)

// settle gives each calling in a chosen reading its final kind, since a
// rejected reading may have been the one that made its local.
func (c *Checker) settle(value model.Expression) {
	if len(c.scope.Locals) > 0 {
		walker := logic.Walker{OnProposition: c.settleCalling}
		walker.Expression(value)
	}
}

func (c *Checker) settleCondition(holds model.Proposition) {
	if len(c.scope.Locals) > 0 {
		walker := logic.Walker{OnProposition: c.settleCalling}
		walker.Proposition(holds)
	}
}

func (c *Checker) settleCalling(part model.Proposition) {
	calling, ok := part.(*model.Calling)
	if !ok {
		return
	}
	if kind := calling.Term.Kind(); kind.IsDefinite() && c.kinds.Conforms(kind, calling.Local.Kind) == kinds.Never {
		if kind.IsObject() && calling.Local.Kind.IsObject() {
			kind = c.kinds.Join(kind, calling.Local.Kind)
		}
		calling.Local.Kind = kind
		c.forget()
	}
}

// Accept finishes a value from a Try method that is going to be used: it reads
// the substitutions and topics within it, and reports their problems. Values
// that are stored in the story are accepted by BeginStory in any case.
func (c *Checker) Accept(scope *model.Scope, value model.Expression) {
	if !c.isFinished(value) {
		defer c.leave(c.enter(scope))
		c.accept(value)
	}
}

// AcceptCondition is Accept for a proposition.
func (c *Checker) AcceptCondition(scope *model.Scope, holds model.Proposition) {
	defer c.leave(c.enter(scope))
	c.acceptCondition(holds)
}

func (c *Checker) accept(value model.Expression) {
	if !c.isFinished(value) {
		walker := logic.Walker{OnExpression: c.acceptPart, OnProposition: c.acceptAtom}
		walker.Expression(value)
	}
}

// isFinished picks out the commonest values that leave nothing to accept.
func (c *Checker) isFinished(value model.Expression) bool {
	switch found := value.(type) {
	case *model.Literal, *model.Named:
	case *model.Text:
		if found.Plain == "" || found.Response != nil {
			return false
		}
	default:
		return false
	}
	return c.Observer == nil && !c.text.Strict()
}

func (c *Checker) acceptCondition(holds model.Proposition) {
	walker := logic.Walker{OnExpression: c.acceptPart, OnProposition: c.acceptAtom}
	walker.Proposition(holds)
}

func (c *Checker) acceptStatement(statement model.Statement) {
	switch whole := statement.(type) {
	case *model.Now:
		c.acceptCondition(whole.Holds)
		c.noteChanges(whole.Holds)
	case *model.Do:
		c.accept(whole.Call)
		invocation := whole.Call.Choices[0]
		for index, token := range invocation.Phrase.Tokens {
			if token.Sort == model.NewVariableToken {
				made := invocation.Arguments[index].Value.(*model.LocalValue)
				if !invocation.Phrase.Loop {
					c.revive(made)
				}
				c.noteNewLocal(made.Local)
				c.admit(c.scope, made.Local)
			}
		}
	}
}

func (c *Checker) refuseDeprecated(call *model.Call) {
	inLibrary := c.scope.Sentence != nil && c.scope.Sentence.InLibrary()
	if call.Choices[0].Phrase.Deprecated && !inLibrary && !c.Story.Allows(features.DeprecatedPhrases) && c.Story.Uses("no deprecated features") {
		c.text.Report(problems.DeprecatedPhrase, call.At, "'%v' is a deprecated phrase, and this story asks to use none.", call.At)
	}
}

func (c *Checker) acceptPart(part model.Expression) {
	if c.Observer != nil {
		c.Observer.Chose(c.text, part)
	}
	if c.text.Strict() {
		c.noteLimitsOfValue(part)
	}
	switch found := part.(type) {
	case *model.Text:
		c.acceptText(found)
	case *model.Topic:
		if found.Grammar == nil {
			found.Grammar = c.Hooks.Topic(c.scope, found.At)
		}
	case *model.Command:
		c.acceptStatement(found.Statement)
	case *model.Call:
		c.refuseDeprecated(found)
		c.noteLookup(found)
		c.noteCall(found)
	case *model.TableEntry:
		if found.Table == nil && c.body.entryUsed == (lexer.Span{}) {
			c.body.entryUsed = found.At
		}
	}
}

func (c *Checker) acceptAtom(part model.Proposition) {
	if c.text.Strict() {
		c.noteLimitsOfCondition(part)
	}
	switch found := part.(type) {
	case *model.Calling:
		c.settleCalling(found)
	case *model.Relates:
		c.warnOfLostNegative(found)
		c.warnOfLostOwner(found)
		if response, ok := model.EntityOf[*model.Response](found.Left); ok {
			if text, written := found.Right.(*model.Text); written {
				c.acceptRewording(response, text)
			}
		}
	case *model.ListedIn:
		c.body.rowChosen = true
	case *model.Call:
		if c.Observer != nil {
			c.Observer.Chose(c.text, found)
		}
		c.noteCall(found)
	}
}

func (c *Checker) noteCall(call *model.Call) {
	if phrase := call.Choices[0].Phrase; !phrase.Template.Empty() && c.traitsOf(phrase).choosesRow {
		c.body.rowChosen = true
	}
}
