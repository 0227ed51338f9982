package regress

import (
	"slices"
	"strings"
)

// expectedProblems reads the comments "[ERROR PM_Code]" and "[WARNING PM_Code]".
func expectedProblems(text string) []Problem {
	var expected []Problem
	for index, line := range strings.Split(text, "\n") {
		for _, comment := range strings.Split(line, "[")[1:] {
			inside, _, closed := strings.Cut(comment, "]")
			severity, code, _ := strings.Cut(inside, " ")
			if closed && (severity == "ERROR" || severity == "WARNING") && strings.HasPrefix(code, "PM_") {
				expected = append(expected, Problem{Warning: severity == "WARNING", Code: code, Line: index + 1})
			}
		}
	}
	return expected
}

// checkProblems fails a case for each marked problem that did not arise, and
// each error that was not marked. A problem with no line in the story matches a mark on any.
func checkProblems(compiled Compiled, result *Result) {
	expected := expectedProblems(compiled.Source)
	for _, problem := range compiled.Problems {
		at := slices.IndexFunc(expected, func(mark Problem) bool {
			return mark.Code == problem.Code && mark.Warning == problem.Warning && (mark.Line == problem.Line || problem.Line == 0)
		})
		switch {
		case at >= 0:
			expected = slices.Delete(expected, at, at+1)
		case !problem.Warning:
			result.fail("line %d: unexpected %s: %s", problem.Line, problem.Code, problem.Message)
		}
	}
	for _, mark := range expected {
		result.fail("line %d: %s was expected, but not reported", mark.Line, mark.Code)
	}
}
