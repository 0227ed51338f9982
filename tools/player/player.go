//go:build !wasm

package player

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"nib/target/blorb"
	"nib/tools/player/display"
	"nib/tools/player/glulx"
	"nib/tools/player/limit"
	"nib/tools/player/probe"
	"nib/tools/player/storage"
	"nib/tools/player/zmachine"
)

// ErrLimit is wrapped by the error for a story that passed its instruction or time limit.
var ErrLimit = limit.ErrExceeded

// Options say how to play. The zero value plays with no input and discards the output.
type Options struct {
	Input  io.Reader
	Output io.Writer
	// Plain offers one window, and wraps, styles and echoes nothing. Play is always plain unless both Input
	// and Output are a terminal.
	Plain bool
	// Display, if set, is used in place of Input and Output.
	Display display.Display
	// Seed, unless zero, makes chance repeatable.
	Seed uint32
	// Files holds the story's files. The default is the current folder.
	Files storage.Store
	// Now is the story's clock. The default is the real one.
	Now func() time.Time
	// InstructionLimit and TimeLimit, unless zero, stop a story that runs longer.
	InstructionLimit uint64
	TimeLimit        time.Duration
	// Probe, if set, watches the run. At a terminal, its remarks are shown among the story's text.
	Probe *probe.Probe
}

// A Result describes a finished run, even one that failed.
type Result struct {
	Instructions uint64
}

// IsStoryFile reports whether data begins as something that Play takes, as opposed to source text.
func IsStoryFile(data []byte) bool {
	return blorb.Is(data) || glulx.Is(data) || zmachine.Is(data)
}

// Play runs a story until it quits or its input ends, neither of which is an error.
func Play(story []byte, options Options) (Result, error) {
	options.fillDefaults()
	screen := openDisplay(options)
	running, err := load(story, screen, options.Files, options.Now, options.Seed)
	if err != nil {
		return Result{}, errors.Join(fmt.Errorf("%w: %w", ErrBadFile, err), screen.Close())
	}
	limits := limit.Limits{Instructions: options.InstructionLimit, Probe: options.Probe}
	if terminal, able := screen.(interface{ Aside(string) }); able && options.Probe != nil {
		options.Probe.Tell = terminal.Aside
	}
	if options.TimeLimit > 0 {
		limits.Deadline = time.Now().Add(options.TimeLimit)
	}
	err = running.Run(limits)
	if closeErr := screen.Close(); err == nil {
		err = closeErr
	}
	return Result{Instructions: running.Instructions()}, err
}

func (o *Options) fillDefaults() {
	if o.Input == nil {
		o.Input = strings.NewReader("")
	}
	if o.Output == nil {
		o.Output = io.Discard
	}
	if o.Files == nil {
		o.Files = storage.Folder{}
	}
	if o.Now == nil {
		o.Now = time.Now
	}
}

func openDisplay(options Options) display.Display {
	if options.Display != nil {
		return options.Display
	}
	if !options.Plain {
		if device, found := display.FindDevice(options.Input, options.Output); found {
			return display.NewTerminal(device)
		}
	}
	return display.NewPlain(options.Input, options.Output)
}
