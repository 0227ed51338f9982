package lsp

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"nib"
)

// BenchmarkEditToProblems types a phrase into a rule, a character at a time, and waits for the problems after each.
// NIB_STORY names the story and NIB_DIALECT its dialect. The rule is in the middle of the story's own source, and
// then in the middle of its largest extension.
func BenchmarkEditToProblems(b *testing.B) {
	project, err := nib.Open(os.Getenv("NIB_STORY"))
	if err != nil {
		b.Skip("NIB_STORY does not name a story: ", err)
	}
	options := nib.Options{Dialect: nib.Dialect(os.Getenv("NIB_DIALECT"))}
	b.Run("story", func(b *testing.B) { benchmarkTyping(b, project.Source, options) })
	largest := &File{}
	for _, extension := range nib.Outline(project, options).Extensions {
		if file := extension.File; project.Owns(file.Path) && len(file.Content) > len(largest.Content) {
			largest = file
		}
	}
	b.Run("extension", func(b *testing.B) { benchmarkTyping(b, largest, options) })
}

func benchmarkTyping(b *testing.B, file *File, options nib.Options) {
	rules := regexp.MustCompile(`(?m)^(Instead|Before|After|Check|Carry|Report|Every|When|Rule|This is).*:\n\t\w`).FindAllStringIndex(file.Content, -1)
	if len(rules) == 0 {
		b.Skip("there is no rule to edit")
	}
	line := strings.Count(file.Content[:rules[len(rules)/2][1]], "\n")
	e := start(b, options).open(uriOf(onDisk(file)), file.Content)
	if got := e.problems(); slices.ContainsFunc(got, func(problem diagnostic) bool { return problem.Severity == 1 }) {
		b.Fatal(got)
	}
	const phrase = `if the location is lighted, say "[The location] again"`
	e.change(position{line, 0}, position{line, 0}, "\tdo nothing;\n")
	e.problems()
	var times []time.Duration
	for typed := len("do nothing"); b.Loop(); {
		// Editors close quotation marks as they are opened.
		next := phrase[:len(times)%len(phrase)+1]
		next += strings.Repeat(`"`, strings.Count(next, `"`)%2)
		began := time.Now()
		e.change(position{line, 1}, position{line, 1 + typed}, next)
		e.problems()
		times, typed = append(times, time.Since(began)), len(next)
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "worst-ms")
}
