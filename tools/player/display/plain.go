package display

import (
	"bufio"
	"io"
	"strings"
	"unicode/utf8"
)

// Plain is the Display for pipes and transcripts: it wraps, styles and echoes nothing.
type Plain struct {
	input  *bufio.Reader
	output *bufio.Writer
	// unread is input that has been taken from the reader, beyond the end of the latest line.
	unread string
}

// NewPlain returns a Display that reads and writes UTF-8.
func NewPlain(input io.Reader, output io.Writer) *Plain {
	return &Plain{input: bufio.NewReader(input), output: bufio.NewWriterSize(output, 1<<15)}
}

// Size is that of a traditional terminal.
func (*Plain) Size() (width, height int) {
	return 80, 24
}

// Layout has only the one text.
func (*Plain) Layout() Layout {
	return TextOnly
}

// Print writes a character. The writer remembers a failure until the next read or Close reports it.
func (p *Plain) Print(character rune, _ Style) {
	_, _ = p.output.WriteRune(character)
}

// Clear does nothing, since a transcript keeps everything.
func (*Plain) Clear() {}

// ShowStatus does nothing.
func (*Plain) ShowStatus([][]Cell) {}

// ReadLine returns the next line without its ending.
func (p *Plain) ReadLine(begun string) (string, error) {
	if err := p.output.Flush(); err != nil {
		return "", err
	}
	if p.unread == "" {
		var err error
		if p.unread, err = p.input.ReadString('\n'); p.unread == "" {
			return "", err
		}
	}
	// A carriage return by itself ends a line too.
	line, rest, _ := strings.Cut(p.unread, "\r")
	p.unread = strings.TrimPrefix(rest, "\n")
	return begun + strings.TrimSuffix(strings.TrimPrefix(line, "\uFEFF"), "\n"), nil
}

// ReadKey takes a whole line, and returns its first character.
func (p *Plain) ReadKey() (rune, error) {
	line, err := p.ReadLine("")
	if line == "" {
		return KeyReturn, err
	}
	key, _ := utf8.DecodeRuneInString(line)
	return key, nil
}

// Close writes out what is pending.
func (p *Plain) Close() error {
	return p.output.Flush()
}
