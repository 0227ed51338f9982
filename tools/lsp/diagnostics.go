package lsp

import (
	"fmt"
	"slices"

	"nib/problems"
)

func (a *analysis) diagnostics() []diagnostic {
	list := []diagnostic{}
	if a.projectFault != nil {
		list = append(list, a.diagnostic(&problems.Problem{Severity: problems.Error, Message: a.projectFault.Error()}))
	}
	for _, problem := range a.problems() {
		// An extension leaves the problems of other files to them, or to the story, if those are open.
		if file := problem.Range.File; file == a.file || a.path == a.story.path || a.open[file] == nil && a.open[a.project.Source] == nil {
			list = append(list, a.diagnostic(problem))
		}
	}
	return list
}

func (a *analysis) problems() []*problems.Problem {
	return slices.Concat(a.result.Problems, a.story.codeProblems)
}

// diagnostic converts a problem. One that lies in another file is shown on the first line, and points there.
func (a *analysis) diagnostic(problem *problems.Problem) diagnostic {
	const errorSeverity, warningSeverity = 1, 2
	made := diagnostic{Severity: errorSeverity, Code: problem.Code, Source: "nib", Message: problem.Message}
	if problem.Severity == problems.Warning {
		made.Severity = warningSeverity
	}
	switch file := problem.Range.File; {
	case file == a.file:
		made.Range = a.textRange(problem.Range)
	case file != nil:
		made.Message = fmt.Sprintf("In %s, line %d: %s", file.Path, problem.Range.Position().Line, problem.Message)
		made.Related = append(made.Related, relatedNote{a.location(problem.Range), "The problem is here."})
	}
	for _, note := range problem.Notes {
		if note.Range.File == nil {
			made.Message += "\n" + note.Message
		} else {
			made.Related = append(made.Related, relatedNote{a.location(note.Range), note.Message})
		}
	}
	return made
}

func (a *analysis) quickFixes(params parameters) []codeAction {
	actions := []codeAction{}
	for _, problem := range a.problems() {
		fix := problem.Fix
		if fix == nil || fix.Range.File != a.file {
			continue
		}
		shown := a.diagnostic(problem)
		if shown.Range.End.Line < params.Range.Start.Line || shown.Range.Start.Line > params.Range.End.Line {
			continue
		}
		action := codeAction{Kind: "quickfix", IsPreferred: true, Diagnostics: []diagnostic{shown}}
		switch written := written(fix.Range); {
		case written == "":
			action.Title = fmt.Sprintf("Insert '%s'", fix.Replacement)
		case fix.Replacement == "":
			action.Title = fmt.Sprintf("Remove '%s'", written)
		default:
			action.Title = fmt.Sprintf("Change '%s' to '%s'", written, fix.Replacement)
		}
		action.Edit.Changes = map[string][]textEdit{a.uri: {{a.textRange(fix.Range), fix.Replacement}}}
		actions = append(actions, action)
	}
	return actions
}
