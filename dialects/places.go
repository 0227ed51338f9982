package dialects

import (
	"fmt"

	"nib/features"
	"nib/lexer"
	"nib/source"
)

// A Place is the sort of object that the old condition "in X" is about.
type Place uint8

// The sorts of place. AnyPlace is a value whose sort is known only in play.
const (
	AnyPlace Place = iota
	Room
	Region
	Thing
)

// readPlace notes "in X". Its wording today depends on what X means, which only the compiled story can say.
func (s *Survey) readPlace(condition lexer.Span) {
	s.add(Edit{Where: s.text.Range(condition), Feature: features.InPlace, Understood: true,
		Advice: "'In ...' is no longer a condition. Today's wording is 'the location is ...' for a room, " +
			"'the location is regionally in ...' for a region, and '... encloses the player' for a thing."})
}

// Resolve words the edits that depend on what a name means. Its argument finds the old condition that was compiled
// at an offset of a file, and gives the text of its place.
func (s *Survey) Resolve(placeAt func(path string, offset int) (source.Range, Place, bool)) {
	wordings := [...]string{
		AnyPlace: "(the location is %[1]s or the location is regionally in %[1]s or %[1]s encloses the player)",
		Room:     "the location is %s",
		Region:   "the location is regionally in %s",
		Thing:    "%s encloses the player",
	}
	for _, edits := range s.edits {
		for index := range edits {
			edit := &edits[index]
			if edit.Feature != features.InPlace {
				continue
			}
			if name, place, found := placeAt(edit.Where.File.Path, edit.Where.Start); found {
				edit.Where.End, edit.Advice = name.End, ""
				edit.Today = fmt.Sprintf(wordings[place], name.File.Content[name.Start:name.End])
			}
		}
	}
}
