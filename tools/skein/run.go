package skein

import (
	"iter"
	"strings"
	"time"
	"unicode/utf8"

	"nib/tools/player"
	"nib/tools/player/limit"
	"nib/tools/player/remote"
)

// Seed is the seed of chance, wherever a Skein is played.
const Seed = 1

// What stands for the reply to a turn that the story did not take.
const (
	afterTheEnd = "[The story has ended.]"
	notWanted   = "[The story is not waiting for this.]"
)

// inputClass is the Glk style in which a command is echoed.
const inputClass = 8

// A run is the story in play, on a screen that nobody sees.
type run struct {
	next func() (remote.Update, bool)
	stop func()
	// event answers the latest update.
	event  remote.Event
	latest remote.Update
	// text and sent are those of the turn so far.
	text strings.Builder
	sent []remote.Event
}

// startRun plays the opening, or else carries on from a checkpoint.
func startRun(story, checkpoint []byte, limits limit.Limits) (*run, Reply) {
	character := remote.Type{Width: 10, Height: 20}
	start := remote.Start{
		Seed: Seed, Time: time.Date(2000, time.January, 1, 12, 0, 0, 0, time.UTC).UnixMilli(),
		Metrics:    remote.Metrics{Width: 800, Height: 600, Grid: character, Buffer: character},
		Checkpoint: checkpoint, Unseen: true,
	}
	r := &run{}
	r.next, r.stop = iter.Pull(func(yield func(remote.Update) bool) {
		yield(player.PlayRemotely(story, start, limits, func(update remote.Update) remote.Event {
			if !yield(update) {
				return remote.Event{Kind: remote.StopEvent}
			}
			return r.event
		}))
	})
	r.advance(false)
	return r, r.finishTurn()
}

func (r *run) send(event remote.Event) {
	r.event, r.sent = event, append(r.sent, event)
	r.advance(event.Kind == remote.LineEvent)
}

// advance keeps what the story prints in its main window before it next waits, apart from the echo of a command.
func (r *run) advance(echoing bool) {
	r.latest, _ = r.next()
	main := mainWindow(r.latest.Windows)
	for _, change := range r.latest.Changes {
		switch {
		case change.Target != main:
		case change.Action == remote.Print && echoing && change.Class == inputClass:
			_, rest, _ := strings.Cut(change.Text, "\n")
			r.text.WriteString(rest)
			echoing = false
		case change.Action == remote.Print:
			r.text.WriteString(change.Text)
			echoing = false
		case change.Action == remote.Clear && !strings.HasSuffix(r.text.String(), "\n"):
			r.text.WriteByte('\n')
		}
	}
}

// mainWindow is the window of text that wants a command, or else the largest.
func mainWindow(windows []remote.Window) (id uint32) {
	largest := -1
	for _, window := range windows {
		switch area := window.Box.Width * window.Box.Height; {
		case window.Kind != remote.Buffer:
		case window.Line != nil:
			return window.ID
		case area > largest:
			id, largest = window.ID, area
		}
	}
	return id
}

// finishTurn lets time pass for as long as the story waits for nothing else.
func (r *run) finishTurn() Reply {
	const mostTicks = 10_000
	for ticks := 0; ticks < mostTicks && r.latest.Timer != 0 && !r.wantsPlayer(); ticks++ {
		r.send(remote.Event{Kind: remote.TimerEvent})
	}
	reply := Reply{Text: tidy(withoutPrompt(r.text.String())), Failure: r.latest.Failure, Events: r.sent}
	r.text.Reset()
	r.sent = nil
	return reply
}

func (r *run) takes(kind remote.EventKind) bool {
	return r.latest.Takes(&remote.Event{Kind: kind})
}

// wantsPlayer passes over links and the mouse, which stories often leave on all the time.
func (r *run) wantsPlayer() bool {
	return r.takes(remote.LineEvent) || r.takes(remote.KeyEvent) || r.takes(remote.FileEvent)
}

// turn gives one input, pressing on through any pause that is in the way of a command.
func (r *run) turn(input Input) Reply {
	if r.latest.Ended {
		return Reply{Text: afterTheEnd}
	}
	event, _ := input.Event()
	// Inform's applications record a key as a command of one character, or none.
	if input.Kind == remote.LineEvent && utf8.RuneCountInString(input.Text) <= 1 && !r.takes(input.Kind) && r.takes(remote.KeyEvent) {
		event = remote.Event{Kind: remote.KeyEvent, Value: int64([]rune(input.Text + " ")[0])}
	}
	for invented := 0; !r.latest.Ended; invented++ {
		if r.latest.Takes(&event) {
			r.send(event)
			break
		}
		pass, found := r.latest.WayTo(event)
		if !found || invented == remote.MostInvented {
			r.text.WriteString("\n" + notWanted)
			break
		}
		r.send(pass)
	}
	return r.finishTurn()
}

// checkpoint gives nil if there can be none here.
func (r *run) checkpoint() []byte {
	if r.latest.Ended {
		return nil
	}
	r.event = remote.Event{Kind: remote.CheckpointEvent}
	update, _ := r.next()
	return update.Checkpoint
}
