package main

import (
	"fmt"
	"html"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"nib"
	"nib/problems"
	"nib/source"
	"nib/tools/output"
)

// announce reports progress in the form that editors read.
func (c *inform7Call) announce(format string, arguments ...any) {
	if c.progress && !c.silence {
		fmt.Fprintf(os.Stderr, "++ "+format+"\n", arguments...)
	}
}

// report shows the problems on standard error, and in a project's Build/Problems.html.
func (c *inform7Call) report(project *nib.Project, result *nib.Result) error {
	for _, problem := range result.Problems {
		if c.sigils {
			fmt.Fprintln(os.Stderr, "Problem__", problem.Code)
		}
		if where := problem.Range; c.silence && where.File != nil {
			fmt.Fprintf(os.Stderr, "%s:%d: problem: %s\n", where.File.Path, where.Position().Line, problem.Message)
			continue
		}
		fmt.Fprintln(os.Stderr,
			"  >-->", narrate(problem, func(text string) string { return text }, func(where source.Range) string {
				return citation(project, where)
			}))
	}
	summary := summarise(result)
	c.announce("100%% (Finished work)")
	c.announce("Ended: %s", summary)
	if !c.problemsPage || project.Folder == "" {
		return nil
	}
	path := filepath.Join(project.Folder, "Build", "Problems.html")
	return guardFor(project, result).WriteInFolder(path, output.Ending(".html"), c.page(project, result, summary))
}

// narrate puts a problem and its notes in one paragraph, quoting each place and citing it.
func narrate(problem *problems.Problem, escape func(string) string, cite func(source.Range) string) string {
	var parts []string
	if problem.Severity == problems.Warning {
		parts = append(parts, "Warning:")
	}
	if where := problem.Range; where.File != nil {
		const longest = 200
		quoted := []rune(strings.Join(strings.Fields(where.File.Content[where.Start:where.End]), " "))
		parts = append(parts, "You wrote '"+escape(string(quoted[:min(len(quoted), longest)]))+"' "+cite(where)+":")
	}
	parts = append(parts, escape(problem.Message))
	for _, note := range problem.Notes {
		if parts = append(parts, escape(note.Message)); note.Range.File != nil {
			parts = append(parts, cite(note.Range))
		}
	}
	return strings.Join(parts, " ")
}

func citation(project *nib.Project, where source.Range) string {
	name := where.File.Path
	if where.File == project.Source {
		name = "source text"
	}
	return fmt.Sprintf("(%s, line %d)", name, where.Position().Line)
}

func counted(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}

func summarise(result *nib.Result) string {
	if result.Failed() {
		count := 0
		for _, problem := range result.Problems {
			if problem.Severity == problems.Error {
				count++
			}
		}
		return "Translation failed: " + counted(count, "problem") + " found"
	}
	story := result.Story
	rooms, things := story.Facts(story.Known.Room).Instances, story.Facts(story.Known.Thing).Instances
	return "Translation succeeded: " + counted(len(rooms), "room") + ", " + counted(len(things), "thing")
}

// page links each place by the "source:" addresses that editors follow.
func (c *inform7Call) page(project *nib.Project, result *nib.Result, summary string) []byte {
	page := fmt.Appendf(nil, "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>Problems</title>\n<h1>%s</h1>\n", summary)
	for _, problem := range result.Problems {
		page = fmt.Appendf(page, "<p>%s</p>\n", narrate(problem, html.EscapeString, func(where source.Range) string {
			name := where.File.Path
			if where.File == project.Source {
				name = "story.ni"
				if c.example != "" {
					name += "?case=" + url.QueryEscape(c.example)
				}
			}
			return fmt.Sprintf(`<a href="source:%s#line%d">%s</a>`,
				html.EscapeString(name), where.Position().Line, html.EscapeString(citation(project, where)))
		}))
	}
	return page
}
