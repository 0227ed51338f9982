package zcode

import (
	"slices"
	"strings"

	"nib/inter"
	"nib/target/assembly"
)

const (
	newLine        = 13
	firstExtra     = 155 // the code of the first character outside ASCII
	mostExtras     = 97
	alphabetLength = 26

	// The first two places in the last alphabet are for the escape and the new line.
	standardAlphabets = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ \n0123456789.,!?_#'\"/\\-:()"
)

// The Z-characters that are not letters.
const (
	shiftToFirst = 3 // add the number of an alphabet
	padding      = 5
	escape       = 6
	firstLetter  = 6
)

// A spelling is up to four Z-characters.
type spelling struct {
	characters [4]byte
	length     uint8
}

// A characterSet gives characters their codes in ZSCII, and spells those with Z-characters.
type characterSet struct {
	extras      []rune
	alphabets   []rune
	terminators []byte // the keys that end a line of input
	plain       [256]spelling
}

// newCharacterSet obeys the program's Zcharacter directives, and adds the characters that it needs.
func newCharacterSet(program *inter.Program, needed []rune) *characterSet {
	c := &characterSet{extras: []rune(inter.StandardZCharacters), alphabets: []rune(standardAlphabets)}
	for _, definition := range program.Definitions {
		if definition.Sort == inter.SortDirective && definition.Value != nil && definition.Value.Op == inter.OpText {
			c.obey(program, definition.Value.Text, definition.Entries)
		}
	}
	if len(c.extras) > mostExtras {
		program.Report(inter.OverLimit, nil, 0, "Zcharacter asks for %d characters outside ASCII, and the Z-machine has room for %d",
			len(c.extras), mostExtras)
		c.extras = c.extras[:mostExtras]
	}
	for _, character := range slices.Concat(needed, []rune(inter.StandardZCharacters)) { // A directive may have put those out.
		if len(c.extras) < mostExtras {
			c.include(character)
		}
	}
	for code := range c.plain {
		c.plain[code] = spelling{[4]byte{shiftToFirst + 2, escape, byte(code >> 5), byte(code & 0x1F)}, 4}
	}
	for index, character := range slices.Backward(c.alphabets) {
		if letter := byte(firstLetter + index%alphabetLength); index < alphabetLength {
			c.plain[c.code(character)] = spelling{[4]byte{letter}, 1}
		} else {
			c.plain[c.code(character)] = spelling{[4]byte{byte(shiftToFirst + index/alphabetLength), letter}, 2}
		}
	}
	c.plain[' '] = spelling{length: 1}
	return c
}

func (c *characterSet) include(character rune) {
	if character > '~' && character <= 0xFFFF && !slices.Contains(c.extras, character) {
		c.extras = append(c.extras, character)
	}
}

// obey carries out a Zcharacter directive, given the keywords that follow that one.
func (c *characterSet) obey(program *inter.Program, keywords string, operands []*inter.Node) {
	var characters []rune
	for _, operand := range operands {
		if value, _ := program.Evaluate(operand); operand.Op == inter.OpText {
			characters = append(characters, []rune(operand.Text)...)
		} else if operand.Op == inter.OpCharacter {
			characters = append(characters, operand.Value)
		} else {
			characters = append(characters, rune(uint16(value)))
		}
	}
	const fixed = "\n\"" // with the escape, these begin the last alphabet of a story's own
	switch {
	case keywords == "terminating":
		for _, key := range characters {
			c.terminators = append(c.terminators, byte(key))
		}
		return
	case keywords == "table":
		c.extras = nil
	case keywords == "table +":
	case len(characters) == 3*alphabetLength-1-len(fixed):
		c.alphabets = slices.Insert(characters, 2*alphabetLength, []rune(" "+fixed)...)
	case len(characters) == 1:
		c.makeCheap(characters[0])
	default:
		program.Report(inter.BadSyntax, nil, 0, "Zcharacter needs one character, or alphabets of 26, 26 and 23")
	}
	for _, character := range characters {
		c.include(character)
	}
}

// makeCheap puts a character in the last alphabet, in place of one that is less needed there.
func (c *characterSet) makeCheap(character rune) {
	at := slices.IndexFunc(c.alphabets, func(other rune) bool { return strings.ContainsRune(`0123456789!?_#'/\-:()`, other) })
	if at >= 0 && !slices.Contains(c.alphabets, character) {
		c.alphabets[at] = character
	}
}

// has reports whether a character has a code of its own.
func (c *characterSet) has(character rune) bool {
	return character <= '~' || slices.Contains(c.extras, character)
}

// code gives a character's code, or that of a question mark.
func (c *characterSet) code(character rune) int32 {
	switch {
	case character == '\n':
		return newLine
	case character >= 0 && character <= '~':
		return character
	case c.has(character):
		return firstExtra + int32(slices.Index(c.extras, character))
	}
	return '?'
}

// spellWord appends a dictionary word, and reports whether all of it counts.
func (c *characterSet) spellWord(out []byte, word string) (_ []byte, whole bool) {
	const length = wordBytes / 2 * 3
	var buffer [length + 4]byte
	letters, whole := buffer[:0], true
	for _, character := range word {
		if whole = len(letters) < length; !whole {
			break
		}
		if character >= 'A' && character <= 'Z' {
			character += 'a' - 'A'
		}
		spelt := &c.plain[c.code(character)]
		letters = append(letters, spelt.characters[:spelt.length]...)
	}
	for len(letters) < length {
		letters = append(letters, padding)
	}
	return pack(out, letters[:length]), whole
}

// pack appends Z-characters, three to a word, and marks the last word.
func pack(out, characters []byte) []byte {
	for len(characters) == 0 || len(characters)%3 != 0 {
		characters = append(characters, padding)
	}
	for ; len(characters) > 0; characters = characters[3:] {
		out = append(out, characters[0]<<2|characters[1]>>3, characters[1]<<5|characters[2])
	}
	out[len(out)-2] |= 0x80
	return out
}

// writeTables writes those in which the story differs from the standard.
func (c *characterSet) writeTables(a *assembly.Assembler) (tables headerExtras) {
	if len(c.terminators) > 0 {
		tables.terminators = a.Address()
		a.Bytes = append(append(a.Bytes, c.terminators...), 0)
	}
	if string(c.alphabets) != standardAlphabets {
		tables.alphabet = a.Address()
		for _, character := range c.alphabets {
			a.Byte(byte(c.code(character)))
		}
	}
	if string(c.extras) != inter.StandardZCharacters {
		unicode := a.Address()
		a.Byte(byte(len(c.extras)))
		for _, character := range c.extras {
			a.Short(int(character))
		}
		tables.extension = a.Address()
		for _, word := range [...]operand{assembly.Number(3), {}, {}, unicode} { // The second and third are for the mouse.
			a.Word(word)
		}
	}
	return tables
}
