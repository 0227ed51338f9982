package skein

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"nib/source"
	"nib/tools/player/remote"
)

// ApplicationsName is the name of the file in which Inform's applications keep a project's Skein.
const ApplicationsName = "Skein.skein"

// applicationKeys are how the applications write a key that has no character.
var applicationKeys = map[string]string{
	" ": "space", "[enter]": "return", "[esc]": "escape", "[back]": "delete", "[tab]": "tab",
	"[left]": "left", "[right]": "right", "[up]": "up", "[down]": "down",
}

type item struct {
	ID         string `xml:"nodeId,attr"`
	Command    string `xml:"command"`
	Blessed    string `xml:"commentary"`
	Annotation string `xml:"annotation"`
	Children   []item `xml:"children>child"`
}

// Import reads the applications' Skein. Its annotations become labels, and its blessed transcripts approved replies.
func Import(path string) (*Knot, error) {
	text, err := source.ReadText(path)
	if err != nil || strings.TrimSpace(text) == "" {
		return &Knot{}, err
	}
	var stored struct {
		XMLName xml.Name `xml:"Skein"`
		Root    string   `xml:"rootNode,attr"`
		Items   []item   `xml:"item"`
	}
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	if err := decoder.Decode(&stored); errors.Is(err, io.EOF) {
		return nil, fmt.Errorf("%s is not a Skein from Inform's applications, which is XML", path)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	unvisited := map[string]item{}
	for _, each := range stored.Items {
		unvisited[each.ID] = each
	}
	root, err := knotOf(stored.Root, unvisited)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	root.Input = Input{}
	return root, nil
}

func knotOf(id string, unvisited map[string]item) (*Knot, error) {
	here, found := unvisited[id]
	if !found {
		return nil, fmt.Errorf("the knot %q is missing, or is in two places", id)
	}
	delete(unvisited, id)
	knot := &Knot{Input: Command(here.Command), Reply: tidy(withoutPrompt(here.Blessed)), Approved: here.Blessed != ""}
	if key, isKey := applicationKeys[here.Command]; isKey {
		knot.Input = Input{remote.KeyEvent, key}
	}
	knot.SetLabel(here.Annotation)
	for _, each := range here.Children {
		child, err := knotOf(each.ID, unvisited)
		if err != nil {
			return nil, err
		}
		knot.adopt(child)
	}
	return knot, nil
}
