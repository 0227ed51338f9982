package codegen

import (
	"strconv"
	"strings"

	"nib/codegen/emit"
	"nib/inter"
	"nib/inter/i6"
)

// useOptions gives the Inform 6 that the active use options stand for.
func useOptions(unit *emit.Unit) []*i6.File {
	var files []*i6.File
	for _, option := range unit.Story.UseOptions {
		if option.Definition.Empty() || !option.Active && option.Minimum == 0 {
			continue
		}
		code := unit.Source(option.Definition, !emit.IsOwn(option.Sentence))
		code.Text = strings.ReplaceAll(code.Text, "{N}", strconv.Itoa(option.Minimum))
		files = append(files, i6.Skim(code))
	}
	return files
}

// inclusions gives the story's passages of Inform 6, but for those that extend an object.
func inclusions(unit *emit.Unit) []*i6.File {
	var files []*i6.File
	for _, inclusion := range unit.Story.Inclusions {
		if inclusion.Kind != nil || inclusion.Instance != nil {
			continue
		}
		file := i6.Skim(unit.Source(inclusion.Code, !emit.IsOwn(inclusion.Sentence)))
		if inclusion.Superseding {
			file.Replacing = file.Names()
		} else if inclusion.Replacing != "" {
			file.Replacing = []string{inclusion.Replacing}
		}
		for _, name := range file.Replacing {
			announceReplacement(unit, name)
		}
		files = append(files, file)
	}
	return files
}

// extendObjects obeys "Include (- ... -) when defining ...".
func extendObjects(unit *emit.Unit) {
	for _, inclusion := range unit.Story.Inclusions {
		var name *inter.Node
		switch {
		case inclusion.Instance != nil:
			name = unit.Entity(inclusion.Instance)
		case inclusion.Kind != nil:
			name = unit.Data.Class(inclusion.Kind)
		default:
			continue
		}
		if definition := unit.Lookup(name.Text); definition != nil && definition.Object != nil {
			unit.ReadObjectBody(unit.Source(inclusion.Code, !emit.IsOwn(inclusion.Sentence)), definition)
		}
	}
}
