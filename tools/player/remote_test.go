package player

import (
	"slices"
	"strings"
	"testing"

	"nib/tools/player/limit"
	"nib/tools/player/remote"
)

var pageMetrics = remote.Metrics{
	Width: 400, Height: 300,
	Grid:   remote.Type{Width: 10, Height: 20, MarginX: 10, MarginY: 4},
	Buffer: remote.Type{Width: 8, Height: 25},
}

// replayed plays a story that ends within some events, and gives its text and its last update.
func replayed(t *testing.T, source string, events ...remote.Event) (string, remote.Update) {
	t.Helper()
	start := remote.Start{Seed: 1, Metrics: pageMetrics, Replay: events}
	last := PlayRemotely(compile(t, glulxStart+source, "G"), start, limit.Limits{}, func(update remote.Update) remote.Event {
		t.Fatalf("the story is still waiting: %+v", update)
		return remote.Event{}
	})
	var text strings.Builder
	for _, change := range last.Changes {
		text.WriteString(change.Text)
	}
	return text.String() + last.Failure, last
}

func TestAPageGivesEachWindowItsPlaceAndItsHints(t *testing.T) {
	text, last := replayed(t, `[ Test grid;
		Glk($b0, 4, 0, 8, $102030);
		grid = Glk($23, window, $12, 2, 4, 0);
		Glk($23, window, $11, 50, 5, 0);
		Glk($25, grid, event, event + 4); print event-->0, "x", event-->1; ];`)
	var boxes []remote.Box
	for _, window := range last.Windows {
		boxes = append(boxes, window.Box)
	}
	want := []remote.Box{{Width: 400, Height: 44}, {Y: 44, Width: 350, Height: 256}, {X: 350, Y: 44, Width: 50, Height: 256}}
	if text != "39x2" || !slices.Equal(boxes, want) || last.Windows[0].Look.Paper != "#102030" || last.Windows[1].Look.Paper != "" {
		t.Errorf("got %q and %+v", text, last.Windows)
	}
}

func TestATimerCanInterruptALine(t *testing.T) {
	text, _ := replayed(t, `Array line -> 20; [ Test;
		Glk($d6, 100); Glk($d0, window, line, 20, 0); Glk($c0, event); print "<", event-->0, ">";
		Glk($d1, window, event); print event-->2; ];`,
		remote.Event{Kind: remote.TimerEvent, Typed: map[uint32]string{1: "hal"}})
	if text != "<1>hal\n3" {
		t.Errorf("got %q", text)
	}
}

func TestAReplayFitsItselfToAnEditedStory(t *testing.T) {
	text, _ := replayed(t, `Array line -> 20; [ Test;
		Glk($d2, window); Glk($c0, event); print "key ", event-->2, " ";
		Glk($d0, window, line, 20, 0); Glk($c0, event);
		Glk($d0, window, line, 20, 0); Glk($c0, event); ];`,
		remote.Event{Kind: remote.LineEvent, Window: 99, Text: "north"},
		remote.Event{Kind: remote.KeyEvent, Value: 'q'},
		remote.Event{Kind: remote.TimerEvent},
		remote.Event{Kind: remote.FileEvent, Text: "gone"},
		remote.Event{Kind: remote.LineEvent, Text: "south"})
	if text != "key 32 north\nsouth\n" {
		t.Errorf("got %q", text)
	}
}

func TestAReplayDoesNotWriteFilesAgain(t *testing.T) {
	_, last := replayed(t, `[ Test file;
		file = Glk($62, 0, 1, 0); Glk($44, Glk($42, file, 1, 0), 0); print "done"; ];`,
		remote.Event{Kind: remote.FileEvent, Text: "notes"})
	if len(last.Changes) != 1 || last.Changes[0].Text != "done" {
		t.Errorf("got %+v", last.Changes)
	}
}

func TestATerminalShowsAStorysColours(t *testing.T) {
	for target, source := range map[string]string{
		"v5": `[ Main; @set_colour 9 2; print "pale"; @set_colour 2 1; print "dark"; ];`,
		"G":  glulxStart + `[ Test; Glk($1100, $FFFFFF, 0); print "pale"; Glk($1100, 0, -1); print "dark"; ];`,
	} {
		// Black letters with no paper of their own might not be seen.
		if got := atTerminal(t, source, target, ""); !strings.Contains(got, "\x1b[38;2;255;255;255m\x1b[48;2;0;0;0mpale\x1b[0mdark") {
			t.Errorf("%s: got %q", target, got)
		}
	}
}
