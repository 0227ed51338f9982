package remote

import "slices"

// The past is the changes that would bring an empty page to how this one looks and sounds now. It is sent in place of
// the latest changes when a run is resumed, or has been replayed.

// remember leaves out what is over and done with: files are written already, and only music is still playing.
func (s *Screen) remember(change Change) {
	switch change.Action {
	case Write, Delete, RestartTimer:
		return
	case Play:
		if change.Repeats > 0 && change.Notice == 0 {
			change.Action = Stop
		}
	case Clear:
		// Text is kept, for the transcript.
		s.past = slices.DeleteFunc(s.past, func(earlier Change) bool {
			return earlier.Target == change.Target && earlier.Action != Print
		})
	}
	s.past = append(s.past, change)
}

// settle marks as finished the sound or the fade that an event tells of, so that the story is not told twice.
func (s *Screen) settle(event Event) {
	if event.Kind != SoundEvent && event.Kind != VolumeEvent {
		return
	}
	for index := range s.past {
		switch change := &s.past[index]; {
		case event.Kind == SoundEvent && change.Action == Play && change.Notice == event.Detail && int64(change.Medium) == event.Value:
			change.Action = Stop
		case event.Kind == VolumeEvent && change.Action == Volume && change.Notice == event.Detail:
			change.Notice, change.Duration = 0, 0
		}
	}
}

// forgetHidden drops the painting that a later fill has covered, or an animation's past would grow without end.
func (s *Screen) forgetHidden() {
	type area struct {
		window uint32
		Box
	}
	filled, largest := map[area]bool{}, map[uint32]Box{}
	kept := len(s.past)
	for _, change := range slices.Backward(s.past) {
		place, cover := area{change.Target, change.Box}, largest[change.Target]
		if (change.Action == Fill || change.Action == Picture) && (filled[place] || cover.contains(change.Box)) {
			continue
		}
		if change.Action == Fill {
			if filled[place] = true; place.Width*place.Height > cover.Width*cover.Height {
				largest[change.Target] = change.Box
			}
		}
		kept--
		s.past[kept] = change
	}
	s.past = slices.Delete(s.past, 0, kept)
}

func (b Box) contains(other Box) bool {
	return b.X <= other.X && b.Y <= other.Y && other.X+other.Width <= b.X+b.Width && other.Y+other.Height <= b.Y+b.Height
}
