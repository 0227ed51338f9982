package watch

import (
	"io/fs"
	"slices"

	"nib/target/iff"
	"nib/tools/player/storage"
)

// A version is what a file holds, or why it cannot be read.
type version struct {
	content []byte
	err     error
}

// replayFiles shows each replay the files as they were when the game began, so that it goes the same way. What is
// written during a replay was written the first time, and so is now kept only in memory.
type replayFiles struct {
	storage.Store
	replaying bool
	// original has each file as it was before the game touched it, and written what this run has made of some.
	original, written map[string]version
	// inherited is a saved game from before this game, which the replay has just read.
	inherited string
}

func (f *replayFiles) remember(name string) version {
	if _, known := f.original[name]; !known {
		content, err := f.Store.Read(name)
		f.original[name] = version{content, err}
	}
	return f.original[name]
}

func (f *replayFiles) Read(name string) ([]byte, error) {
	current, isWritten := f.written[name]
	switch first := f.remember(name); {
	case isWritten:
	case !f.replaying:
		return f.Store.Read(name)
	default:
		if current = first; iff.IsForm(first.content, "IFZS") {
			f.inherited = name
		}
	}
	return slices.Clone(current.content), current.err
}

func (f *replayFiles) Write(name string, content []byte) error {
	return f.change(name, version{content: slices.Clone(content)}, func() error { return f.Store.Write(name, content) })
}

func (f *replayFiles) Delete(name string) error {
	return f.change(name, version{err: fs.ErrNotExist}, func() error { return f.Store.Delete(name) })
}

func (f *replayFiles) change(name string, to version, onDisk func() error) error {
	f.remember(name)
	f.inherited = "" // it was read only to see what would be replaced
	if !f.replaying {
		if err := onDisk(); err != nil {
			return err
		}
	}
	f.written[name] = to
	return nil
}
