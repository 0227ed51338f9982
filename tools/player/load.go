// Package player plays story files: Glulx, the Z-machine's versions 5 and 8, and blorbs that hold either.
// Play recognises the format and joins a virtual machine to a display and a store of files. PlayRemotely does the
// same for a web page, and is all of this package that is built for WebAssembly.
//
// This package is internal to nib and is not offered as an API.
package player

import (
	"errors"
	"fmt"
	"time"

	"nib/target/blorb"
	"nib/tools/player/display"
	"nib/tools/player/glk"
	"nib/tools/player/glulx"
	"nib/tools/player/limit"
	"nib/tools/player/random"
	"nib/tools/player/remote"
	"nib/tools/player/storage"
	"nib/tools/player/zmachine"
)

// ErrBadFile is wrapped by the error for a file that is damaged, or is no story file at all.
var ErrBadFile = errors.New("this file cannot be played")

type machine interface {
	Run(limit.Limits) error
	Instructions() uint64
	remote.Machine
}

// PlayRemotely runs a story for a page, calling exchange whenever it waits. It returns the update that ends play.
func PlayRemotely(story []byte, start remote.Start, limits limit.Limits, exchange func(remote.Update) remote.Event) remote.Update {
	screen := remote.New(start, exchange)
	running, err := load(story, screen, screen.Files(), screen.Now, start.Seed)
	if err == nil {
		err = screen.Attach(running, start.Checkpoint)
	}
	if err != nil {
		return screen.Last(fmt.Errorf("%w: %w", ErrBadFile, err))
	}
	return screen.Last(running.Run(limits))
}

func load(story []byte, screen display.Display, files storage.Store, now func() time.Time, seed uint32) (machine, error) {
	var resources *blorb.File
	if blorb.Is(story) {
		var err error
		if resources, err = blorb.Read(story); err != nil {
			return nil, err
		}
		chunk, found := resources.Find(blorb.Executable, 0)
		if !found {
			return nil, errors.New("it is a blorb with no story in it")
		}
		story = chunk.Data
	}
	chance := random.New(seed)
	switch {
	case glulx.Is(story):
		return glulx.New(story, glk.New(screen, files, resources, now), chance)
	case zmachine.Is(story):
		return zmachine.New(story, screen, files, chance)
	case len(story) == 0:
		return nil, errors.New("it is empty")
	}
	return nil, errors.New("it is not a Glulx file, a Z-machine file or a blorb")
}
