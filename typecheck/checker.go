package typecheck

import (
	"nib/kinds"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
)

// Hooks read the parts of the language that other packages own.
// All are quiet: they report nothing, but may leave a reason with
// Checker.Blame. They are offered many spans, so they should refuse quickly,
// and they may call the checker's Try methods.
type Hooks struct {
	// ActionPattern reads a description of actions: "taking something", "Bob going north".
	ActionPattern func(scope *model.Scope, span lexer.Span) *model.ActionPattern
	// ActionCondition reads a condition about actions, in any tense, negated or
	// not: "taking the lamp", "we are not looking", "we have taken the lamp".
	ActionCondition func(scope *model.Scope, span lexer.Span) model.Proposition
	// ExplicitAction reads one particular action: "Bob taking the lamp".
	ExplicitAction func(scope *model.Scope, span lexer.Span) *model.ExplicitAction
	// UnitLiteral reads a value written in a declared notation: "10kg".
	UnitLiteral func(span lexer.Span) *model.Literal
	// Topic reads quoted text as a pattern for the player's words. It is called
	// only for a chosen reading, and reports its own problems.
	Topic func(scope *model.Scope, span lexer.Span) *model.TopicGrammar
	// Equation solves "let unknown be given by equation". It declares the local
	// if it is new, and reports its own problems.
	Equation func(scope *model.Scope, unknown, equation lexer.Span) []model.Statement
	// Share prepares for several workers, and gives a way to make the hooks of each.
	Share func() func(worker *Checker) Hooks
}

// Checker reads spans of one story, on one goroutine. Its Try methods return nil if the span is
// not what was asked for; the others also report why. A nil scope is an empty one.
type Checker struct {
	Environment
	// Hooks must be set before anything is read.
	Hooks Hooks
	// Observer may be nil.
	Observer Observer

	progress
	findings
	// pending has the jobs from BeginStory until FinishStory, and crew is set while workers may be doing them.
	pending  []job
	crew     *crew
	isWorker bool
	// unreadByAll is for a worker, and has the texts that were met before the bodies were.
	unreadByAll map[*model.Text]*model.Scope
}

// NewChecker returns a checker for a story whose names are in lexicon.
func NewChecker(story *model.Story, lexicon *readings.Lexicon) *Checker {
	return &Checker{
		Environment: Environment{Story: story, Lexicon: lexicon, text: story.Text, kinds: story.Kinds},

		findings: newFindings(),
	}
}

// TryValue reads a value that could be of the wanted kind, which may be nil for
// any. Quoted text is a Topic if a topic is wanted, and a description is a value
// only if a description is wanted.
func (c *Checker) TryValue(scope *model.Scope, span lexer.Span, wanted *kinds.Kind) model.Expression {
	defer c.leave(c.enter(scope))
	value, fault := c.value(span, wanted)
	c.blamed = fault
	if value != nil && c.depth == 1 {
		c.settle(value)
	}
	return value
}

// Value is TryValue, with problems.
func (c *Checker) Value(scope *model.Scope, span lexer.Span, wanted *kinds.Kind) model.Expression {
	value := c.TryValue(scope, span, wanted)
	if value == nil {
		c.explain(c.blamed, c.unknownValue(span, wanted))
		return nil
	}
	c.Accept(scope, value)
	return value
}

// TryConstant reads a value that is known without running the story. A named
// constant ("is always") stays a VariableValue. Text with substitutions counts.
func (c *Checker) TryConstant(scope *model.Scope, span lexer.Span, wanted *kinds.Kind) model.Expression {
	defer c.leave(c.enter(scope))
	if value := c.plainConstant(span, wanted); value != nil {
		c.blamed = nil
		return value
	}
	value, fault := c.constant(span, wanted)
	c.blamed = fault
	if value != nil && c.depth == 1 {
		c.settle(value)
	}
	return value
}

// Constant is TryConstant, with problems.
func (c *Checker) Constant(scope *model.Scope, span lexer.Span, wanted *kinds.Kind) model.Expression {
	value := c.TryConstant(scope, span, wanted)
	if value == nil {
		c.explain(c.blamed, c.unknownValue(span, wanted))
		return nil
	}
	c.Accept(scope, value)
	return value
}

