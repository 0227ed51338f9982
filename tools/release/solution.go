package release

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"nib/model"
	"nib/problems"
)

const (
	solutionName = "solution.txt"
	// endingMark begins the annotation of a winning move.
	endingMark = "***"
)

// A move is a command, with the moves after it that lead to an ending.
type move struct {
	command, note string
	next          []*move
}

// FindSolution works one out, if the story asks for it. Prepare does not, since inblorb reads the Skein for itself.
func (r *Release) FindSolution() {
	request, wanted := r.requests.Find(model.Solution)
	if !wanted {
		return
	}
	start, err := r.readSkein()
	if err != nil {
		r.report(problems.Error, "PM_ReleaseFileFormat", request.Sentence, "I cannot read the project's Skein: %v.", err)
		return
	}
	if start == nil {
		start = &move{}
		last := start
		for _, command := range r.testCommands("me", map[string]bool{}) {
			last.next = []*move{{command: command}}
			last = last.next[0]
		}
	}
	if len(start.next) == 0 {
		r.report(problems.Warning, "PM_ReleaseUnavailable", request.Sentence,
			"The release goes without a solution, since no knot of the Skein is annotated '%s' and there is no 'Test me with ...'.", endingMark)
		return
	}
	r.solution = fmt.Appendf(nil, "Solution to \"%s\" by %s\n\n", r.record.Title, r.record.Author)
	r.solution = start.appendSequel(r.solution, "")
}

// readSkein gives the threads that end in a winning move, or nil if there are none.
func (r *Release) readSkein() (*move, error) {
	if r.project.Folder == "" {
		return nil, nil
	}
	content, err := os.ReadFile(filepath.Join(r.project.Folder, "Skein.skein"))
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(content) == 0 {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	type knot struct {
		ID         string `xml:"nodeId,attr"`
		Command    string `xml:"command"`
		Annotation string `xml:"annotation"`
		Children   []knot `xml:"children>child"`
	}
	var skein struct {
		Root  string `xml:"rootNode,attr"`
		Knots []knot `xml:"item"`
	}
	if err := xml.Unmarshal(content, &skein); err != nil {
		return nil, err
	}
	unvisited := map[string]knot{}
	for _, each := range skein.Knots {
		unvisited[each.ID] = each
	}
	var follow func(id string) *move
	follow = func(id string) *move {
		here := unvisited[id]
		delete(unvisited, id)
		note, wins := strings.CutPrefix(strings.TrimSpace(here.Annotation), endingMark)
		found := &move{command: strings.TrimSpace(here.Command), note: strings.TrimSpace(note)}
		for _, child := range here.Children {
			if next := follow(child.ID); next != nil {
				found.next = append(found.next, next)
			}
		}
		if !wins && len(found.next) == 0 {
			return nil
		}
		return found
	}
	return follow(skein.Root), nil
}

// testCommands spells out the tests that a test calls, since a release has no TEST command.
func (r *Release) testCommands(name string, running map[string]bool) []string {
	if running[name] {
		return nil
	}
	running[name] = true
	defer delete(running, name)
	var commands []string
	for _, test := range r.story.Publication.Tests {
		if test.Name != name {
			continue
		}
		for command := range strings.SplitSeq(strings.ReplaceAll(test.Script, "[/]", "\x00"), "/") {
			words := strings.Fields(strings.ToLower(strings.ReplaceAll(command, "\x00", "/")))
			if len(words) == 2 && words[0] == "test" {
				commands = append(commands, r.testCommands(words[1], running)...)
			} else if len(words) > 0 {
				commands = append(commands, strings.Join(words, " "))
			}
		}
	}
	return commands
}

func (m *move) appendTo(text []byte) []byte {
	text = append(text, strings.ToUpper(m.command)...)
	if m.note != "" {
		text = append(text, "  ... "+m.note...)
	}
	return append(text, '\n')
}

// appendSequel writes the moves that follow one. The branches of branch 2 are 2.1, 2.2 and so on.
func (m *move) appendSequel(text []byte, branch string) []byte {
	for len(m.next) == 1 {
		m = m.next[0]
		text = m.appendTo(text)
	}
	if len(m.next) > 0 {
		text = append(text, "Choice:\n"...)
	}
	for index, choice := range m.next {
		text = fmt.Appendf(text, "  %s -> go to branch (%s%d)\n", strings.ToUpper(choice.command), branch, index+1)
	}
	for index, choice := range m.next {
		text = fmt.Appendf(text, "\nBranch (%s%d)\n", branch, index+1)
		if choice.note != "" {
			text = append(text, "... "+choice.note+"\n"...)
		}
		text = choice.appendSequel(text, fmt.Sprintf("%s%d.", branch, index+1))
	}
	return text
}
