package explain

import (
	"strings"

	"nib/inter"
	"nib/model"
	"nib/target/inform6"
)

// describeCode shows the Inform 6 of the definition that the line begins, or else of its statements alone.
func (e *explanation) describeCode() {
	unit := e.result.Unit
	if unit == nil || e.result.Failed() {
		return
	}
	for _, rule := range unit.Story.Rules {
		if e.isHere(rule.Sentence) && rule.Routine == "" {
			e.printCode(e.routine(unit.Rule(rule)))
			return
		}
	}
	for _, phrase := range unit.Story.Phrases {
		if e.isHere(phrase.Sentence) && phrase.IsOrdinary() {
			e.printCode(e.routine(unit.Phrase(phrase, nil)))
			return
		}
	}
	var code []string
	for _, next := range e.statements {
		if !e.isNested(next) {
			// The first and last lines only open and close the routine.
			lines := e.routine(unit.Trial(next.scope, e.withoutLaterLines(next.statement)))
			code = append(code, lines[min(1, len(lines)):max(len(lines)-1, min(1, len(lines)))]...)
		}
	}
	e.printCode(code)
}

// routine gives the lines of a routine, or of the one that does its work if it only opens a frame for that.
func (e *explanation) routine(name *inter.Node) []string {
	unit := e.result.Unit
	unit.Keep(name.Text)
	unit.LinkFurther()
	definition := unit.Lookup(name.Text)
	if definition == nil {
		return nil
	}
	framed := false
	definition.Walk(func(node *inter.Node) {
		framed = framed || node.Op == inter.OpName && node.Text == "FrameOpen"
		if framed && node.Op == inter.OpName && strings.HasSuffix(node.Text, "_body") {
			definition = unit.Lookup(node.Text)
		}
	})
	return strings.Split(strings.TrimSpace(string(inform6.PrintDefinition(unit.Program.Program, definition))), "\n")
}

func (e *explanation) printCode(lines []string) {
	if len(lines) > 0 {
		e.printf("\nInform 6:\n")
	}
	for _, line := range lines {
		e.printf("  %s\n", strings.ReplaceAll(line, "\t", "    "))
	}
}

// isNested reports whether a statement is shown as part of another on the same line.
func (e *explanation) isNested(inner checked) bool {
	for _, outer := range e.statements {
		for _, part := range innerStatements(outer.statement) {
			if part == inner.statement {
				return true
			}
		}
	}
	return false
}

func innerStatements(statement model.Statement) []model.Statement {
	switch whole := statement.(type) {
	case *model.If:
		return append(whole.Then[:len(whole.Then):len(whole.Then)], whole.Else...)
	case *model.Do:
		return whole.Body
	}
	return nil
}

// withoutLaterLines empties the blocks of a statement, but for what is on the line itself.
func (e *explanation) withoutLaterLines(statement model.Statement) model.Statement {
	here := func(block []model.Statement) []model.Statement {
		var kept []model.Statement
		for _, part := range block {
			for _, next := range e.statements {
				if next.statement == part {
					kept = append(kept, e.withoutLaterLines(part))
					break
				}
			}
		}
		return kept
	}
	switch whole := statement.(type) {
	case *model.If:
		return &model.If{Holds: whole.Holds, Then: here(whole.Then), Else: here(whole.Else)}
	case *model.Do:
		return &model.Do{Call: whole.Call, Body: here(whole.Body)}
	}
	return statement
}
