package codegen

import (
	"nib/features"
	"nib/flat"
	"nib/inter"
	"nib/inter/i6"
	"nib/model"
	"nib/slab"
	"nib/standardrules"
)

// Runtime is the run-time's Inform 6, and a program that knows its names. Both are got ready while the front end works.
type Runtime struct {
	files       []*i6.File
	program     *i6.Program
	precompiled flat.List
	ready       chan struct{}
	// disturbed is nil if none of the library's sentences can be taken as they were.
	disturbed func() map[int]bool
}

// ReadRuntime starts to read the run-time, and returns at once. The precompiled library may be empty.
func ReadRuntime(settings model.Settings, precompiled flat.List) *Runtime {
	reading := &Runtime{precompiled: precompiled, ready: make(chan struct{})}
	go func() {
		slab.ReserveStack()
		files := standardrules.Runtime(settings.Basic)
		if !settings.Basic && settings.Era.Allows(features.OldRuntime) {
			files = append(files, standardrules.WithdrawnRuntime()...)
		}
		sources := make([]*inter.Source, len(files))
		for index, file := range files {
			sources[index] = &inter.Source{Name: file.Path, Text: file.Content, Library: true}
		}
		var skimmed flat.List
		if precompiled != "" {
			skimmed = precompiled.List(partSkimmed)
		}
		reading.files = i6.SkimAgain(sources, skimmed)
		reading.program = i6.NewProgram(machineOf(settings), !settings.Release)
		if precompiled != "" {
			reading.program.UsePack(inter.Pack{Names: precompiled.List(partNames), Heads: precompiled.List(partHeads),
				Trees: precompiled.List(partTrees), Sorted: precompiled.Record(partSorted)})
		}
		reserveNames(reading.program, reading.files)
		close(reading.ready)
	}()
	return reading
}

// Files waits until the run-time has been skimmed.
func (r *Runtime) Files() []*i6.File {
	<-r.ready
	return r.files
}
