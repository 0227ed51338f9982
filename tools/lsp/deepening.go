package lsp

import (
	"slices"
	"strings"

	"nib"
	"nib/problems"
	"nib/source"
)

// deepening is the outcome of making a story's code.
type deepening struct {
	owner    *story
	of       *check
	problems []*problems.Problem
}

// deepen starts to make the code of one story that has been checked, unless another's is being made.
func (s *server) deepen() {
	for _, owner := range s.stories {
		latest := owner.latest
		if s.deepening || owner.stale || latest.deepened || latest.project == nil {
			continue
		}
		s.deepening, latest.deepened = true, true
		prepare, failed := owner.session.Prepare(), latest.result.Failed()
		go func() {
			prepare()
			outcome := deepening{owner: owner}
			if !failed {
				outcome.of, outcome.problems = latest, nib.Compile(latest.project, latest.options).Problems
			}
			s.deepened <- outcome
		}()
	}
}

// takeIn keeps the problems that the check did not find, unless the story has changed since.
func (s *server) takeIn(outcome deepening) {
	s.deepening = false
	owner := outcome.owner
	if owner.stale || owner.latest != outcome.of {
		return
	}
	found := slices.DeleteFunc(outcome.problems, func(problem *problems.Problem) bool {
		return slices.ContainsFunc(owner.latest.result.Problems, func(known *problems.Problem) bool {
			return known.Code == problem.Code && known.Message == problem.Message && known.Range.Start == problem.Range.Start
		})
	})
	if len(found)+len(owner.codeProblems) == 0 {
		return
	}
	owner.codeProblems = found
	owner.followCodeProblems()
	for _, open := range s.documents {
		open.published = open.published && open.story != owner
	}
}

// followCodeProblems moves those problems into the latest files, and drops any whose line has been edited.
func (owner *story) followCodeProblems() {
	if len(owner.codeProblems) == 0 {
		return
	}
	files := owner.latest.authorsFiles()
	follow := func(place *source.Range) (survives bool) {
		index := slices.IndexFunc(files, func(file *File) bool { return place.File != nil && file.Path == place.File.Path })
		if index < 0 {
			return true
		}
		revision := source.Revised(place.File, files[index])
		content := place.File.Content
		start := strings.LastIndexByte(content[:place.Start], '\n') + 1
		end := place.End + strings.IndexByte(content[place.End:]+"\n", '\n')
		*place = revision.Follow(*place)
		return revision.Old.End <= start || end <= revision.Old.Start
	}
	owner.codeProblems = slices.DeleteFunc(owner.codeProblems, func(problem *problems.Problem) bool {
		for index := range problem.Notes {
			follow(&problem.Notes[index].Range)
		}
		return !follow(&problem.Range) || problem.Fix != nil && !follow(&problem.Fix.Range)
	})
}
