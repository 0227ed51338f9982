package codegen

import (
	"slices"
	"strings"

	"nib/codegen/emit"
	"nib/inter"
	"nib/inter/i6"
	"nib/lexer"
	"nib/model"
	"nib/sentences"
)

// keepNamesApart renames whatever the story's Inform 6 defines under a name that the run-time, or the code generated so
// far, uses for something of its own, both there and wherever source text quotes it.
func keepNamesApart(unit *emit.Unit, library, own []*i6.File, awaitReaders func()) {
	unit.Renamed = i6.Clashes(library, own, func(name string) bool {
		// A name that source text quotes is generated only for want of a definition in Inform 6.
		precedence, _ := unit.PrecedenceOf(name)
		return precedence == inter.Generated && unit.Story.Text.Lookup(`"`+name+`"`) == lexer.NoWord
	})
	if len(unit.Renamed) == 0 {
		return
	}
	awaitReaders() // The model is about to change.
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

// reserveNames keeps the names made from an author's wording clear of those that the run-time defines or tests.
func reserveNames(program *i6.Program, library []*i6.File) {
	for _, file := range library {
		program.ReserveNames(file)
	}
}
