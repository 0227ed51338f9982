package regress

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"

	"nib/tools/player"
)

// conversation types a script's commands one at a time, and keeps the reply to each.
type conversation struct {
	steps   []scriptStep
	output  bytes.Buffer
	replies []string
	pending []byte
}

func (c *conversation) endReply() {
	c.replies = append(c.replies, c.output.String())
	c.output.Reset()
}

func (c *conversation) Read(buffer []byte) (int, error) {
	if len(c.pending) == 0 {
		if len(c.replies)+1 >= len(c.steps) {
			return 0, io.EOF
		}
		c.endReply()
		c.pending = []byte(c.steps[len(c.replies)].command + "\n")
	}
	count := copy(buffer, c.pending)
	c.pending = c.pending[count:]
	return count, nil
}

func (r *Runner) runScript(test *Case, result *Result) error {
	story, err := r.storyFile(test.Story)
	if err != nil {
		return err
	}
	talk := &conversation{steps: test.script.steps}
	if err := r.play(story, talk, &talk.output); err != nil {
		return err
	}
	talk.endReply()
	for index, step := range talk.steps {
		if index >= len(talk.replies) {
			return fmt.Errorf("the story ended before the command %q", step.command)
		}
		for _, check := range step.checks {
			reply := talk.replies[index]
			if found := len(check.pattern.FindAllStringIndex(reply, check.count)) >= check.count; found != check.inverted {
				continue
			}
			result.fail("line %d: the check %q fails after \"> %s\", which printed:\n%s",
				check.line, check.written, step.command, strings.TrimSpace(reply))
			if check.vital {
				return nil
			}
		}
	}
	return nil
}

// storyFile reads a game, compiling it if it is source text.
func (r *Runner) storyFile(game Story) ([]byte, error) {
	if saved, err := os.ReadFile(game.Path); err == nil && player.IsStoryFile(saved) {
		return saved, nil
	}
	compiled, err := r.Compile(game)
	if err != nil {
		return nil, err
	}
	if compiled.StoryFile != nil {
		return compiled.StoryFile()
	}
	var reasons []string
	for _, problem := range compiled.Problems {
		reasons = append(reasons, fmt.Sprintf("line %d: %s", problem.Line, problem.Message))
	}
	return nil, fmt.Errorf("%s does not compile:\n%s", game.Path, strings.Join(reasons, "\n"))
}
