package lexer

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"nib/problems"
)

// lookalikes are the Greek and Cyrillic letters that cannot be told from Latin ones.
const lookalikes = "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧοАВЕКМНОРСТХаеорсух"

// strayAt gives the length of a character that is to be passed over, or 0. Outside quoted text Inform takes anything
// beyond Latin-1 for a comment. That would ruin names in other alphabets, so nib does the same only for what can
// hardly be meant: a symbol on its own, or a letter typed on the wrong keyboard.
func (s *scanner) strayAt(at int) int {
	character, size := utf8.DecodeRuneInString(s.content[at:])
	switch {
	case character <= unicode.MaxLatin1 || character == utf8.RuneError:
		return 0
	case strings.ContainsRune(lookalikes, character):
		if s.nearForeignLetters(at) {
			return 0
		}
		return size
	}
	alone := at == s.at && (at+size == len(s.content) || s.content[at+size] <= ' ')
	if alone && unicode.In(character, unicode.So, unicode.Po) && !s.text.Has(s.text.Len()-1, HasDigit) {
		return size
	}
	return 0
}

// nearForeignLetters reports whether the characters around a place include unmistakable Greek or Cyrillic.
func (s *scanner) nearForeignLetters(at int) bool {
	const reach = 40
	return strings.ContainsFunc(s.content[max(at-reach, 0):min(at+reach, len(s.content))], func(character rune) bool {
		return unicode.In(character, unicode.Greek, unicode.Cyrillic) && !strings.ContainsRune(lookalikes, character)
	})
}

func (s *scanner) skipStray(size int) {
	character, _ := utf8.DecodeRuneInString(s.content[s.at:])
	s.text.Log.Warn(problems.StrayCharacter, s.place(s.at, s.at+size),
		"The character %#U is ignored outside quoted text. If it is meant for an English letter, type it again.", character)
	s.at += size
	s.next.gap = max(s.next.gap, SpaceGap)
	s.lineBlank = false
}
