package watch

import (
	"bufio"
	"io"
)

// Replay is the input of a story that is restarted whenever it changes. Each
// new start is given all the commands typed so far before any new one.
type Replay struct {
	// Saved and Rebuild tell of a change. Rebuild reports whether there is a new story to play.
	Saved   <-chan struct{}
	Rebuild func() bool
	// Echo is shown each command that is replayed.
	Echo io.Writer

	keyboard chan string
	typed    []string
	given    int
	pending  []byte
	rebuilt  bool
}

// Listen starts to read the player's commands.
func (r *Replay) Listen(keyboard io.Reader) {
	r.keyboard = make(chan string)
	go func() {
		defer close(r.keyboard)
		for lines := bufio.NewScanner(keyboard); lines.Scan(); {
			r.keyboard <- lines.Text() + "\n"
		}
	}()
}

// Read gives one command at a time. It ends the input when there is a new story, so that the old one stops.
func (r *Replay) Read(buffer []byte) (int, error) {
	for len(r.pending) == 0 {
		if r.rebuilt {
			return 0, io.EOF
		}
		if r.given < len(r.typed) {
			r.pending = []byte(r.typed[r.given])
			r.given++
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
			r.typed = append(r.typed, line)
			r.given++
			r.pending = []byte(line)
		case <-r.Saved:
			r.rebuilt = r.Rebuild()
		}
	}
	count := copy(buffer, r.pending)
	r.pending = r.pending[count:]
	return count, nil
}

// Restart reports whether the story stopped because it was rebuilt, and if so rewinds the commands.
func (r *Replay) Restart() bool {
	rebuilt := r.rebuilt
	r.rebuilt, r.given, r.pending = false, 0, nil
	return rebuilt
}
