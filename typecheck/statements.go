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
	"nib/sentences"
)

// bodyState is what is known partway through a body.
type bodyState struct {
	active bool
	// statement is the one being read.
	statement lexer.Span
	loops     int
	// structures has the first word of each block that is open.
	structures []string
	// rowChosen is set once anything has chosen a table row, and entryUsed is the first use of one.
	rowChosen bool
	entryUsed lexer.Span
	// inTextValue is set within a text that is kept as a value, which runs apart from the body.
	inTextValue bool
	// failed is set once a statement has been dropped.
	failed bool
	// lost has the unknown words already reported, and the names that a faulty "let" did not make. They are not worth another problem.
	lost []lexer.Span
	// outlived has the locals whose blocks have ended, which legacy source may still use.
	outlived []*model.Local
}

// block checks statements whose locals last until the end of the block.
func (c *Checker) block(blocks []*sentences.Block) []model.Statement {
	defer c.retire(len(c.scope.Locals))
	return c.statements(blocks)
}

// branch checks one arm of an "if", where a "let" by itself must be a mistake.
func (c *Checker) branch(blocks []*sentences.Block) []model.Statement {
	outer := len(c.scope.Locals)
	defer c.retire(outer)
	statements := c.statements(blocks)
	if len(blocks) == 1 && !c.Story.Allows(features.LetAloneInBranch) && len(c.scope.Locals) > outer && c.text.Is(blocks[0].Span.Start, "let") {
		name := c.scope.Locals[len(c.scope.Locals)-1].Name
		c.complain(faultf(problems.LetCreatedInIf, blocks[0].Span,
			"'%v' is made inside this branch and vanishes when the branch ends, so it could never be used. Make it before the 'if'.", name))
		c.body.lost = append(c.body.lost, name)
	}
	return statements
}

func (c *Checker) statements(blocks []*sentences.Block) []model.Statement {
	statements := c.spare.statementLists.Make(len(blocks))[:0]
	for _, block := range blocks {
		c.work = 0
		c.forget()
		c.body.statement = block.Span
		c.text.Focus = block.Span
		open, earlier := len(c.body.structures), len(statements)
		if block.Form != sentences.Phrase {
			c.body.structures = append(c.body.structures, structureName(block.Form))
		}
		switch block.Form {
		case sentences.Phrase:
			statements = c.appendPhrase(statements, block.Span)
			if block.Instead {
				statements = append(statements, &model.Instead{})
			}
		case sentences.If:
			statements = append(statements, c.ifStatement(block))
		case sentences.Switch:
			statements = append(statements, c.switchStatement(block))
		case sentences.While, sentences.Repeat:
			if loop := c.loop(block); loop != nil {
				statements = append(statements, loop)
			}
		}
		c.body.structures = c.body.structures[:open]
		if c.Observer != nil {
			for _, statement := range statements[earlier:] {
				c.Observer.Checked(c.text, block.Span, c.scope, statement)
			}
		}
	}
	return statements
}

// complain reports why a statement is being dropped, unless that only follows from an earlier problem.
func (c *Checker) complain(fault *Fault) {
	c.body.failed = true
	words := c.text.Words(fault.Span)
	for _, name := range c.body.lost {
		if slices.Contains(words, c.text.Word(name.Last())) {
			return
		}
	}
	c.Report(fault)
	if (fault.Code == problems.Unknown || fault.Code == problems.SayUnknown) && c.text.Log.ErrorCount() < problems.MaxProblems {
		c.body.lost = append(c.body.lost, c.Lexicon.UnknownWords(fault.Span, c.localNames())...)
	}
}

func (c *Checker) appendPhrase(statements []model.Statement, span lexer.Span) []model.Statement {
	if span.Empty() {
		return statements
	}
	isLet := c.text.Is(span.Start, "let")
	if isLet {
		if parts, found := c.text.Match(span, "let ... be given by ..."); found {
			return append(statements, c.Hooks.Equation(c.scope, parts[0], parts[1])...)
		}
	}
	statement, fault := c.simpleStatement(span)
	if statement != nil {
		c.acceptStatement(statement)
		return append(statements, statement)
	}
	if fault == nil || c.text.Is(span.Start, "add") && c.meantPhrase(span) != "" {
		fault = c.unknownPhrase(span)
	}
	c.complain(fault)
	if name, _, found := c.text.Cut(span.Drop(1), "be"); isLet && found && !name.Empty() {
		c.body.lost = append(c.body.lost, name)
	}
	return statements
}

