package remote

import (
	"io"
	"slices"

	"nib/tools/player/display"
)

// As a display.Display, which is what the Z-machine needs, a Screen is one window of text beneath one grid.

const (
	textWindow, statusWindow = 1, 2

	inputClass  = 8
	longestLine = 255
)

type console struct {
	// Describe, if set, gives the story's own windows, and Main the one that takes the player's remarks.
	Describe func() []Window
	Main     uint32

	status [][]display.Cell
	// page has the colours of the first text since the screen was cleared, which the whole window takes.
	page    display.Style
	written bool
	lines   uint32
}

// Windows gives the windows that are open.
func (s *Screen) Windows() []Window {
	if s.Describe != nil {
		return s.Describe()
	}
	width, height := s.Metrics.Width, s.Metrics.Height
	top, look := min(s.Metrics.Grid.Down(len(s.status)), height), LookOf(s.page)
	return []Window{
		{ID: statusWindow, Kind: Grid, Box: Box{0, 0, width, top}, Look: look, Rows: RowsOf(s.status)},
		{ID: textWindow, Kind: Buffer, Box: Box{0, top, width, height - top}, Look: look},
	}
}

// Size is measured in the characters of a grid.
func (s *Screen) Size() (width, height int) {
	return s.Metrics.Grid.Columns(s.Metrics.Width), s.Metrics.Grid.Rows(s.Metrics.Height)
}

// Layout has room for everything.
func (*Screen) Layout() display.Layout {
	return display.WithPanes
}

// Print adds a character to the main text.
func (s *Screen) Print(character rune, style display.Style) {
	if s.Describe != nil {
		s.Put(s.Main, character, style, 0)
		return
	}
	if !s.written {
		s.page, s.written = display.Style(0).Coloured(style.Ink(), style.Paper()), true
	}
	s.Put(textWindow, character, style, 0)
}

// Clear empties the main text.
func (s *Screen) Clear() {
	s.written = false
	s.Add(Change{Action: Clear, Target: textWindow})
}

// ShowStatus sets the rows of the grid.
func (s *Screen) ShowStatus(rows [][]display.Cell) {
	s.status = slices.Clone(rows)
}

// ReadLine reads the rest of a line, whose beginning the story has printed.
func (s *Screen) ReadLine(begun string) (string, error) {
	event, err := s.read(LineEvent)
	if err != nil {
		return "", err
	}
	s.lines++
	for _, character := range event.Text + "\n" {
		s.Print(character, s.page|display.Bold|display.OfClass(inputClass))
	}
	return begun + event.Text, nil
}

// ReadKey waits for one key.
func (s *Screen) ReadKey() (rune, error) {
	event, err := s.read(KeyEvent)
	return rune(event.Value), err
}

func (s *Screen) read(kind EventKind) (Event, error) {
	windows := s.Windows()
	if text := &windows[len(windows)-1]; kind == KeyEvent {
		text.Key = true
	} else {
		text.Line = &Line{Serial: s.lines, Longest: longestLine}
	}
	switch event := s.Await(windows); event.Kind {
	case kind:
		return event, nil
	case StopEvent:
		return Event{}, io.EOF
	}
	return Event{}, display.ErrResized
}

// Close has nothing to do: Last gives what is pending.
func (*Screen) Close() error {
	return nil
}
