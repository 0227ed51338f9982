package codegen

import (
	"nib/inter"
	"nib/inter/i6"
	"nib/standardrules"
)

// Runtime is the run-time's Inform 6, which is skimmed while the front end works.
type Runtime struct {
	files []*i6.File
	ready chan struct{}
}

// ReadRuntime starts to read the run-time, and returns at once.
func ReadRuntime(basicOnly bool) *Runtime {
	runtime := &Runtime{ready: make(chan struct{})}
	go func() {
		defer close(runtime.ready)
		for _, file := range standardrules.Runtime(basicOnly) {
			runtime.files = append(runtime.files, i6.Skim(&inter.Source{Name: file.Path, Text: file.Content, Library: true}))
		}
	}()
	return runtime
}

// Files waits until the run-time has been skimmed.
func (r *Runtime) Files() []*i6.File {
	<-r.ready
	return r.files
}
