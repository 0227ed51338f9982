package regress

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"nib/tools/player/display"
)

// A conversation is a display that gives a script's input one step at a time, and keeps the reply to each.
type conversation struct {
	steps         []scriptStep
	replies       []reply
	text          strings.Builder
	status        string
	width, height int
}

type reply struct {
	text, status string
}

func (c *conversation) Size() (width, height int) {
	return c.width, c.height
}

// Layout offers a status line only to a script that looks at it, since a story may print differently when it has one.
func (c *conversation) Layout() display.Layout {
	for _, step := range c.steps {
		if slices.ContainsFunc(step.checks, func(check scriptCheck) bool { return check.inStatus }) {
			return display.WithStatus
		}
	}
	return display.TextOnly
}

func (c *conversation) Print(character rune, _ display.Style) {
	c.text.WriteRune(character)
}

func (*conversation) Clear() {}

func (c *conversation) ShowStatus(rows [][]display.Cell) {
	var status strings.Builder
	for _, row := range rows {
		for _, cell := range row {
			status.WriteRune(cell.Character)
		}
		status.WriteByte('\n')
	}
	c.status = status.String()
}

func (c *conversation) Close() error {
	c.endReply()
	return nil
}

func (c *conversation) endReply() {
	c.replies = append(c.replies, reply{c.text.String(), c.status})
	c.text.Reset()
}

func (c *conversation) next() (scriptStep, error) {
	if len(c.replies)+1 >= len(c.steps) {
		return scriptStep{}, io.EOF
	}
	c.endReply()
	step := c.steps[len(c.replies)]
	if step.width > 0 {
		c.width, c.height = step.width, step.height
		return step, display.ErrResized
	}
	return step, nil
}

// ReadLine takes a key that has a character as a line of its own.
func (c *conversation) ReadLine(begun string) (string, error) {
	step, err := c.next()
	switch {
	case step.key == 0:
		return begun + step.command, err
	case step.key == display.KeyReturn:
		return begun, nil
	case step.key < 0:
		return "", fmt.Errorf("the story wants a line where the script has \"> %s\"", step.command)
	}
	return begun + string(step.key), nil
}

// ReadKey takes a line as its first character, as plain play does.
func (c *conversation) ReadKey() (rune, error) {
	step, err := c.next()
	switch {
	case step.key != 0:
		return step.key, nil
	case step.command == "":
		return display.KeyReturn, err
	}
	key, _ := utf8.DecodeRuneInString(step.command)
	return key, err
}
