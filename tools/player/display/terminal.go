//go:build !wasm

package display

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"
	"golang.org/x/text/width"
)

// Escape sequences.
const (
	plainStyle    = "\x1b[0m"
	saveCursor    = "\x1b7"
	restoreCursor = "\x1b8"
	eraseLine     = "\r\x1b[K"
	// scrollAll gives the rows of status back to the scrolling text.
	scrollAll = saveCursor + "\x1b[r" + restoreCursor
)

// A Device is a terminal, as far as a Terminal needs one.
type Device interface {
	// Read returns ErrResized, once, for each change of size.
	io.ReadWriter
	Size() (width, height int)
	// Raw passes keys on as they are pressed, without echo, until the function that it returns is called.
	Raw() (restore func(), err error)
	Close() error
}

// Terminal is the Display for a person: it wraps words, shows styles, pauses when the screen is full, keeps the
// status rows at the top, and lets commands be edited and recalled.
type Terminal struct {
	device Device
	output *bufio.Writer
	editor *term.Terminal
	// begun holds the start of a line, which the editor reads as if it had been typed.
	begun strings.Reader
	// editing is set while a line that a change of size interrupted is still on the screen.
	editing bool
	// resized is set until the story has been told of a change of size.
	resized bool

	width, height int
	statusHeight  int
	// line is what has been written on the current line, and word is waiting to learn whether it fits there.
	line, word []Cell
	style      Style
	unread     int // the lines written since the player last had a chance to read
	used       bool
	monochrome bool
	aside      aside
}

// NewTerminal returns a Display on a device.
func NewTerminal(device Device) *Terminal {
	t := &Terminal{device: device, output: bufio.NewWriter(device), monochrome: os.Getenv("NO_COLOR") != ""}
	t.openEditor()
	t.width, t.height = device.Size()
	// Starting at the foot of the screen leaves the top free for the status rows.
	t.write(strings.Repeat("\r\n", t.height))
	return t
}

// write leaves any failure to be reported by the next Flush.
func (t *Terminal) write(text string) {
	_, _ = t.output.WriteString(text)
}

// Size is measured in characters.
func (t *Terminal) Size() (width, height int) {
	return t.width, t.height
}

// Layout has room for everything.
func (*Terminal) Layout() Layout {
	return WithPanes
}

// Print adds a character to the scrolling text.
func (t *Terminal) Print(character rune, style Style) {
	t.used = true
	t.abandonLine()
	switch character {
	case '\n':
		t.placeWord()
		t.newLine()
	case ' ', '\t':
		t.placeWord()
		if columns(t.line) < t.width-1 {
			t.put(Cell{Character: ' ', Style: style})
		}
	default:
		if t.word = append(t.word, Cell{Character: character, Style: style}); columns(t.word) >= t.width-1 {
			t.placeWord()
		}
	}
	t.noticeForAside(character)
}

func columns(cells []Cell) int {
	total := 0
	for _, cell := range cells {
		switch kind := width.LookupRune(cell.Character).Kind(); {
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			total += 2
		case !unicode.Is(unicode.Mn, cell.Character):
			total++
		}
	}
	return total
}

func (t *Terminal) placeWord() {
	if len(t.word) > 0 && len(t.line) > 0 && columns(t.line)+columns(t.word) >= t.width {
		t.newLine()
	}
	for _, cell := range t.word {
		t.put(cell)
	}
	t.word = t.word[:0]
}

func (t *Terminal) put(cell Cell) {
	t.line = append(t.line, cell)
	t.write(t.render(cell))
}

// render changes the style if need be. A story cannot send the terminal control characters of its own.
func (t *Terminal) render(cells ...Cell) string {
	var text strings.Builder
	for _, cell := range cells {
		if style := t.visible(cell.Style); style != t.style {
			t.style = style
			text.WriteString(sequences(style))
		}
		if unicode.IsControl(cell.Character) {
			cell.Character = '?'
		}
		text.WriteRune(cell.Character)
	}
	return text.String()
}

