// Package remote is the player's side of a screen that is drawn elsewhere: the page of tools/web.
//
// Output gathers as a list of changes. When the story waits, the page is sent those and the windows as they stand, and
// answers with one event. Nothing else reaches the story: its chance, its clock and its files all come from the Start
// and the events. So the page returns to a place by giving the same events again (replay.go), which works even if the
// story has been edited. If it has not, only the events since the latest checkpoint are needed (checkpoint.go).
//
// This package is internal to nib and is not offered as an API.
package remote

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"nib/tools/player/display"
)

// A Screen is one run of a story, as the page sees it.
type Screen struct {
	Metrics Metrics

	exchange func(Update) Event
	next     Update
	pen      pen
	text     strings.Builder // printed with the pen, and not yet among the changes

	past []Change
	// behind lasts until the page has been sent the past.
	behind          bool
	unseen, stopped bool

	machine Machine
	clock   time.Time
	files   Files
	replay
	console
}

// A pen is what all the characters of one run have in common.
type pen struct {
	window, link uint32
	style        display.Style
}

// New returns a screen that calls exchange whenever the story waits.
func New(start Start, exchange func(Update) Event) *Screen {
	s := &Screen{Metrics: start.Metrics, exchange: exchange, unseen: start.Unseen, replay: replay{events: start.Replay}}
	s.behind = len(start.Replay) > 0 || start.Checkpoint != nil
	s.clock = time.UnixMilli(start.Time).In(time.FixedZone("", start.Zone*60))
	s.files = newFiles(s, start.Files)
	return s
}

// Now is the time of the latest event. It creeps on with each reading, for a story that waits by watching the clock.
func (s *Screen) Now() time.Time {
	s.clock = s.clock.Add(10 * time.Microsecond)
	return s.clock
}

// Put adds a character to a window of flowing text.
func (s *Screen) Put(window uint32, character rune, style display.Style, link uint32) {
	if held := (pen{window, link, style}); held != s.pen {
		s.endRun()
		s.pen = held
	}
	s.text.WriteRune(character)
}

func (s *Screen) endRun() {
	if s.text.Len() > 0 {
		run := Run{LookOf(s.pen.style), s.text.String(), s.pen.link}
		s.add(Change{Action: Print, Target: s.pen.window, Run: run})
		s.text.Reset()
	}
}

// Add notes any other change.
func (s *Screen) Add(change Change) {
	s.endRun()
	s.add(change)
}

func (s *Screen) add(change Change) {
	if !s.unseen {
		s.remember(change)
	}
	if !s.behind {
		s.next.Changes = append(s.next.Changes, change)
	}
}

// catchUp makes the past the next update's changes, if the page has yet to see it.
func (s *Screen) catchUp() {
	if s.behind {
		s.forgetHidden()
		s.next.Changes, s.behind = slices.Clone(s.past), false
	}
}

// SetTimer starts timer events afresh, or stops them if the interval is zero.
func (s *Screen) SetTimer(milliseconds uint32) {
	s.next.Timer = milliseconds
	s.Add(Change{Action: RestartTimer})
}

// Await shows the windows, and waits for an event.
func (s *Screen) Await(windows []Window) Event {
	s.next.Windows = windows
	return s.wait()
}

// Poll gives a timer event if one is due.
func (s *Screen) Poll(windows func() []Window) Event {
	if s.next.Timer == 0 {
		return Event{Kind: NoEvent}
	}
	s.next.Poll = true
	return s.Await(windows())
}

func (s *Screen) wait() Event {
	if s.stopped {
		return Event{Kind: StopEvent} // a prompt for a file cannot end play, so the next wait does
	}
	s.endRun()
	event, replayed := s.recall()
	if !replayed {
		s.catchUp()
		event = s.exchange(s.next)
		s.next.Changes, s.next.Media = nil, nil
	}
	for event.Kind == CheckpointEvent {
		s.forgetHidden()
		event = s.exchange(Update{Checkpoint: s.takeCheckpoint()})
	}
	s.settle(event)
	s.stopped = event.Kind == StopEvent
	s.next.Poll, s.next.Prompt = false, nil
	if moment := time.UnixMilli(event.Time); moment.After(s.clock) {
		s.clock = moment.In(s.clock.Location())
	}
	if event.Kind == ArrangeEvent {
		s.Metrics = event.Metrics
	}
	return event
}

// Last gives the update that ends play. The reason is nil if the story chose to end.
func (s *Screen) Last(reason error) Update {
	s.endRun()
	s.catchUp()
	last := Update{Windows: s.Windows(), Changes: s.next.Changes, Media: s.next.Media, Ended: true}
	if reason != nil {
		last.Failure = reason.Error()
	}
	return last
}

// LookOf puts a style in the page's terms.
func LookOf(style display.Style) Look {
	has := func(flag display.Style) bool { return style&flag != 0 }
	return Look{
		Class: style.Class(), Ink: css(style.Ink()), Paper: css(style.Paper()),
		Bold: has(display.Bold), Italic: has(display.Italic), Reverse: has(display.Reverse), Fixed: has(display.Fixed),
	}
}

func css(colour display.Colour) string {
	if colour == 0 {
		return ""
	}
	return fmt.Sprintf("#%06x", colour.Value())
}

// RowsOf gathers the cells of a grid into runs.
func RowsOf(cells [][]display.Cell) [][]Run {
	rows := make([][]Run, len(cells))
	for index, row := range cells {
		rows[index] = []Run{}
		for start := 0; start < len(row); {
			first := row[start]
			var text strings.Builder
			for ; start < len(row) && row[start].Style == first.Style && row[start].Link == first.Link; start++ {
				text.WriteRune(row[start].Character)
			}
			rows[index] = append(rows[index], Run{LookOf(first.Style), text.String(), first.Link})
		}
	}
	return rows
}
