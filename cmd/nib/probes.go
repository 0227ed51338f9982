package main

import (
	"errors"
	"fmt"
	"os"

	"nib"
	"nib/source"
	"nib/tools/player/probe"
	"nib/tools/trace"
)

// probeForPlay explains run-time problems on standard error, unless play is at a terminal.
func probeForPlay(result *nib.Result) *probe.Probe {
	tracer := trace.Probe(result)
	if tracer != nil {
		tracer.Tell = func(lines string) { fmt.Fprint(os.Stderr, "nib: a run-time problem\n", lines) }
	}
	return tracer
}

// probeForTest also counts what is reached in the authors' own files, if coverage is being measured.
func probeForTest(project *nib.Project, result *nib.Result, coverage *trace.Coverage) (*probe.Probe, error) {
	tracer := trace.Probe(result)
	switch {
	case coverage == nil:
		return tracer, nil
	case tracer == nil:
		return nil, errors.New("--coverage needs nib's own back end, so it cannot be used with '--via inform6'")
	}
	coverage.Watch(tracer, result, func(file *source.File) bool {
		if extension := result.Options.Extension; extension != nil {
			return file == extension
		}
		return file == project.Source || !file.IsBuiltIn() && project.Owns(file.Path)
	})
	return tracer, nil
}