// visible keeps what a terminal can show. Grey letters are left out unless they bring their own paper, since they were
// chosen for a background that the terminal may not have.
func (t *Terminal) visible(style Style) Style {
	ink, paper := style.Ink(), style.Paper()
	if t.monochrome {
		ink, paper = 0, 0
	} else if value := ink.Value(); paper == 0 && value == value&0xFF*0x010101 {
		ink = 0
	}
	return (style & (Bold | Italic | Reverse)).Coloured(ink, paper)
}

func sequences(style Style) string {
	text := plainStyle
	for bit, sequence := range [...]string{"\x1b[1m", "\x1b[3m", "\x1b[7m"} {
		if style>>bit&1 != 0 {
			text += sequence
		}
	}
	for index, colour := range [...]Colour{style.Ink(), style.Paper()} {
		if value := colour.Value(); colour != 0 {
			text += fmt.Sprintf("\x1b[%d8;2;%d;%d;%dm", 3+index, value>>16, value>>8&0xFF, value&0xFF)
		}
	}
	return text
}

func (t *Terminal) resetStyle() string {
	if t.style == 0 {
		return ""
	}
	t.style = 0
	return plainStyle
}

func (t *Terminal) newLine() {
	t.write(t.resetStyle() + "\r\n")
	t.line = t.line[:0]
	if t.unread++; t.unread >= max(t.height-max(t.statusHeight, 1)-1, 2) {
		t.pause()
	}
}

// MarkRead says that there is no need to pause for the text so far.
func (t *Terminal) MarkRead() {
	t.unread = 0
}

// Flush writes out the finished lines, so that others can write beneath them.
func (t *Terminal) Flush() error {
	return t.output.Flush()
}

// pause waits for a key, and then puts back the current line.
func (t *Terminal) pause() {
	t.write(t.resetStyle() + eraseLine + "\x1b[7m[More]" + plainStyle)
	// If the input has ended, the story's next request will find that out.
	for _, err := t.key(); errors.Is(err, ErrResized); {
		_, err = t.key()
	}
	t.write(eraseLine + t.render(t.line...))
}

// Clear blanks the scrolling text, and starts again at the foot, where more status rows cannot cover what comes next.
func (t *Terminal) Clear() {
	t.abandonLine()
	t.write(fmt.Sprintf("\x1b[%d;1H\x1b[J\x1b[%d;1H", t.statusHeight+1, t.height))
	t.line = t.line[:0]
	t.word = t.word[:0]
	t.unread = 0
}

// ShowStatus draws rows at the top of the screen, which the text then scrolls beneath.
func (t *Terminal) ShowStatus(rows [][]Cell) {
	rows = rows[:min(len(rows), max(t.height-2, 0))]
	if len(rows) > max(t.statusHeight, 1) && t.unread > 0 && t.unread+len(rows) >= t.height {
		// The new rows would cover text that has not been read.
		t.pause()
	}
	t.write(t.resetStyle())
	t.write(saveCursor + fmt.Sprintf("\x1b[%d;%dr", len(rows)+1, t.height))
	for index := range max(len(rows), t.statusHeight) {
		t.write(fmt.Sprintf("\x1b[%d;1H", index+1) + eraseLine)
		if index < len(rows) {
			t.write(t.render(rows[index][:min(len(rows[index]), t.width)]...))
			t.write(t.resetStyle())
		}
	}
	t.write(restoreCursor)
	t.statusHeight = len(rows)
}

// Close leaves the terminal as it was found, with the story's last words on it.
func (t *Terminal) Close() error {
	if t.aside.text != "" {
		t.aside.due = true
		t.Print('\n', 0)
	}
	if !t.used {
		return t.device.Close()
	}
	t.unread = 0
	t.placeWord()
	t.write(t.resetStyle() + scrollAll + "\r\n")
	return errors.Join(t.output.Flush(), t.device.Close())
}