// TryDescription reads a description of values that could be of the wanted
// kind, which may be nil. A single value ("the noun", "3") is a description
// whose Value is set. Callings add locals to the scope.
func (c *Checker) TryDescription(scope *model.Scope, span lexer.Span, wanted *kinds.Kind) (description *model.Description) {
	if c.Vets() {
		c.Vet(func() bool { description = c.TryDescription(scope, span, wanted); return description != nil })
		return description
	}
	defer c.leave(c.enter(scope))
	c.notePlace(span, subjectOfRule)
	c.vetting.noun = span
	description, fault := c.describedValue(span, wanted)
	c.blamed = fault
	if description != nil {
		c.settle(description)
	}
	return description
}

// Description is TryDescription, with problems.
func (c *Checker) Description(scope *model.Scope, span lexer.Span, wanted *kinds.Kind) *model.Description {
	description := c.TryDescription(scope, span, wanted)
	if description == nil {
		c.explain(c.blamed, faultf(problems.Unknown, span, "I expected a description here, but I do not understand '%v'.%v", span, hint{c, span}))
		return nil
	}
	c.Accept(scope, description)
	return description
}

// TryCondition reads a condition. Callings add locals to the scope.
func (c *Checker) TryCondition(scope *model.Scope, span lexer.Span) model.Proposition {
	defer c.leave(c.enter(scope))
	read := c.standingCondition
	if c.body.active {
		read = c.condition
	}
	holds, fault := read(span)
	c.blamed = fault
	if holds != nil {
		c.settleCondition(holds)
	}
	return holds
}

// Condition is TryCondition, with problems.
func (c *Checker) Condition(scope *model.Scope, span lexer.Span) model.Proposition {
	holds := c.TryCondition(scope, span)
	if holds == nil {
		defer c.leave(c.enter(scope))
		c.explain(c.blamed, c.unknownCondition(span))
		return nil
	}
	c.AcceptCondition(scope, holds)
	return holds
}

// Blame gives the reason why a hook is refusing a span whose words it understood.
func (c *Checker) Blame(code string, span lexer.Span, format string, args ...any) {
	c.blamed = faultf(code, span, format, args...)
}

// BlameWords is Blame for a span that may be misspelt. The format has one %v, for the span.
func (c *Checker) BlameWords(code string, span lexer.Span, format string) {
	c.Blame(code, span, format+"%v", span, hint{c, span})
}

// LastFault says why the latest Try failed. It is nil if the words made no sense at all.
func (c *Checker) LastFault() *Fault {
	return c.blamed
}

// enter begins a call, and returns the scope to go back to.
func (c *Checker) enter(scope *model.Scope) *model.Scope {
	outer := c.scope
	if scope == nil {
		scope = &model.Scope{}
	}
	if c.depth == 0 {
		c.work = 0
	}
	if c.depth == 0 || scope != outer {
		c.forget()
	}
	c.scope = scope
	c.depth++
	return outer
}

func (c *Checker) leave(outer *model.Scope) {
	c.depth--
	if c.depth > 0 && c.scope != outer {
		c.forget()
	}
	c.scope = outer
}

// mostWork bounds the effort spent on one statement. The unit is about that of looking at one word.
const mostWork = 20_000_000

// effort estimates the cost of one reading. A long span costs more than its length, for its many divisions.
func effort(span lexer.Span) int {
	const overhead, longestCounted = 64, 4000
	length := min(span.Len(), longestCounted)
	return overhead + length + length*length/16
}

// Begin makes the Try calls up to the matching call of end share one allowance of work, and their memo tables.
func (c *Checker) Begin(scope *model.Scope) (end func()) {
	outer := c.enter(scope)
	return func() { c.leave(outer) }
}

// Overworked lets a hook count one of its own readings, and reports whether it should give up.
func (c *Checker) Overworked(span lexer.Span) bool {
	return c.overworked(span) != nil
}

// overworked counts one reading, and returns a fault once there have been too many.
func (c *Checker) overworked(span lexer.Span) *Fault {
	if c.work += effort(span); c.work <= mostWork {
		return nil
	}
	return faultf(problems.TooAmbiguous, span,
		"There are too many ways to read '%v'. Put brackets around its parts, or work it out in several steps with 'let'.", span)
}
