// Package watch reports when source files are saved.
//
// It watches folders and not files, since many editors save by putting a new
// file in the old one's place.
//
// This package is internal to nib and is not offered as an API.
package watch

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settling is how long to wait for the rest of one save's events.
const settling = 30 * time.Millisecond

// Watcher watches some folders for changes to files with certain endings.
type Watcher struct {
	// Saved receives a value after each save.
	Saved <-chan struct{}

	notifier *fsnotify.Watcher
	endings  []string
}

// New starts a watcher, which has no folders yet.
func New(endings ...string) (*Watcher, error) {
	notifier, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	saved := make(chan struct{}, 1)
	w := &Watcher{Saved: saved, notifier: notifier, endings: endings}
	go w.relay(saved)
	return w, nil
}

// Add watches the folder that holds a file, or a folder and all those within it.
func (w *Watcher) Add(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if !info.IsDir() {
		return w.notifier.Add(filepath.Dir(path))
	}
	return filepath.WalkDir(path, func(inner string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir():
			return err
		case inner != path && strings.HasPrefix(entry.Name(), "."):
			return filepath.SkipDir
		}
		return w.notifier.Add(inner)
	})
}

// Close stops watching.
func (w *Watcher) Close() error { return w.notifier.Close() }

func (w *Watcher) relay(saved chan<- struct{}) {
	var settled <-chan time.Time
	for {
		select {
		case event, open := <-w.notifier.Events:
			if !open {
				return
			}
			if event.Op != fsnotify.Chmod && slices.Contains(w.endings, strings.ToLower(filepath.Ext(event.Name))) {
				settled = time.After(settling)
			}
		case <-w.notifier.Errors:
			// Events were lost, and one may have been a save.
			settled = time.After(settling)
		case <-settled:
			select {
			case saved <- struct{}{}:
			default:
			}
		}
	}
}
