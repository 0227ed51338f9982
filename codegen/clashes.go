package codegen

import (
	"slices"
	"strings"

	"nib/codegen/emit"
	"nib/inter/i6"
	"nib/model"
	"nib/sentences"
)

// keepNamesApart renames whatever the story's Inform 6 defines under a name that the
// run-time uses for something of its own, both there and wherever source text quotes it.
func keepNamesApart(unit *emit.Unit, library, own []*i6.File) {
	unit.Renamed = i6.Clashes(library, own)
	if len(unit.Renamed) == 0 {
		return
	}
	for _, file := range slices.Concat(library, own) {
		if !file.Source.Library {
			file.Source.Renamed = unit.Renamed
		}
	}
	rename := func(name *string, sentence *sentences.Sentence) {
		if other, found := unit.Renamed[strings.ToLower(*name)]; found && emit.IsOwn(sentence) {
			*name = other
		}
	}
	for _, rule := range unit.Story.Rules {
		rename(&rule.Routine, rule.Sentence)
		rename(&rule.Identifier, rule.Sentence)
	}
	for _, variable := range unit.Story.Variables {
		rename(&variable.Identifier, variable.Sentence)
	}
	for _, adjective := range unit.Story.Adjectives {
		for _, meaning := range adjective.Meanings {
			if meaning.Sort == model.ByInterRoutine || meaning.Sort == model.ByInterTask {
				rename(&meaning.Inter, meaning.Sentence)
			}
		}
	}
}