// simple statement: "say" items | "now" condition | outcome | phrase
func (c *Checker) simpleStatement(span lexer.Span) (model.Statement, *Fault) {
	span = c.text.StripBrackets(span)
	switch {
	case span.Len() > 1 && c.text.Is(span.Start, "say"):
		return c.say(span.Drop(1))
	case span.Len() > 1 && c.text.Is(span.Start, "now"):
		return c.now(span.Drop(1))
	}
	if outcome, found := readings.Find[*model.Outcome](c.Lexicon, span); found {
		// An outcome called "no" did not hide the phrase of that name from other phrases.
		if c.scope.Phrase != nil && c.Story.Allows(features.ForeignOutcome) {
			if call, _ := c.command(span, false); call != nil {
				return c.spare.dos.With(model.Do{Call: call}), nil
			}
		}
		return c.outcome(outcome, span)
	}
	call, fault := c.command(span, false)
	if call == nil {
		return nil, fault
	}
	return c.spare.dos.With(model.Do{Call: call}), nil
}

// command reads a use of a "To" phrase that does, or does not, open a block.
func (c *Checker) command(span lexer.Span, opensBlock bool) (*model.Call, *Fault) {
	calls, fault := c.calls(model.DoPhrase, span)
	if len(calls) == 0 {
		return nil, fault
	}
	phrase := calls[0].Choices[0].Phrase
	decides := c.scope.Result != nil && c.scope.Rule == nil || c.scope.DecidesWhether
	switch {
	case phrase.Loop && !opensBlock:
		return nil, faultf(problems.LoopWithoutBody, span, "'%v' begins a loop, but nothing follows for it to repeat.", span)
	case phrase.InLoop && c.body.loops == 0:
		return nil, faultf(problems.CantUseOutsideLoop, span, "'%v' makes sense only inside a 'repeat' or 'while' loop.", span)
	case phrase.Within != "" && !slices.Contains(c.body.structures, phrase.Within):
		return nil, faultf(problems.CantUseOutsideStructure, span, "'%v' makes sense only inside a block that begins with '%s'.", span, phrase.Within)
	case phrase.Only == model.InDoOnly && decides && !c.Story.Allows(features.LooseEndings):
		return nil, faultf(problems.WrongEndToPhrase, span, "'%v' would end this phrase without deciding anything, but it must always decide.", span)
	case phrase.Only == model.InDecideIfOnly && !c.scope.DecidesWhether && c.scope.Rule == nil && !c.Story.Allows(features.LooseEndings):
		return nil, faultf(problems.WrongEndToPhrase, span, "'%v' belongs only in a phrase that decides whether something is so.", span)
	}
	return calls[0], nil
}

func (c *Checker) outcome(outcome *model.Outcome, span lexer.Span) (model.Statement, *Fault) {
	rulebooks := c.Story.Rulebooks
	rule := c.scope.Rule
	if c.scope.Phrase != nil && !c.Story.Allows(features.ForeignOutcome) {
		return nil, faultf(problems.MisplacedRulebookOutcome2, span,
			"'%v' is an outcome of a rulebook, so it belongs in a rule and not in a phrase.", span)
	}
	if rule != nil && rule.Rulebook != nil && !c.text.HasPrefix(rule.Preamble, "this is") && !c.Story.Allows(features.ForeignOutcome) {
		rulebooks = []*model.Rulebook{rule.Rulebook}
	} else if rule != nil && rule.Rulebook != nil {
		rulebooks = append([]*model.Rulebook{rule.Rulebook}, rulebooks...)
	}
	for _, rulebook := range rulebooks {
		for _, named := range rulebook.Outcomes {
			if named.Outcome == outcome {
				return &model.Decide{Outcome: named}, nil
			}
		}
	}
	return nil, faultf(problems.MisplacedRulebookOutcome, span, "'%v' is an outcome of another rulebook, and means nothing in this one.", span)
}

