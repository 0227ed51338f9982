//go:build !wasm

package display

import (
	"cmp"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/term"
)

// keyboard is the device as the line editor sees it.
type keyboard struct{ *Terminal }

func (k keyboard) Read(buffer []byte) (int, error) {
	if k.begun.Len() > 0 {
		return k.begun.Read(buffer)
	}
	return k.read(buffer)
}

func (k keyboard) Write(buffer []byte) (int, error) {
	return k.device.Write(buffer)
}

func (t *Terminal) read(buffer []byte) (int, error) {
	count, err := t.device.Read(buffer)
	if errors.Is(err, ErrResized) {
		t.width, t.height = t.device.Size()
		t.resized = true
	}
	return count, err
}

// openEditor starts with an empty line, and keeps the commands that can be recalled.
func (t *Terminal) openEditor() {
	editor := term.NewTerminal(keyboard{t}, "")
	if t.editor != nil {
		editor.History = t.editor.History
	}
	t.editor = editor
}

// abandonLine drops an interrupted line, since the story has moved on without it.
func (t *Terminal) abandonLine() {
	if t.editing {
		t.editing = false
		t.write(eraseLine + t.render(t.line...))
		t.openEditor()
	}
}

// listen shows what is pending, and starts taking keys.
func (t *Terminal) listen() (restore func(), err error) {
	t.used = true
	t.unread = 0
	if err := t.output.Flush(); err != nil {
		return nil, err
	}
	return t.device.Raw()
}

// ReadLine lets the player edit a command after whatever is on the current line.
func (t *Terminal) ReadLine(begun string) (string, error) {
	if t.resized {
		t.resized = false
		return "", ErrResized
	}
	if !t.editing {
		t.beginLine(begun)
	}
	restore, err := t.listen()
	if err != nil {
		return "", err
	}
	defer restore()
	if err := t.editor.SetSize(t.width, t.height); err != nil {
		return "", err
	}
	line, err := t.editor.ReadLine()
	t.editing, t.resized = t.resized, false
	if !t.editing {
		t.line = t.line[:0]
	}
	return line, err
}

// beginLine hands the current line over to the editor, which draws it afresh.
func (t *Terminal) beginLine(begun string) {
	t.placeWord()
	var shown strings.Builder
	for _, cell := range t.line {
		shown.WriteRune(cell.Character)
	}
	if strings.HasSuffix(shown.String(), begun) {
		t.line = t.line[:len(t.line)-utf8.RuneCountInString(begun)]
	}
	t.begun.Reset(begun)
	t.write(t.resetStyle() + eraseLine)
	t.editor.SetPrompt(t.render(t.line...) + t.resetStyle())
}

// ReadKey waits for one key. Control-C and Control-D end the input.
func (t *Terminal) ReadKey() (key rune, err error) {
	t.abandonLine()
	t.placeWord()
	if !t.resized {
		key, err = t.key()
	}
	if t.resized {
		t.resized = false
		return 0, ErrResized
	}
	return key, err
}

func (t *Terminal) key() (rune, error) {
	restore, err := t.listen()
	if err != nil {
		return 0, err
	}
	defer restore()
	var pressed [16]byte
	count, err := t.read(pressed[:])
	if count == 0 {
		return 0, cmp.Or(err, io.EOF)
	}
	switch string(pressed[:count]) {
	case "\x03", "\x04":
		return 0, io.EOF
	case "\r", "\n":
		return KeyReturn, nil
	case "\t":
		return KeyTab, nil
	case "\b", "\x7f":
		return KeyDelete, nil
	case "\x1b[A", "\x1bOA":
		return KeyUp, nil
	case "\x1b[B", "\x1bOB":
		return KeyDown, nil
	case "\x1b[C", "\x1bOC":
		return KeyRight, nil
	case "\x1b[D", "\x1bOD":
		return KeyLeft, nil
	case "\x1b[5~":
		return KeyPageUp, nil
	case "\x1b[6~":
		return KeyPageDown, nil
	case "\x1b[H", "\x1bOH", "\x1b[1~":
		return KeyHome, nil
	case "\x1b[F", "\x1bOF", "\x1b[4~":
		return KeyEnd, nil
	}
	if pressed[0] == '\x1b' {
		return KeyEscape, nil
	}
	key, _ := utf8.DecodeRune(pressed[:count])
	return key, nil
}
