package release

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"nib/model"
	"nib/problems"
	"nib/tools/player/remote"
	"nib/tools/skein"
)

const solutionName = "solution.txt"

// FindSolution works one out, if the story asks for it. Prepare does not, since inblorb reads the Skein for itself.
func (r *Release) FindSolution() {
	request, wanted := r.requests.Find(model.Solution)
	if !wanted {
		return
	}
	start, err := r.readSkein()
	if err != nil {
		r.report(problems.Error, problems.ReleaseFileFormat, request.Sentence, "I cannot read the project's Skein: %v.", err)
		return
	}
	if start == nil {
		var inputs []skein.Input
		for _, command := range r.testCommands("me", map[string]bool{}) {
			inputs = append(inputs, skein.Command(command))
		}
		start = &skein.Knot{}
		start.Grow(inputs)
	}
	if len(start.Children) == 0 {
		r.report(problems.Warning, problems.ReleaseUnavailable, request.Sentence,
			"The release goes without a solution, since no knot of the Skein has a label that begins '***' and there is no 'Test me with ...'.")
		return
	}
	r.solution = fmt.Appendf(nil, "Solution to \"%s\" by %s\n\n", r.record.Title, r.record.Author)
	r.solution = appendSequel(r.solution, start, "")
}

// readSkein gives the threads that end in a winning move, from nib's Skein or else the applications', or nil.
func (r *Release) readSkein() (*skein.Knot, error) {
	wins := func(knot *skein.Knot) bool {
		_, wins := knot.Note()
		return wins
	}
	root, err := skein.FileOf(r.project.Source.Path).Read()
	if err != nil || root.Prune(wins) {
		return root, err
	}
	if r.project.Folder == "" {
		return nil, nil
	}
	root, err = skein.Import(filepath.Join(r.project.Folder, skein.ApplicationsName))
	if errors.Is(err, fs.ErrNotExist) || err == nil && !root.Prune(wins) {
		return nil, nil
	}
	return root, err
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

// moveOf writes a command in capitals, and any other input as it is in the Skein.
func moveOf(knot *skein.Knot) string {
	if knot.Input.Kind == remote.LineEvent {
		return strings.ToUpper(knot.Input.Text)
	}
	return knot.Input.String()
}

// appendSequel writes the moves that follow one. The branches of branch 2 are 2.1, 2.2 and so on.
func appendSequel(text []byte, knot *skein.Knot, branch string) []byte {
	for len(knot.Children) == 1 {
		knot = knot.Children[0]
		text = append(text, moveOf(knot)...)
		if note, _ := knot.Note(); note != "" {
			text = append(text, "  ... "+note...)
		}
		text = append(text, '\n')
	}
	if len(knot.Children) > 0 {
		text = append(text, "Choice:\n"...)
	}
	for index, choice := range knot.Children {
		text = fmt.Appendf(text, "  %s -> go to branch (%s%d)\n", moveOf(choice), branch, index+1)
	}
	for index, choice := range knot.Children {
		text = fmt.Appendf(text, "\nBranch (%s%d)\n", branch, index+1)
		if note, _ := choice.Note(); note != "" {
			text = append(text, "... "+note+"\n"...)
		}
		text = appendSequel(text, choice, fmt.Sprintf("%s%d.", branch, index+1))
	}
	return text
}
