package source

import (
	"strings"

	"nib/flat"

	"golang.org/x/text/unicode/norm"
)

// Normalise turns the bytes of a file, however it was saved, into normal form.
func Normalise(saved []byte) string {
	return normalForm(Decode(saved))
}

// normalForm changes only the lines that need it, which in most files are few or none.
func normalForm(text string) string {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	var normal strings.Builder
	copied := 0
	for at := plainLength(text); at < len(text); at += plainLength(text[at:]) {
		start, end := strings.LastIndexByte(text[:at], '\n')+1, len(text)
		if rest := strings.IndexByte(text[at:], '\n'); rest >= 0 {
			end = at + rest + 1
		}
		line := text[start:end]
		if changed := strings.Map(plainCharacter, norm.NFC.String(line)); changed != line {
			if copied == 0 {
				normal.Grow(len(text))
			}
			normal.WriteString(text[copied:start])
			normal.WriteString(changed)
			copied = end
		}
		at = end
	}
	if copied == 0 {
		return text
	}
	normal.WriteString(text[copied:])
	return normal.String()
}

// plainLength counts the bytes at the start of a text that are printable ASCII, tabs or line feeds.
func plainLength(text string) int {
	// Adding to eight bytes at once carries into the top bit of each that is at least some code.
	const ones, tops = 0x0101010101010101, 0x8080808080808080
	rest := text
	for ; len(rest) >= 8; rest = rest[8:] {
		eight := flat.Eight(rest)
		atLeast := func(code uint64) uint64 { return eight + (0x80-code)*ones }
		if (atLeast(' ')&^atLeast(0x7F)|atLeast('\t')&^atLeast('\n'+1))&^eight&tops != tops {
			break
		}
	}
	for index := len(text) - len(rest); index < len(text); index++ {
		if b := text[index]; b-' ' >= 0x7F-' ' && b != '\n' && b != '\t' {
			return index
		}
	}
	return len(text)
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
