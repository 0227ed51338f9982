package zmachine

import (
	"bytes"
	"encoding/binary"
	"slices"
)

const (
	zsciiNewline = 13
	firstExtra   = 155

	defaultExtras   = "äöüÄÖÜß»«ëïÿËÏáéíóúýÁÉÍÓÚÝàèìòùÀÈÌÒÙâêîôûÂÊÎÔÛåÅøØãñõÃÑÕæÆçÇþðÞÐ£œŒ¡¿"
	defaultAlphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ \r0123456789.,!?_#'\"/\\-:()"

	alphabetRow   = 26
	escapeIndex   = 2 * alphabetRow // here the alphabet stands for a ten-bit code in the next two Z-characters
	firstLetter   = 6               // the Z-characters below this are a space, abbreviations and shifts
	wordZChars    = 9
	wordBytes     = 6
	unicodeOffset = 6 // of the Unicode table's address, in the header extension
)

func (m *Machine) loadCharacterTables() {
	m.alphabet = []byte(defaultAlphabet)
	if table := m.address(headerAlphabet); table != 0 {
		copy(m.alphabet, m.memory[table:])
		m.alphabet[escapeIndex] = ' '
		m.alphabet[escapeIndex+1] = zsciiNewline
	}
	m.characters = []rune(defaultExtras)
	extension := m.address(headerExtension)
	if extension == 0 || m.word(extension) < unicodeOffset/2 || m.word(extension+unicodeOffset) == 0 {
		return
	}
	table := m.address(extension + unicodeOffset)
	m.characters = make([]rune, m.memory[table])
	for i := range m.characters {
		m.characters[i] = rune(m.word(table + 1 + 2*i))
	}
}

func (m *Machine) toUnicode(code uint16) rune {
	switch {
	case code == zsciiNewline:
		return '\n'
	case code >= ' ' && code <= '~':
		return rune(code)
	case code >= firstExtra && int(code-firstExtra) < len(m.characters):
		return m.characters[code-firstExtra]
	}
	return '?'
}

func (m *Machine) toZSCII(character rune) byte {
	if character == '\n' {
		return zsciiNewline
	}
	if character >= ' ' && character <= '~' {
		return byte(character)
	}
	if index := slices.Index(m.characters, character); index >= 0 {
		return byte(firstExtra + index)
	}
	return '?'
}

// printString prints encoded text, and returns the address after it.
func (m *Machine) printString(address int, inAbbreviation bool) int {
	m.look(address)
	codes := make([]uint16, 0, 256)
	for last := false; !last; address += 2 {
		word := m.word(address)
		codes = append(codes, word>>10&31, word>>5&31, word&31)
		last = word&0x8000 != 0
	}
	row := 0
	for i := 0; i < len(codes); i++ {
		code := int(codes[i])
		index := row*alphabetRow + code - firstLetter
		row = 0
		switch {
		case code == 0:
			m.printZSCII(' ')
		case code <= 3:
			if i++; i < len(codes) && !inAbbreviation {
				m.printString(2*m.address(m.address(headerAbbreviations)+64*(code-1)+2*int(codes[i])), true)
			}
		case code < firstLetter:
			row = code - 3
		case index == escapeIndex:
			if i += 2; i < len(codes) {
				m.printZSCII(codes[i-1]<<5 | codes[i])
			}
		default:
			m.printZSCII(uint16(m.alphabet[index]))
		}
	}
	return address
}

// encodeWord gives a word in the form that dictionaries hold.
func (m *Machine) encodeWord(word []byte) []byte {
	var codes []byte
	for _, character := range word {
		switch index := bytes.IndexByte(m.alphabet, character); {
		case index < 0 || index == escapeIndex:
			codes = append(codes, 5, firstLetter, character>>5, character&31)
		case index < alphabetRow:
			codes = append(codes, byte(firstLetter+index))
		default:
			codes = append(codes, byte(3+index/alphabetRow), byte(firstLetter+index%alphabetRow))
		}
	}
	for len(codes) < wordZChars {
		codes = append(codes, 5)
	}
	var encoded []byte
	for i := 0; i < wordZChars; i += 3 {
		encoded = binary.BigEndian.AppendUint16(encoded, uint16(codes[i])<<10|uint16(codes[i+1])<<5|uint16(codes[i+2]))
	}
	encoded[wordBytes-2] |= 0x80
	return encoded
}

// lookUp searches in order, since a story's own dictionaries need not be sorted.
func (m *Machine) lookUp(dictionary int, word []byte) uint16 {
	encoded := m.encodeWord(word)
	header := dictionary + 1 + int(m.memory[dictionary])
	size, count := int(m.memory[header]), int(int16(m.word(header+1)))
	for i := range max(count, -count) {
		if entry := header + 3 + i*size; bytes.HasPrefix(m.memory[entry:], encoded) {
			return uint16(entry)
		}
	}
	return 0
}

// tokenise splits a text buffer into words, and records each in a parse buffer.
func (m *Machine) tokenise(textBuffer, parseBuffer, dictionary int, keepUnknown bool) {
	if dictionary == 0 {
		dictionary = m.address(headerDictionary)
	}
	separators := m.memory[dictionary+1:][:m.memory[dictionary]]
	text := m.memory[textBuffer+2:][:m.memory[textBuffer+1]]
	inWord := func(i int) bool { return i < len(text) && text[i] != ' ' && !slices.Contains(separators, text[i]) }
	count := 0
	for start, end := 0, 0; start < len(text) && count < int(m.memory[parseBuffer]); start = end {
		end = start + 1
		if text[start] == ' ' {
			continue
		}
		for inWord(start) && inWord(end) {
			end++
		}
		if entry := m.lookUp(dictionary, text[start:end]); entry != 0 || !keepUnknown {
			record := parseBuffer + 2 + 4*count
			m.setWord(record, entry)
			m.setByte(record+2, byte(end-start))
			m.setByte(record+3, byte(start+2))
		}
		count++
	}
	m.setByte(parseBuffer+1, byte(count))
}
