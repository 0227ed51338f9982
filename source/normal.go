package source

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Normalise turns the bytes of a file, however it was saved, into normal form.
func Normalise(saved []byte) string {
	return normalForm(Decode(saved))
}

func normalForm(text string) string {
	if isPlain(text) {
		return text
	}
	return strings.Map(plainCharacter, norm.NFC.String(strings.ReplaceAll(text, "\r\n", "\n")))
}

// isPlain spares most files, and the library, the slower work.
func isPlain(text string) bool {
	for index := range len(text) {
		if b := text[index]; b >= 0x7F || b < ' ' && b != '\n' && b != '\t' {
			return false
		}
	}
	return true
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
