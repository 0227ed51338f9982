package regress

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"nib/tools/difference"
	"nib/tools/skein"
)

// addSkein adds the case for a story's Skein, if it has one. It reports whether that is all that there is to test.
func (s *search) addSkein(story Story, stem string) (isAll bool) {
	if !exists(string(skein.FileOf(story.Path))) {
		return false
	}
	isAll = !slices.ContainsFunc([]string{".in", ".out", ".inf"}, func(ending string) bool { return exists(stem + ending) })
	story.ForSkein = true
	s.cases = append(s.cases, &Case{Name: filepath.ToSlash(stem) + "/Skein", Story: story, Stem: stem, alone: isAll})
	return isAll
}

func (r *Runner) checkSkein(test *Case, compiled Compiled, result *Result) error {
	file := skein.FileOf(test.Story.Path)
	root, err := file.Read()
	if err != nil {
		return err
	}
	story, err := compiled.StoryFile()
	if err != nil {
		return err
	}
	player := &skein.Player{Story: story, TimeLimit: r.TimeLimit, Probe: result.traces.listen(compiled.Probe)}
	replies := player.Play(context.Background(), root)
	if r.Update {
		// Play in a browser may have added to the file meanwhile, so it is read again.
		changed, err := file.Change(func(present *skein.Knot) error {
			root, replies = present, player.Play(context.Background(), present)
			replies.ApproveAll()
			return nil
		})
		if err != nil {
			return err
		} else if changed {
			result.Updated = append(result.Updated, string(file))
		}
	}
	for thread := range replies.FirstChanges(root) {
		knot, reply := thread.Last(), replies[thread.Last()]
		if reply.Failure != "" {
			result.fail("%s:%d: %s fails: %s\n%s\n", file, knot.Line, describe(thread), reply.Failure, lastLines(reply.Text, 10))
		} else {
			marked := difference.Marked("", knot.Reply+"\n", reply.Text+"\n")
			_, changes, _ := strings.Cut(marked, " @@\n")
			result.fail("%s:%d: %s has changed\n%s", file, knot.Line, describe(thread), changes)
		}
	}
	switch all, approved := root.Count(); {
	case r.Update && test.alone && compiled.HasTest:
		// Having been played in a browser must not cost a story the transcript of its TEST ME.
		plain := *test
		plain.Story.ForSkein = false
		return r.runStory(&plain, result)
	case r.Update:
	case approved == 0 && test.alone:
		result.fail("%s has no approved reply to compare with; --update approves them all", file)
	case approved < all:
		result.Notes = append(result.Notes, fmt.Sprintf("%s: %d of %d replies are not approved, so were not compared", file, all-approved, all))
	}
	return nil
}

// describe names a turn by the latest label and the last few commands.
func describe(thread skein.Thread) string {
	const shown = 5
	if len(thread) == 1 {
		return "the opening"
	}
	var words []string
	if len(thread) > shown+1 {
		words = []string{"..."}
	}
	for _, knot := range thread[max(1, len(thread)-shown):] {
		words = append(words, knot.Input.String())
	}
	text := fmt.Sprintf("turn %d (%s)", len(thread)-1, strings.Join(words, " / "))
	for _, knot := range slices.Backward(thread) {
		if knot.Label != "" {
			return fmt.Sprintf("%s of %q", text, knot.Label)
		}
	}
	return text
}
