package source

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// Normalise turns the bytes of a file, however it was saved, into normal form.
func Normalise(saved []byte) string {
	if isPlain(saved) {
		return string(saved)
	}
	text := decode(saved)
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return strings.Map(plainCharacter, norm.NFC.String(text))
}

func isPlain(saved []byte) bool {
	for _, b := range saved {
		if b >= 0x7F || b < ' ' && b != '\n' && b != '\t' {
			return false
		}
	}
	return true
}

func decode(saved []byte) string {
	if order := utf16Order(saved); order != nil {
		units := make([]uint16, len(saved)/2)
		for i := range units {
			units[i] = order.Uint16(saved[2*i:])
		}
		return string(utf16.Decode(units))
	}
	if utf8.Valid(saved) {
		return string(saved)
	}
	// Windows-1252 includes all of Latin-1's printing characters. Deciding byte by byte also rescues a UTF-8 file into
	// which a few such characters were pasted.
	var text strings.Builder
	for len(saved) > 0 {
		character, size := utf8.DecodeRune(saved)
		if character == utf8.RuneError && size == 1 {
			character = charmap.Windows1252.DecodeByte(saved[0])
		}
		text.WriteRune(character)
		saved = saved[size:]
	}
	return text.String()
}

// utf16Order recognises UTF-16 by its mark, or else by the zero bytes that English text has in every other place.
func utf16Order(saved []byte) binary.ByteOrder {
	switch {
	case bytes.HasPrefix(saved, []byte{0xFF, 0xFE}):
		return binary.LittleEndian
	case bytes.HasPrefix(saved, []byte{0xFE, 0xFF}):
		return binary.BigEndian
	}
	sample := saved[:min(len(saved), 256)]
	var zeros [2]int
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case zeros[1] > len(sample)/4:
		return binary.LittleEndian
	case zeros[0] > len(sample)/4:
		return binary.BigEndian
	}
	return nil
}

// plainCharacter undoes what word processors and web pages do to typed characters. It drops the invisible ones.
func plainCharacter(character rune) rune {
	switch {
	case character == '\n', character == '\t':
		return character
	case character == '\r', character == '\f', character == '\v', character == 0x85,
		character == 0x2028, character == 0x2029:
		return '\n'
	case character < ' ', character == 0x7F, character == 0xAD, character == 0x200B, character == 0x200E,
		character == 0x200F, character == 0x2060, character == 0xFEFF:
		return -1
	case character == 0xA0, character >= 0x2000 && character <= 0x200A, character == 0x202F:
		return ' '
	case character >= 0x2010 && character <= 0x2014:
		return '-'
	case character == 0x2018, character == 0x2019:
		return '\''
	case character == 0x201C, character == 0x201D:
		return '"'
	}
	return character
}
