package remote

import "slices"

// MostInvented bounds the events that are made up in a row, since a menu or an animation may never let go.
const MostInvented = 200

// A replay holds the events that are still to be given again.
type replay struct {
	events   []Event
	invented int
}

// recall gives the next event that the story can take. The same story takes them all. One that has been edited may
// want others: events that it has no use for are dropped, and a new pause is passed over.
func (s *Screen) recall() (Event, bool) {
	for len(s.events) > 0 {
		event := s.events[0]
		if s.next.Takes(&event) {
			s.events, s.invented = s.events[1:], 0
			return event, true
		}
		if pass, found := s.next.WayTo(event); found && s.invented < MostInvented {
			s.invented++
			return pass, true
		}
		s.events = s.events[1:]
	}
	return Event{}, false
}

// WayTo finds an event that may bring the story to where it can take another.
func (u *Update) WayTo(wanted Event) (Event, bool) {
	if wanted.Kind == LineEvent || u.Prompt != nil || u.Poll {
		for _, pass := range []Event{{Kind: FileEvent}, {Kind: KeyEvent, Value: ' '}, {Kind: TimerEvent}} {
			if u.Takes(&pass) {
				return pass, true
			}
		}
	}
	return Event{}, false
}

// Takes reports whether the story is waiting for an event, and if need be sends it to another window that is.
func (u *Update) Takes(event *Event) bool {
	switch kind := event.Kind; {
	case u.Prompt != nil:
		return kind == FileEvent
	case u.Poll:
		return kind == NoEvent || kind == TimerEvent
	case kind == TimerEvent:
		return u.Timer != 0
	case kind == ArrangeEvent, kind == SoundEvent, kind == VolumeEvent:
		return true
	}
	waiting := slices.DeleteFunc(slices.Clone(u.Windows), func(w Window) bool { return !w.wants(event.Kind) })
	if len(waiting) > 0 && !slices.ContainsFunc(waiting, func(w Window) bool { return w.ID == event.Window }) {
		event.Window = waiting[0].ID
	}
	return len(waiting) > 0
}

func (w Window) wants(kind EventKind) bool {
	return kind == LineEvent && w.Line != nil || kind == KeyEvent && w.Key ||
		kind == LinkEvent && w.Link || kind == MouseEvent && w.Mouse
}
