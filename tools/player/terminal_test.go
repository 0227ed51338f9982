package player

import (
	"io"
	"strings"
	"testing"

	"nib/tools/player/display"
)

// A scriptedDevice presses a key for each byte, except that "~" makes the screen wider.
type scriptedDevice struct {
	strings.Builder
	keys  string
	width int
}

func (d *scriptedDevice) Size() (int, int)   { return d.width, 20 }
func (*scriptedDevice) Raw() (func(), error) { return func() {}, nil }
func (*scriptedDevice) Close() error         { return nil }

func (d *scriptedDevice) Read(buffer []byte) (int, error) {
	if d.keys == "" {
		return 0, io.EOF
	}
	buffer[0], d.keys = d.keys[0], d.keys[1:]
	if buffer[0] == '~' {
		d.width += 10
		return 0, display.ErrResized
	}
	return 1, nil
}

func atTerminal(t *testing.T, source, target, keys string) string {
	t.Helper()
	device := &scriptedDevice{keys: keys, width: 40}
	if _, err := Play(compile(t, source, target), Options{Display: display.NewTerminal(device)}); err != nil {
		t.Fatal(err)
	}
	return device.String()
}

func TestAQuotationIsDrawnAboveTheText(t *testing.T) {
	for target, source := range map[string]string{
		"v5": `[ Main key; print "Prompt "; box "Alas"; @read_char 1 -> key; ];`,
		"G": glulxStart + `[ Test pane; print "Prompt "; pane = Glk($23, window, $12, 1, 3, 0);
			Glk($2a, pane); Glk($2f, pane); print "Alas"; Glk($d2, window); Glk($c0, event); ];`,
	} {
		got := atTerminal(t, source, target, " ")
		_, above, _ := strings.Cut(got, "\x1b7")
		above, _, _ = strings.Cut(above, "\x1b8")
		if strings.Contains(got, "\x1b[J") || !strings.Contains(above, "Alas") {
			t.Errorf("%s: got %q", target, got)
		}
	}
}

func TestAChangeOfSizeReachesTheStoryAndKeepsTheLine(t *testing.T) {
	for target, source := range map[string]string{
		"v5": `Array line -> 22; [ Main key; line->0 = 20; @aread line 0 -> key; print "width=", 0->$21, ",typed=", line->1; ];`,
		"G": glulxStart + `Array line -> 20; [ Test width; Glk($d0, window, line, 20, 0); Glk($c0, event);
			if (event-->0 == 5) { Glk($25, window, event, 0); width = event-->0; Glk($c0, event); }
			print "width=", width, ",typed=", event-->2; ];`,
	} {
		if got := atTerminal(t, source, target, "lo~ok\r"); !strings.Contains(got, "width=50,typed=4") {
			t.Errorf("%s: got %q", target, got)
		}
	}
}

func TestABegunLineCanBeEdited(t *testing.T) {
	source := glulxStart + `Array line -> "gox???????";
		[ Test; Glk($d0, window, line, 10, 3); Glk($c0, event); print "["; Glk($84, line, event-->2); print "]"; ];`
	if got := atTerminal(t, source, "G", "\x7fne\r"); !strings.Contains(got, "[gone]") {
		t.Errorf("got %q", got)
	}
}
