//go:build !wasm

package display

import (
	"io"
	"regexp"
	"strings"
	"testing"
)

type mutedDevice struct {
	strings.Builder
}

func (*mutedDevice) Size() (int, int)         { return 40, 20 }
func (*mutedDevice) Raw() (func(), error)     { return func() {}, nil }
func (*mutedDevice) Close() error             { return nil }
func (*mutedDevice) Read([]byte) (int, error) { return 0, io.EOF }

func TestAnAsideFollowsTheLineThatItIsAbout(t *testing.T) {
	device := &mutedDevice{}
	screen := NewTerminal(device)
	Say(screen, "Before")
	screen.Aside("Remark\n")
	Say(screen, "\nProblem\nAfter")
	screen.Aside("Last\n")
	if err := screen.Close(); err != nil || !regexp.MustCompile(`Before\s+Problem\s+Remark\s+After\s+Last`).MatchString(device.String()) {
		t.Errorf("got %q, %v", device.String(), err)
	}
}
