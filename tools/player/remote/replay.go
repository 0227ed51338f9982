package remote

import "slices"

// mostInvented bounds the events that are made up in a row, since a menu or an animation may never let go.
const mostInvented = 200

// A replay holds the events that are still to be given again.
type replay struct {
	events []Event
	// replaying lasts until the story has answered the last of them.
	replaying bool
	invented  int
}

// recall gives the next event that the story can take. The same story takes them all. One that has been edited may
// want others: events that it has no use for are dropped, and a new pause is passed over.
func (s *Screen) recall() (Event, bool) {
	for len(s.events) > 0 {
		event := s.events[0]
		if s.takes(&event) {
			s.events, s.invented = s.events[1:], 0
			s.settle(event)
			return event, true
		}
		if pass, found := s.invent(event); found && s.invented < mostInvented {
			s.invented++
			return pass, true
		}
		s.events = s.events[1:]
	}
	s.replaying = false
	return Event{}, false
}

// invent finds an event that may bring the story to where it can take another.
func (s *Screen) invent(wanted Event) (Event, bool) {
	if wanted.Kind == LineEvent || s.next.Prompt != nil || s.next.Poll {
		for _, pass := range []Event{{Kind: FileEvent}, {Kind: KeyEvent, Value: ' '}, {Kind: TimerEvent}} {
			if s.takes(&pass) {
				return pass, true
			}
		}
	}
	return Event{}, false
}

// takes reports whether the story is waiting for an event, and if need be sends it to another window that is.
func (s *Screen) takes(event *Event) bool {
	switch kind := event.Kind; {
	case s.next.Prompt != nil:
		return kind == FileEvent
	case s.next.Poll:
		return kind == NoEvent || kind == TimerEvent
	case kind == TimerEvent:
		return s.next.Timer != 0
	case kind == ArrangeEvent, kind == SoundEvent, kind == VolumeEvent:
		return true
	}
	waiting := slices.DeleteFunc(slices.Clone(s.next.Windows), func(w Window) bool { return !w.wants(event.Kind) })
	if len(waiting) > 0 && !slices.ContainsFunc(waiting, func(w Window) bool { return w.ID == event.Window }) {
		event.Window = waiting[0].ID
	}
	return len(waiting) > 0
}

func (w Window) wants(kind EventKind) bool {
	return kind == LineEvent && w.Line != nil || kind == KeyEvent && w.Key ||
		kind == LinkEvent && w.Link || kind == MouseEvent && w.Mouse
}

// settle marks as finished the sound or the fade that a replayed event tells of, so that the story is not told twice.
func (s *Screen) settle(event Event) {
	for index := range s.next.Changes {
		switch change := &s.next.Changes[index]; {
		case event.Kind == SoundEvent && change.Action == Play && change.Notice == event.Detail && int64(change.Medium) == event.Value:
			change.Action = Stop
		case event.Kind == VolumeEvent && change.Action == Volume && change.Notice == event.Detail:
			change.Notice, change.Duration = 0, 0
		}
	}
}

// survivesReplay leaves out what is over and done with: files are written already, and only music is still playing.
func (s *Screen) survivesReplay(change *Change) bool {
	switch change.Action {
	case Write, Delete, RestartTimer:
		return false
	case Play:
		if change.Repeats > 0 && change.Notice == 0 {
			change.Action = Stop
		}
	case Clear:
		// Text is kept, for the transcript.
		s.next.Changes = slices.DeleteFunc(s.next.Changes, func(earlier Change) bool {
			return earlier.Target == change.Target && earlier.Action != Print
		})
	}
	return true
}
