package codegen

import (
	"nib/features"
	"nib/inter"
	"nib/inter/i6"
	"nib/model"
	"nib/standardrules"
)

// Runtime is the run-time's Inform 6. It is skimmed while the front end works.
type Runtime struct {
	files []*i6.File
	ready chan struct{}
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
	}()
	return reading
}

// Files waits until the run-time has been skimmed.
func (r *Runtime) Files() []*i6.File {
	<-r.ready
	return r.files
}
