package display

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

type fakeDevice struct {
	io.Reader
	strings.Builder
}

func (*fakeDevice) Size() (int, int)     { return 12, 5 }
func (*fakeDevice) Raw() (func(), error) { return func() {}, nil }
func (*fakeDevice) Close() error         { return nil }

func open(keys string) (*Terminal, *fakeDevice) {
	device := &fakeDevice{Reader: iotest.OneByteReader(strings.NewReader(keys))}
	return NewTerminal(device), device
}

func say(screen Display, text string, style Style) {
	for _, character := range text {
		screen.Print(character, style)
	}
}

func TestTerminalWrapsStylesAndPauses(t *testing.T) {
	screen, device := open(" ")
	say(screen, "one two three ", 0)
	say(screen, "four", Bold)
	say(screen, "\nfive\x1b\nsix", 0)
	screen.Close()
	want := "one two \r\nthree \x1b[0m\x1b[1mfour\x1b[0m\r\nfive?\r\n\r\x1b[K\x1b[7m[More]\x1b[0m\r\x1b[Ksix"
	if !strings.Contains(device.String(), want) {
		t.Errorf("got %q, want it to hold %q", device.String(), want)
	}
}

func TestTerminalShowsStatusAndRecallsCommands(t *testing.T) {
	screen, device := open("lookx\x7f\r\x1b[A\r")
	screen.ShowStatus([][]Cell{{{Character: 'L'}, {Character: 'a'}, {Character: 'b'}}})
	for range 2 {
		say(screen, ">", 0)
		if line, err := screen.ReadLine(""); line != "look" || err != nil {
			t.Errorf("read %q, %v", line, err)
		}
	}
	if _, err := screen.ReadLine(""); err != io.EOF {
		t.Errorf("at the end of input: %v", err)
	}
	if want := "\x1b[2;5r\x1b[1;1H\r\x1b[KLab"; !strings.Contains(device.String(), want) {
		t.Errorf("got %q, want it to hold %q", device.String(), want)
	}
}

func TestClearedTextStaysClearOfTheStatusRows(t *testing.T) {
	screen, device := open("")
	screen.Clear()
	say(screen, "menu", 0)
	if err := screen.Close(); err != nil || !strings.Contains(device.String(), "\x1b[J\x1b[5;1Hmenu") {
		t.Errorf("got %q, %v", device.String(), err)
	}
}

func TestPlainTakesAKeyFromEachLine(t *testing.T) {
	screen := NewPlain(strings.NewReader("\uFEFFéa\r\n\n"), io.Discard)
	for _, want := range []rune{'é', KeyReturn} {
		if key, err := screen.ReadKey(); key != want || err != nil {
			t.Errorf("got %q, %v; want %q", key, err, want)
		}
	}
	if _, err := screen.ReadKey(); err != io.EOF {
		t.Errorf("at the end of input: %v", err)
	}
}

func TestPlainReadsAnyLineEnding(t *testing.T) {
	plain := NewPlain(strings.NewReader("a\rb\r\n\r\nc\n\rd"), io.Discard)
	var lines []string
	for line, err := plain.ReadLine(""); err == nil; line, err = plain.ReadLine("") {
		lines = append(lines, line)
	}
	if got, want := strings.Join(lines, "|"), "a|b||c||d"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
