// Package watch reports when source files are saved, and replays a game in the story that they then make.
//
// A Watcher surveys the files afresh after each event, so it keeps up as folders and links come and go. It listens to
// folders and not files, since many editors save by putting a new file in the old one's place.
//
// This package is internal to nib and is not offered as an API.
package watch

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// settling is how long to wait for the rest of one save's events.
	settling = 30 * time.Millisecond
	// patrol is the time between surveys when nothing is heard. No event tells of a folder replaced further up a path.
	patrol = time.Second
)

// Watcher watches some paths for changes.
type Watcher struct {
	// Saved receives a value after each save.
	Saved <-chan struct{}

	notifier       *fsnotify.Watcher
	paths, endings []string
}

// New starts to watch some paths, which need not exist yet. Files with certain endings or names count too, if they
// are in a folder that is watched or beside a file that is.
func New(paths, endings []string) (*Watcher, error) {
	notifier, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	saved := make(chan struct{}, 1)
	w := &Watcher{Saved: saved, notifier: notifier, paths: paths, endings: endings}
	go w.relay(w.survey(), saved)
	return w, nil
}

// Close stops watching.
func (w *Watcher) Close() error { return w.notifier.Close() }

func (w *Watcher) counts(path string) bool {
	return slices.Contains(w.endings, strings.ToLower(filepath.Ext(path))) || slices.Contains(w.endings, filepath.Base(path))
}

func (w *Watcher) relay(known *survey, saved chan<- struct{}) {
	next := time.NewTimer(patrol)
	defer next.Stop()
	// A save may leave a file's size and time as they were.
	written, heard := false, false
	for {
		select {
		case event, open := <-w.notifier.Events:
			if !open {
				return
			}
			wrote := event.Has(fsnotify.Write) && known.files[filepath.Clean(event.Name)] != nil
			// Other files in the folder may be busy for ever, and must not put off the survey.
			if wrote || !heard && !event.Has(fsnotify.Write) {
				next.Reset(settling)
				written, heard = written || wrote, true
			}
		case <-w.notifier.Errors:
			// Events were lost; the next survey makes up for them.
		case <-next.C:
			current := w.survey()
			if written || !maps.EqualFunc(known.files, current.files, unchanged) {
				select {
				case saved <- struct{}{}:
				default:
				}
			}
			known, written, heard = current, false, false
			next.Reset(patrol)
		}
	}
}
