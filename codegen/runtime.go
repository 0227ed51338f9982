package codegen

import (
	"runtime"
	"slices"
	"sync/atomic"

	"nib/features"
	"nib/inter"
	"nib/inter/i6"
	"nib/model"
	"nib/standardrules"
)

// Runtime is the run-time's Inform 6. It is skimmed while the front end works, and then parsed ahead of the linker.
type Runtime struct {
	files   []*i6.File
	ready   chan struct{}
	stopped atomic.Bool
}

// ReadRuntime starts to read the run-time, and returns at once.
func ReadRuntime(settings model.Settings) *Runtime {
	reading := &Runtime{ready: make(chan struct{})}
	go func() {
		files := standardrules.Runtime(settings.Basic)
		if !settings.Basic && settings.Era.Allows(features.OldRuntime) {
			files = append(files, standardrules.WithdrawnRuntime()...)
		}
		for _, file := range files {
			reading.files = append(reading.files, i6.Skim(&inter.Source{Name: file.Path, Text: file.Content, Library: true}))
		}
		close(reading.ready)
		// Some of this work is wasted, so it pays only where a processor is idle.
		if runtime.GOMAXPROCS(0) > 1 {
			reading.parseAhead(settings)
		}
	}()
	return reading
}

func (r *Runtime) parseAhead(settings model.Settings) {
	// Every story reaches most of the upper layers, and little of the lowest.
	files := slices.Clone(r.files)
	slices.Reverse(files)
	for range i6.ParseAhead(machineOf(settings), !settings.Release, files) {
		if r.stopped.Load() {
			return
		}
	}
}

// Files waits until the run-time has been skimmed.
func (r *Runtime) Files() []*i6.File {
	<-r.ready
	return r.files
}

// Stop ends the work in the background.
func (r *Runtime) Stop() {
	r.stopped.Store(true)
}
