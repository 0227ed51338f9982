package inform6

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"nib/inter"
)

const longestName = 32

// hash is FNV-1a, ignoring case.
func hash(text string) uint32 {
	sum := uint32(2166136261)
	for index := range len(text) {
		sum = (sum ^ uint32(text[index]|0x20)) * 16777619
	}
	return sum ^ sum>>15
}

// name prints an identifier, shortened if Inform 6 would find it too long.
func (p *printer) name(name string) {
	switch {
	case name[0] == '#':
		p.writeAll("Anonymous__", name[1:])
	case len(name) > longestName:
		p.out = fmt.Appendf(p.out, "%s_%08x", name[:longestName-9], hash(name))
	default:
		p.write(name)
	}
}

// local prints the name of a local variable or a label, marked if Inform 6 would take it for a keyword.
func (p *printer) local(name string) {
	if isKeyword(name) || len(name) <= len("objectloop") && name[0] <= 'Z' && isKeyword(strings.ToLower(name)) {
		name += "__"
	}
	p.name(name)
}

func isKeyword(name string) bool {
	switch name {
	case "box", "break", "continue", "default", "do", "else", "font", "for", "give", "if", "inversion", "jump", "move",
		"new_line", "objectloop", "print", "print_ret", "quit", "read", "remove", "restore", "return", "rfalse", "rtrue",
		"save", "spaces", "string", "style", "switch", "until", "while", "has", "hasnt", "in", "notin", "ofclass", "or",
		"provides", "to", "from", "near", "sp", "char", "address":
		return true
	}
	return false
}

func isDirectiveKeyword(name string) bool {
	switch name {
	case "alias", "long", "additive", "score", "time", "noun", "held", "multi", "multiheld", "multiexcept", "multiinside",
		"creature", "special", "number", "scope", "topic", "reverse", "meta", "only", "replace", "first", "last", "string",
		"table", "buffer", "data", "initial", "initstr", "with", "private", "class", "error", "fatalerror", "warning",
		"terminating", "static", "individual":
		return true
	}
	return false
}

// plainLength counts the bytes at the start of a text that stand for themselves in a string.
func plainLength(text string) int {
	rest := text
	for len(rest) >= 4 && !needsEscape[rest[0]] && !needsEscape[rest[1]] && !needsEscape[rest[2]] && !needsEscape[rest[3]] {
		rest = rest[4:]
	}
	for rest != "" && !needsEscape[rest[0]] {
		rest = rest[1:]
	}
	return len(text) - len(rest)
}

var needsEscape = func() (table [256]bool) {
	for code := range table {
		table[code] = code < ' ' || code > '~' || strings.ContainsRune(`"@\^~`, rune(code))
	}
	return table
}()

func (p *printer) text(text string) {
	p.out = append(p.out, '"')
	p.escapeText(text)
	p.out = append(p.out, '"')
}

func (p *printer) escapeText(text string) {
	for afterDigits := false; text != ""; {
		if plain := plainLength(text); plain > 0 && !afterDigits {
			p.out, text = append(p.out, text[:plain]...), text[plain:]
			continue
		}
		character, size := utf8.DecodeRuneInString(text)
		text = text[size:]
		wasAfterDigits := afterDigits
		afterDigits = false
		switch {
		case character == '\n':
			p.out = append(p.out, '^')
		case character == '"':
			p.out = append(p.out, '~')
		case character == '^', character == '~', character == '@', character == '\\',
			wasAfterDigits && character >= '0' && character <= '9':
			p.out = fmt.Appendf(p.out, "@@%d", character)
			afterDigits = true
		case character < ' ':
			p.out = append(p.out, ' ')
		case character <= '~':
			p.out = append(p.out, byte(character))
		case character >= inter.FirstPrintingVariable && character < inter.FirstPrintingVariable+100:
			p.out = fmt.Appendf(p.out, "@%02d", character-inter.FirstPrintingVariable)
		default:
			p.unicode(character)
		}
	}
}

// unicode prints the escape for a character, or a question mark if the Z-machine has no room for it.
func (p *printer) unicode(character rune) {
	if p.isPrintable(character) {
		p.out = fmt.Appendf(p.out, "@{%X}", character)
	} else {
		p.out = append(p.out, '?')
	}
}

func (p *printer) isPrintable(character rune) bool {
	return !p.onZMachine() || character <= '~' || strings.ContainsRune(inter.StandardZCharacters, character) ||
		slices.Contains(p.characters, character)
}

func (p *printer) word(word string, plural bool) {
	p.out = append(p.out, '\'')
	// Inform 6 refuses a very long word, although it keeps only the start of any.
	const longestWritten, usuallyKept = 48, 9
	start, length := len(p.out), 0
	for _, character := range word {
		if len(p.out)-start >= longestWritten && length >= p.program.Setting("DICT_WORD_SIZE", usuallyKept) {
			break
		}
		length++
		switch {
		case character >= 'a' && character <= 'z':
			p.out = append(p.out, byte(character))
		case character == '\'':
			p.out = append(p.out, '^')
		case character > 0xFF && !p.onZMachine() && p.program.Setting("DICT_CHAR_SIZE", 1) == 1:
			p.out = append(p.out, '?')
		case character > '~' || character < ' ' || strings.ContainsRune(`^@/\"~`, character):
			p.unicode(character)
		default:
			p.out = append(p.out, byte(character))
		}
	}
	if plural {
		p.write("//p")
	} else if length <= 1 {
		p.write("//")
	}
	p.out = append(p.out, '\'')
}

func (p *printer) character(character rune) {
	switch {
	case character == '\n' && p.onZMachine():
		p.write("13")
	case character > '~' && p.onZMachine():
		p.write("'")
		p.unicode(character)
		p.write("'")
	case character < ' ' || character > '~' || strings.ContainsRune(`'^@\"~`, character):
		p.writeInt(int(character))
	default:
		p.out = append(p.out, '\'', byte(character), '\'')
	}
}

func (p *printer) characterTable() {
	if len(p.characters) == 0 {
		return
	}
	p.write("Zcharacter table +")
	for _, character := range p.characters {
		p.out = fmt.Appendf(p.out, " '@{%X}'", character)
	}
	p.write(";\n")
}
