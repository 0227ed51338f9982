package nib_test

import (
	"bytes"
	"sync"
	"testing"
	"time"

	"nib"
	"nib/source"
)

// This is meant to be run with -race, too.
func TestConcurrentCompilationsAgree(t *testing.T) {
	story := &nib.Project{Source: source.NewFile("story.ni", []byte(`Include Locksmith by Emily Short.

The Quay is a room. A crate is here. A mass is a kind of value. 3kg specifies a mass.

Equation - Doubling
	a = 2b
where a is a number and b is a number.

Instead of taking something: let b be 2; let a be given by Doubling; say "[The noun] [weigh] [a * 1kg]."

To weigh is a verb.`))}
	faulty := &nib.Project{Source: source.NewFile("faulty.ni", []byte("The Quay is a room. Gibberish."))}
	compile := func(project *nib.Project, options nib.Options) []byte {
		options.Date = time.Unix(0, 0)
		result := nib.Compile(project, options)
		if result.Failed() != (project == faulty) || result.Crashed() {
			t.Errorf("%s: the problems are %v", project.Source.Path, result.Problems)
		}
		return bytes.Join([][]byte{result.Inform6, result.StoryFile, result.Inter}, nil)
	}
	choices := []nib.Options{{StoryFile: true}, {Target: nib.Z8}, {Inter: true, Dialect: nib.Legacy}}
	// The compilations share their projects, and come before any other, so that they share whatever is set up lazily.
	outputs := make([][2][]byte, len(choices))
	var running sync.WaitGroup
	for index, options := range choices {
		running.Go(func() { outputs[index][0] = compile(story, options) })
		running.Go(func() { outputs[index][1] = compile(story, options) })
		running.Go(func() { compile(faulty, options) })
	}
	running.Wait()
	for index, options := range choices {
		if alone := compile(story, options); !bytes.Equal(alone, outputs[index][0]) || !bytes.Equal(alone, outputs[index][1]) {
			t.Errorf("with %+v, the output depends on what else is being compiled", options)
		}
	}
}