func (c *Checker) ifStatement(block *sentences.Block) model.Statement {
	holds, fault := c.condition(block.Condition)
	if holds == nil {
		c.complain(first(fault, c.unknownCondition(block.Condition)))
		c.loseCallings(block.Condition)
		holds = &model.And{}
	} else {
		c.warnOfLostWord(block.Condition)
	}
	c.acceptCondition(holds)
	if block.Unless {
		holds = logic.Negate(holds)
	}
	return c.spare.ifs.With(model.If{Holds: holds, Then: c.branch(block.Body), Else: c.branch(block.Else), At: block.Span})
}

func (c *Checker) loseCallings(span lexer.Span) {
	for index := span.Start; index < span.End; index++ {
		if c.text.Is(index, "(") && c.text.Is(index+1, "called") {
			if end := c.text.Closing(span.From(index)); end > index+2 {
				c.body.lost = append(c.body.lost, lexer.Span{Start: index + 2, End: end})
			}
		}
	}
}

// structureName is the word by which "-- in if" and the like know a block.
func structureName(form sentences.Form) string {
	switch form {
	case sentences.While:
		return "while"
	case sentences.Repeat:
		return "repeat"
	}
	return "if"
}

func (c *Checker) switchStatement(block *sentences.Block) model.Statement {
	value, fault := c.value(block.Condition, nil)
	if value == nil {
		c.complain(first(fault, c.unknownValue(block.Condition, nil)))
		for _, branch := range block.Body {
			c.block(branch.Body)
		}
		return &model.If{Holds: &model.And{}}
	}
	c.accept(value)
	statement := &model.Switch{Value: value}
	seen := map[caseKey]lexer.Span{}
	for _, branch := range block.Body {
		if branch.Condition.Empty() {
			statement.Otherwise = c.branch(branch.Body)
			continue
		}
		c.work = 0
		label, fault := c.caseLabel(branch.Condition, value.Kind(), seen)
		if label == nil {
			c.complain(fault)
			continue
		}
		c.accept(label)
		statement.Cases = append(statement.Cases, model.Case{Value: label, Body: c.branch(branch.Body)})
	}
	return statement
}

// caseKey is the same for two cases with the same value.
type caseKey struct {
	number int32
	entity model.Entity
}

func (c *Checker) caseLabel(span lexer.Span, kind *kinds.Kind, seen map[caseKey]lexer.Span) (model.Expression, *Fault) {
	label, fault := c.constant(span, c.kinds.Weaken(kind))
	switch {
	case label == nil && fault == nil:
		return nil, faultf(problems.CaseValueUnknown, span, "I do not understand the case '%v'.%v", span, hint{c, span})
	case label == nil && fault.Code == problems.NonConstant:
		return nil, faultf(problems.CaseValueNonConstant, span, "The case '%v' can change during play, but each case must be a constant.", span)
	case label == nil:
		return nil, faultf(problems.CaseValueMismatch, span, "The case '%v' is not %v, so it could never be chosen.", span, aKind{kind})
	}
	var key caseKey
	switch constant := resolved(label).(type) {
	case *model.Named:
		key.entity = constant.Entity
	case *model.Literal:
		if key.number = constant.Value; constant.Of.IsReal() {
			return label, nil
		}
	default:
		return label, nil
	}
	if earlier, repeated := seen[key]; repeated && !c.Story.Allows(features.RepeatedCase) {
		return nil, faultf(problems.CaseValueDuplicated, span, "There is already a case for '%v', so this one could never be chosen.", span).
			noting(earlier, "This is the first.")
	}
	seen[key] = span
	return label, nil
}

func (c *Checker) loop(block *sentences.Block) model.Statement {
	defer c.retire(len(c.scope.Locals))
	call, fault := c.command(block.Span, true)
	if call == nil {
		if fault == nil {
			fault = c.unknownPhrase(block.Span)
		}
		c.complain(fault)
		c.loseCallings(block.Span)
		if parts, found := c.text.Match(block.Span, "repeat with ... through/from ..."); found && parts[0].Len() > 1 {
			c.body.lost = append(c.body.lost, parts[0].DropLast(1))
		}
		c.loopBody(block)
		return nil
	}
	loop := c.spare.dos.With(model.Do{Call: call})
	c.acceptStatement(loop)
	loop.Body = c.loopBody(block)
	return loop
}

func (c *Checker) loopBody(block *sentences.Block) []model.Statement {
	c.body.loops++
	defer func() { c.body.loops-- }()
	return c.statements(block.Body)
}
