package regress

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"nib/tools/player"
	"nib/tools/player/probe"
	"nib/tools/player/storage"
)

func (r *Runner) runScript(test *Case, result *Result) error {
	story, watching, err := r.storyFile(test.Story)
	if err != nil {
		return err
	}
	files, err := dataFilesIn(test.script.folder)
	if err != nil {
		return err
	}
	talk := &conversation{steps: test.script.steps, width: 80, height: 24}
	options := player.Options{Display: talk, Seed: Seed, Files: files, Now: Date, TimeLimit: r.TimeLimit,
		Probe: result.traces.listen(watching)}
	if _, err := player.Play(story, options); err != nil {
		return err
	}
	for index, step := range talk.steps {
		if index >= len(talk.replies) {
			return fmt.Errorf("the story ended before the command %q", step.command)
		}
		for _, check := range step.checks {
			shown, where := talk.replies[index].text, "printed"
			if check.inStatus {
				shown, where = talk.replies[index].status, "left the status line as"
			}
			if check.passes(shown) {
				continue
			}
			result.fail("line %d: the check %q fails after \"> %s\", which %s:\n%s",
				check.line, check.written, step.command, where, strings.TrimSpace(shown))
			if check.vital {
				return nil
			}
		}
	}
	return nil
}

// dataFilesIn copies a folder's data files, which a game may look for. What a test writes is lost when it ends.
func dataFilesIn(folder string) (storage.Memory, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	files := storage.Memory{}
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".glkdata" {
			continue
		}
		if files[entry.Name()], err = os.ReadFile(filepath.Join(folder, entry.Name())); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// storyFile reads a game, compiling it if it is source text.
func (r *Runner) storyFile(game Story) ([]byte, *probe.Probe, error) {
	if saved, err := os.ReadFile(game.Path); err == nil && player.IsStoryFile(saved) {
		return saved, nil, nil
	}
	compiled, err := r.Compile(game)
	if err != nil {
		return nil, nil, err
	}
	if compiled.StoryFile != nil {
		story, err := compiled.StoryFile()
		return story, compiled.Probe, err
	}
	var reasons []string
	for _, problem := range compiled.Problems {
		reasons = append(reasons, fmt.Sprintf("line %d: %s", problem.Line, problem.Message))
	}
	return nil, nil, fmt.Errorf("%s does not compile:\n%s", game.Path, strings.Join(reasons, "\n"))
}
