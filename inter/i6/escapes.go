package i6

import (
	"strconv"
	"strings"

	"nib/inter"
)

// accentNames holds the two-letter escapes for the characters of inter.StandardZCharacters, in the same order.
const accentNames = ":a:o:u:A:O:Uss>><<:e:i:y:E:I'a'e'i'o'u'y'A'E'I'O'U'Y`a`e`i`o`u`A`E`I`O`U" +
	"^a^e^i^o^u^A^E^I^O^UoaoA/o/O~a~n~o~A~N~OaeAEcccCthetThEtLLoeOE!!??"

// unescapeText turns the inside of a double-quoted text into plain Unicode.
func unescapeText(written string) string {
	if !strings.ContainsAny(written, "^~@\n\r\\") {
		return written
	}
	plain := make([]byte, 0, len(written))
	for at := 0; at < len(written); {
		c := written[at]
		at++
		switch c {
		case '^':
			plain = append(plain, '\n')
		case '~':
			plain = append(plain, '"')
		case '@':
			character, length := escapedCharacter(written[at:])
			plain = append(plain, string(character)...)
			at += length
		case '\\':
			if rest := strings.TrimLeft(written[at:], " \t"); rest != "" && (rest[0] == '\n' || rest[0] == '\r') {
				at = len(written) - len(strings.TrimLeft(rest, " \t\r\n"))
			} else {
				plain = append(plain, c)
			}
		case '\n', '\r': // A line break and the space around it stand for one space, or for none after "^".
			for len(plain) > 0 && (plain[len(plain)-1] == ' ' || plain[len(plain)-1] == '\t') {
				plain = plain[:len(plain)-1]
			}
			if len(plain) == 0 || plain[len(plain)-1] != '\n' {
				plain = append(plain, ' ')
			}
			at = len(written) - len(strings.TrimLeft(written[at:], " \t\r\n"))
		default:
			plain = append(plain, c)
		}
	}
	return string(plain)
}

// unescapeWord turns the inside of a single-quoted word into plain Unicode.
func unescapeWord(written string) string {
	if !strings.ContainsAny(written, "^@") {
		return written
	}
	var plain strings.Builder
	for at := 0; at < len(written); at++ {
		switch c := written[at]; c {
		case '^':
			plain.WriteByte('\'')
		case '@':
			character, length := escapedCharacter(written[at+1:])
			plain.WriteRune(character)
			at += length
		default:
			plain.WriteByte(c)
		}
	}
	return plain.String()
}

// escapedCharacter reads what follows an '@', and gives the character and the bytes used. An '@' that begins no escape
// stands for itself.
func escapedCharacter(rest string) (rune, int) {
	switch {
	case len(rest) < 2:
	case rest[0] == '{':
		if digits, _, closed := strings.Cut(rest[1:], "}"); closed {
			if code, err := strconv.ParseUint(digits, 16, 21); err == nil {
				return rune(code), len(digits) + 2
			}
		}
	case rest[0] == '@' && isDigit(rest[1]):
		length := len(rest) - len(strings.TrimLeft(rest[1:], "0123456789"))
		if code, err := strconv.ParseUint(rest[1:length], 10, 21); err == nil {
			return rune(code), length
		}
	case isDigit(rest[0]) && isDigit(rest[1]):
		return inter.FirstPrintingVariable + rune(rest[0]-'0')*10 + rune(rest[1]-'0'), 2
	case otherAccent(rest[:2]) != 0:
		return otherAccent(rest[:2]), 2
	default:
		for index, character := range []rune(inter.StandardZCharacters) {
			if accentNames[2*index:2*index+2] == rest[:2] {
				return character, 2
			}
		}
	}
	return '@', 0
}

// otherAccent reads the escapes that Inform 7 adds to those of Inform 6.
func otherAccent(name string) rune {
	switch name {
	case ",c":
		return 'ç'
	case ",C":
		return 'Ç'
	case `\o`:
		return 'ø'
	case `\O`:
		return 'Ø'
	case ":Y":
		return 'Ÿ'
	}
	return 0
}
