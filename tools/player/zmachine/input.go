package zmachine

import (
	"errors"
	"strings"

	"nib/tools/player/display"
	"nib/tools/player/prompts"
)

func stopOn(err error) {
	if err != nil {
		panic(stop{err})
	}
}

// await brings the screen and the transcript up to date, and reads until no change of size gets in the way.
func await[Input any](m *Machine, read func() (Input, error)) Input {
	stopOn(m.saveTranscript())
	for {
		m.measureScreen()
		m.display.ShowStatus(m.upper.Rows)
		if input, err := read(); !errors.Is(err, display.ErrResized) {
			stopOn(err)
			m.fitUpperWindow()
			m.seenHeight = len(m.upper.Rows)
			return input
		}
	}
}

func (m *Machine) askForFile(sort prompts.Sort, access prompts.Access) string {
	name, err := prompts.ChooseFile(m.display, m.files, sort, access)
	stopOn(err)
	return name
}

// read adds to whatever the buffer already holds, which the story has printed itself.
func (m *Machine) read(textBuffer, parseBuffer int) {
	capacity := m.memory[textBuffer]
	var begun strings.Builder
	for _, code := range m.memory[textBuffer+2:][:min(m.memory[textBuffer+1], capacity)] {
		begun.WriteRune(m.toUnicode(uint16(code)))
	}
	line := await(m, func() (string, error) { return m.display.ReadLine(begun.String()) })
	for _, character := range strings.TrimPrefix(line, begun.String()) + "\n" {
		m.transcribe(character)
	}
	text := []rune(strings.ToLower(line))
	text = text[:min(len(text), int(capacity))]
	m.setByte(textBuffer+1, byte(len(text)))
	for i, character := range text {
		m.setByte(textBuffer+2+i, m.toZSCII(character))
	}
	if parseBuffer != 0 {
		m.tokenise(textBuffer, parseBuffer, 0, false)
	}
}

func (m *Machine) readKey() uint16 {
	const functionKeys, zsciiFunction1 = 12, 133
	key := await(m, m.display.ReadKey)
	if number := display.KeyFunction1 - key; number >= 0 && number < functionKeys {
		return zsciiFunction1 + uint16(number)
	}
	switch key {
	case display.KeyReturn:
		return zsciiNewline
	case display.KeyDelete:
		return 8
	case display.KeyEscape:
		return 27
	case display.KeyUp:
		return 129
	case display.KeyDown:
		return 130
	case display.KeyLeft:
		return 131
	case display.KeyRight:
		return 132
	}
	return uint16(m.toZSCII(key))
}
