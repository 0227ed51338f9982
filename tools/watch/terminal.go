package watch

import (
	"errors"
	"io"

	"nib/tools/player/display"
)

// A Terminal is a Replay as a Display, which lasts through every start of the story.
type Terminal struct {
	*display.Terminal
	replay *Replay
	device *interruptible
	prompt []rune // the unfinished line of output
}

// AtTerminal plays on a device, in place of Listen and Read.
func (r *Replay) AtTerminal(device display.Device) *Terminal {
	interrupted := &interruptible{Device: device, saves: r.Saved}
	t := &Terminal{Terminal: display.NewTerminal(interrupted), replay: r, device: interrupted}
	r.Echo = t
	return t
}

// Write prints the player's own words.
func (t *Terminal) Write(text []byte) (int, error) {
	display.Say(t, string(text))
	return len(text), nil
}

// Print does not pause for text that is being replayed.
func (t *Terminal) Print(character rune, style display.Style) {
	if t.prompt = append(t.prompt, character); character == '\n' {
		t.prompt = t.prompt[:0]
	}
	if t.replay.given < len(t.replay.typed) {
		t.MarkRead()
	}
	t.Terminal.Print(character, style)
}

// ReadLine gives the next command.
func (t *Terminal) ReadLine(begun string) (string, error) {
	if earlier, found := t.replay.recall(); found {
		display.Say(t, earlier.line[min(len(begun), len(earlier.line)):]+"\n")
		return earlier.line, nil
	}
	typed, err := t.await(func() (input, error) {
		line, err := t.Terminal.ReadLine(begun)
		return input{line, display.KeyReturn}, err
	})
	if err == nil {
		t.prompt = t.prompt[:0]
	}
	return typed.line, err
}

// ReadKey gives the next key.
func (t *Terminal) ReadKey() (rune, error) {
	if earlier, found := t.replay.recall(); found {
		return earlier.key, nil
	}
	typed, err := t.await(func() (input, error) {
		key, err := t.Terminal.ReadKey()
		return input{key: key}, err
	})
	return typed.key, err
}

// await reads from the keyboard. It ends the input when there is a new story, so that the old one stops.
func (t *Terminal) await(read func() (input, error)) (input, error) {
	for {
		typed, err := read()
		if err == nil {
			t.replay.note(typed)
		}
		if !errors.Is(err, display.ErrResized) || !t.device.saved {
			return typed, err
		}
		t.device.saved = false
		prompt := string(t.prompt)
		display.Say(t, "\n")
		if err := t.Flush(); err != nil {
			return input{}, err
		}
		if t.replay.rebuilt = t.replay.Rebuild(); t.replay.rebuilt {
			return input{}, io.EOF
		}
		display.Say(t, prompt)
	}
}

// Close leaves the terminal open for a story that is about to start again.
func (t *Terminal) Close() error {
	if t.replay.rebuilt {
		return nil
	}
	return t.Terminal.Close()
}

// An interruptible device breaks off a read at each save, in the way that it would at a change of size.
type interruptible struct {
	display.Device
	saves <-chan struct{}
	saved bool
	// reading is the read under way, which outlasts the interruption.
	reading chan reading
}

type reading struct {
	keys []byte
	err  error
}

func (d *interruptible) Read(buffer []byte) (int, error) {
	if d.reading == nil {
		d.reading = make(chan reading, 1)
		go func(done chan<- reading, keys []byte) {
			count, err := d.Device.Read(keys)
			done <- reading{keys[:count], err}
		}(d.reading, make([]byte, len(buffer)))
	}
	select {
	case done := <-d.reading:
		count := copy(buffer, done.keys)
		if count < len(done.keys) {
			d.reading <- reading{done.keys[count:], done.err}
			return count, nil
		}
		d.reading = nil
		return count, done.err
	case <-d.saves:
		d.saved = true
		return 0, display.ErrResized
	}
}
