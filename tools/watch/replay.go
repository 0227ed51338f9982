package watch

import (
	"bufio"
	"fmt"
	"io"

	"nib/tools/player/storage"
)

// Replay is the input of a story that is restarted whenever it changes. Each
// new start is given all the commands typed so far before any new one.
type Replay struct {
	// Saved and Rebuild tell of a change. Rebuild reports whether there is a new story to play.
	Saved   <-chan struct{}
	Rebuild func() bool
	// Changed says whether any rebuilding has given a different story file.
	Changed bool
	// Echo is shown each command that is replayed.
	Echo io.Writer

	files *replayFiles
	// stale has the saved games at which a replay has had to stop. Later replays find them no use either, and go on.
	stale map[string]bool

	keyboard chan string
	typed    []input
	given    int
	pending  []byte
	rebuilt  bool
}

// An input is what answered one request, as a line and as a key, since a changed story may ask for the other.
type input struct {
	line string
	key  rune
}

// Files gives the story's view of a store, in which a replay changes nothing.
func (r *Replay) Files(store storage.Store) storage.Store {
	r.files = &replayFiles{Store: store, original: map[string]version{}, written: map[string]version{}}
	r.stale = map[string]bool{}
	return r.files
}

// Listen starts to read the player's commands.
func (r *Replay) Listen(keyboard io.Reader) {
	r.keyboard = make(chan string)
	go func() {
		defer close(r.keyboard)
		for lines := bufio.NewScanner(keyboard); lines.Scan(); {
			r.keyboard <- lines.Text()
		}
	}()
}

// Read gives one command at a time. It ends the input when there is a new story, so that the old one stops.
func (r *Replay) Read(buffer []byte) (int, error) {
	for len(r.pending) == 0 {
		if r.rebuilt {
			return 0, io.EOF
		}
		if earlier, found := r.recall(); found {
			r.pending = []byte(earlier.line + "\n")
			if _, err := r.Echo.Write(r.pending); err != nil {
				return 0, err
			}
			break
		}
		select {
		case line, open := <-r.keyboard:
			if !open {
				return 0, io.EOF
			}
			r.note(input{line: line})
			r.pending = []byte(line + "\n")
		case <-r.Saved:
			r.rebuilt = r.Rebuild()
		}
	}
	count := copy(buffer, r.pending)
	r.pending = r.pending[count:]
	return count, nil
}

// recall gives the next input of the replay, unless that is over.
func (r *Replay) recall() (input, bool) {
	r.stopAtStaleSave()
	if r.given == len(r.typed) {
		r.files.replaying = false
		return input{}, false
	}
	r.given++
	return r.typed[r.given-1], true
}

func (r *Replay) note(typed input) {
	r.typed = append(r.typed, typed)
	r.given++
}

// stopAtStaleSave drops the commands that followed the restoring of a game which only the old story can restore.
func (r *Replay) stopAtStaleSave() {
	name := r.files.inherited
	r.files.inherited = ""
	if name == "" || r.stale[name] || !r.Changed {
		return
	}
	r.stale[name] = true
	r.typed = r.typed[:r.given]
	fmt.Fprintf(r.Echo, "[%s was saved before the story changed, so the replay stops here.]\n>", name)
}

// Restart reports whether the story stopped because it was rebuilt, and if so rewinds the commands.
func (r *Replay) Restart() bool {
	rebuilt := r.rebuilt
	r.rebuilt, r.given, r.pending = false, 0, nil
	r.files.replaying, r.files.written = true, map[string]version{}
	return rebuilt
}
