package zmachine

import (
	"errors"
	"fmt"
	"io/fs"
	"unicode/utf8"

	"nib/tools/player/prompts"
)

// A transcript has its file from the first time that it is switched on until play ends.
type transcript struct {
	transcriptName string
	transcribed    []byte
}

// noticeTranscriptBit finds a file when the story sets the bit, and clears the bit again if there is none.
func (m *Machine) noticeTranscriptBit() {
	if m.memory[headerRequests]&requestTranscript != 0 && m.transcriptName == "" && !m.openTranscript() {
		m.memory[headerRequests] &^= requestTranscript
	}
}

func (m *Machine) openTranscript() bool {
	name := m.askForFile(prompts.Sort{Suffix: ".txt", Noun: "transcript file"}, prompts.Extend)
	if name == "" {
		return false
	}
	earlier, err := m.files.Read(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) || m.files.Write(name, earlier) != nil {
		return false
	}
	m.transcript = transcript{name, earlier}
	return true
}

func (m *Machine) transcribe(character rune) {
	if m.memory[headerRequests]&requestTranscript != 0 {
		m.transcribed = utf8.AppendRune(m.transcribed, character)
	}
}

func (m *Machine) saveTranscript() error {
	if m.transcriptName == "" {
		return nil
	}
	if err := m.files.Write(m.transcriptName, m.transcribed); err != nil {
		return fmt.Errorf("cannot write %s: %w", m.transcriptName, err)
	}
	return nil
}
