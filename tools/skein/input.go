package skein

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"nib/tools/player/display"
	"nib/tools/player/remote"
)

// An Input is what the player does in one turn: a line, a key, a link, a click, or the name of a file.
type Input struct {
	Kind remote.EventKind
	Text string
}

// keyNames are those of the display's keys, whose numbers run down from KeyLeft.
var keyNames = []string{
	"left", "right", "up", "down", "return", "delete", "escape", "tab", "pageup", "pagedown", "home", "end", "", "", "",
	"f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
}

// Command gives the Input for a line.
func Command(line string) Input {
	return Input{remote.LineEvent, oneLine(line)}
}

// oneLine leaves nothing that an editor would trim, or take for the end of a line.
func oneLine(text string) string {
	return strings.TrimSpace(strings.Join(strings.FieldsFunc(text, unicode.IsControl), " "))
}

// String gives a command as it is, and anything else with its kind in braces.
func (i Input) String() string {
	if i.Kind == remote.LineEvent {
		return i.Text
	}
	return strings.TrimSpace("{" + string(i.Kind) + "} " + i.Text)
}

// Event gives what the story is sent. It reports whether the Input means anything.
func (i Input) Event() (event remote.Event, valid bool) {
	event.Kind = i.Kind
	var err error
	switch i.Kind {
	case remote.LineEvent, remote.FileEvent:
		event.Text = i.Text
	case remote.KeyEvent:
		key, known := keyNamed(i.Text)
		event.Value = int64(key)
		return event, known
	case remote.LinkEvent:
		event.Value, err = strconv.ParseInt(i.Text, 10, 64)
	case remote.MouseEvent:
		_, err = fmt.Sscanln(i.Text, &event.Value, &event.Detail)
	default:
		return event, false
	}
	return event, err == nil
}

func keyNamed(name string) (key rune, known bool) {
	switch {
	case name == "space":
		return ' ', true
	case utf8.RuneCountInString(name) == 1:
		return []rune(name)[0], true
	}
	index := slices.Index(keyNames, name)
	return display.KeyLeft - rune(index), index >= 0 && name != ""
}

func nameOfKey(key rune) string {
	if index := int(display.KeyLeft - key); index >= 0 && index < len(keyNames) {
		return keyNames[index]
	} else if key == ' ' {
		return "space"
	}
	return oneLine(string(key))
}

// InputsOf gives the thread of some play in the page. That stops short, and is not whole, at anything that the Skein
// could not repeat: a file from elsewhere, or a line that was ended by a special key.
func InputsOf(events []remote.Event) (inputs []Input, whole bool) {
	for _, event := range events {
		input := Input{event.Kind, oneLine(event.Text)}
		switch event.Kind {
		case remote.LineEvent, remote.FileEvent:
			if event.Value != 0 || len(event.Data) > 0 {
				return inputs, false
			}
		case remote.KeyEvent:
			input.Text = nameOfKey(rune(event.Value))
		case remote.LinkEvent:
			input.Text = fmt.Sprint(event.Value)
		case remote.MouseEvent:
			input.Text = fmt.Sprint(event.Value, event.Detail)
		default:
			continue
		}
		if _, valid := input.Event(); !valid {
			return inputs, false
		}
		inputs = append(inputs, input)
	}
	return inputs, true
}
