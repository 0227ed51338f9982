package watch

import (
	"errors"
	"io"
	"strings"
	"testing"

	"nib/tools/player/display"
	"nib/tools/player/storage"
)

type fakeDevice struct {
	strings.Builder
	keys chan string
}

func (*fakeDevice) Size() (int, int)                  { return 40, 6 }
func (*fakeDevice) Raw() (func(), error)              { return func() {}, nil }
func (*fakeDevice) Close() error                      { return nil }
func (d *fakeDevice) Read(buffer []byte) (int, error) { return copy(buffer, <-d.keys), nil }

func TestATerminalReplaysLinesAndKeysAfterAGoodSave(t *testing.T) {
	device, saved, builds := &fakeDevice{keys: make(chan string, 1)}, make(chan struct{}, 2), 0
	replay := &Replay{Saved: saved, Rebuild: func() bool { builds++; return builds == 2 }}
	replay.Files(storage.Memory{})
	screen := replay.AtTerminal(device)
	play := func() {
		t.Helper()
		display.Say(screen, "Shed>")
		if line, err := screen.ReadLine(""); line != "jump" || err != nil {
			t.Fatalf("got %q, %v", line, err)
		}
		if builds == 0 {
			device.keys <- "\x1b[A"
		}
		if key, err := screen.ReadKey(); key != display.KeyUp || err != nil {
			t.Fatalf("got %d, %v", key, err)
		}
	}
	device.keys <- "jump\r"
	play()
	saved <- struct{}{}
	saved <- struct{}{}
	if _, err := screen.ReadLine(""); !errors.Is(err, io.EOF) || builds != 2 || !replay.Restart() {
		t.Fatalf("got %v after %d builds", err, builds)
	}
	display.Say(screen, strings.Repeat("More than a screenful.\n", 10))
	play()
	if err := screen.Close(); err != nil || strings.Count(device.String(), "Shed>jump") != 2 {
		t.Errorf("got %v, %q", err, device.String())
	}
}
