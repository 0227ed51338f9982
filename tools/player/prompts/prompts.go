// Package prompts is what the player itself says about files, on behalf of either virtual machine.
//
// This package is internal to nib and is not offered as an API.
package prompts

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"nib/target/iff"
	"nib/tools/player/display"
	"nib/tools/player/quetzal"
	"nib/tools/player/storage"
)

// Access is what will be done to a file.
type Access uint8

// The ways to use a file.
const (
	Load Access = iota
	Replace
	Extend
)

// A Sort of file has a suffix for names that are typed without one, and a noun for prompts.
type Sort struct {
	Suffix, Noun string
}

// SavedGame is the noun of the one Sort that may replace another of its own without a question.
const SavedGame = "saved game"

// A Chooser is a display that has its own way to ask for a file.
type Chooser interface {
	ChooseFile(sort Sort, access Access) string
}

// ChooseFile asks for the name of a file. It returns "" if none is given, or if writing it would do harm.
func ChooseFile(screen display.Display, files storage.Store, sort Sort, access Access) (string, error) {
	if chooser, able := screen.(Chooser); able {
		return chooser.ChooseFile(sort, access), nil
	}
	purpose := "store"
	if access == Load {
		purpose = "load"
	}
	typed, err := ask(screen, fmt.Sprintf("Enter %s to %s: ", sort.Noun, purpose))
	name := storage.ChosenByPlayer(typed, sort.Suffix)
	if name == "" || access == Load {
		return name, err
	}
	if refusal := files.Check(name); refusal != nil {
		Explain(screen, refusal)
		return "", nil
	}
	question := doubt(files, name, sort, access)
	if question == "" {
		return name, nil
	}
	answer, err := ask(screen, question)
	if answer = strings.ToLower(strings.TrimSpace(answer)); answer != "y" && answer != "yes" {
		return "", err
	}
	return name, nil
}

// doubt gives the question to ask before a file is written, or "" if nothing can be lost.
func doubt(files storage.Store, name string, sort Sort, access Access) string {
	// A file that cannot be read is reported when the story opens it.
	present, _ := files.Read(name)
	switch {
	case len(present) == 0:
	case access == Extend:
		if bytes.IndexByte(present, 0) >= 0 {
			return name + " is not a text file. Add to it? "
		}
	case sort.Noun != SavedGame:
		return name + " already exists. Replace it? "
	case !iff.IsForm(present, quetzal.FormType):
		return name + " is not a saved game. Replace it? "
	}
	return ""
}

func ask(screen display.Display, question string) (string, error) {
	display.Say(screen, question)
	for {
		if answer, err := screen.ReadLine(""); !errors.Is(err, display.ErrResized) {
			return answer, err
		}
	}
}

// Explain gives the reason for a failure, which the story cannot know.
func Explain(screen display.Display, reason error) {
	display.Say(screen, "["+reason.Error()+"]\n")
}
