package main

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"nib/source"
	"nib/tools/player"
	"nib/tools/player/display"
	"nib/tools/player/storage"
	"nib/tools/watch"
)

// startWatching watches some paths, and the folders from which their extensions may come.
func startWatching(paths []string, flags *compileFlags, otherEndings ...string) (*watch.Watcher, error) {
	for _, path := range paths {
		if _, err := os.Stat(path); err != nil {
			return nil, err
		}
	}
	watched := slices.Concat(paths, flags.options.ExtensionFolders)
	if home := source.Home(""); home.OptionsPath() != "" {
		watched = append(watched, home.OptionsPath(), home.Nest().Path, filepath.Join(home.Folder(), "Inter"))
	}
	return watch.New(watched, append(otherEndings, ".ni", ".i7", ".i7x", ".plist", ".json", ".w", ".i6t", ".neptune"))
}

// onEachSave does a job now and after every save, until the user interrupts it.
func onEachSave(paths []string, flags *compileFlags, job func() error, otherEndings ...string) error {
	watcher, err := startWatching(paths, flags, otherEndings...)
	if err != nil {
		return err
	}
	for {
		if showFailure(job()) {
			fmt.Fprintln(os.Stderr, "nib: failed; waiting for a change")
		} else {
			fmt.Fprintln(os.Stderr, "nib: done; waiting for a change")
		}
		<-watcher.Saved
	}
}

// showFailure reports whether there was an error, and prints it unless it has been explained.
func showFailure(err error) bool {
	if _, explained := errors.AsType[status](err); err != nil && !explained {
		complain(err)
	}
	return err != nil
}

// playWatching plays a story, and after each save replays the commands so far in the changed one.
func playWatching(path string, flags *compileFlags, options player.Options) error {
	watcher, err := startWatching([]string{path}, flags)
	if err != nil {
		return err
	}
	defer watcher.Close()
	var story []byte
	disk := &storage.Folder{}
	fixedSeed := options.Seed != 0
	replay := &watch.Replay{Saved: watcher.Saved, Echo: os.Stdout}
	replay.Rebuild = func() bool {
		rebuilt, guard, tracer, err := playable(path, flags, fixedSeed)
		if showFailure(err) {
			fmt.Fprintln(os.Stderr, "nib: failed; waiting for a change")
			return false
		}
		replay.Changed = replay.Changed || story != nil && !bytes.Equal(story, rebuilt)
		story, disk.Guard, options.Probe = rebuilt, guard, tracer
		return true
	}
	for !replay.Rebuild() {
		<-watcher.Saved
	}
	options.Files = replay.Files(disk)
	if device, found := findTerminal(options); found {
		options.Display = replay.AtTerminal(device)
	} else {
		replay.Listen(os.Stdin)
		options.Input = replay
	}
	if options.Seed == 0 {
		// Chance must fall the same way in every replay.
		options.Seed = rand.Uint32() | 1
	}
	for {
		if _, err := player.Play(story, options); err != nil {
			fmt.Fprintln(os.Stderr, "nib: the story stopped:", err)
			return faultySource
		}
		if !replay.Restart() {
			return nil
		}
		fmt.Fprint(replay.Echo, "\n\n[The story has changed. Replaying.]\n")
	}
}

func findTerminal(options player.Options) (display.Device, bool) {
	if options.Plain {
		return nil, false
	}
	return display.FindDevice(options.Input, options.Output)
}
