package glk

import "unicode"

// The forms that convert gives, besides the three cases of package unicode.
const (
	decomposed = unicode.MaxCase + iota
	composed
)

func changeLatin1Case(character uint32, change func(rune) rune) uint32 {
	character &= 0xFF
	if changed := uint32(change(rune(character))); changed <= 0xFF {
		return changed
	}
	return character
}

// transform changes the case or the normal form of a text, which may change its length.
func transform(function selector, text []rune, lowerRest bool) []rune {
	switch function {
	case callBufferCanonDecomposeUni:
		return []rune(convert(string(text), decomposed))
	case callBufferCanonNormalizeUni:
		return []rune(convert(string(text), composed))
	}
	// Glk changes case a character at a time, with no regard to its neighbours.
	changed := make([]rune, 0, len(text))
	for i, character := range text {
		switch {
		case function == callBufferToUpperCaseUni:
			changed = appendCased(changed, character, unicode.UpperCase)
		case function == callBufferToTitleCaseUni && i == 0:
			changed = appendCased(changed, character, unicode.TitleCase)
		case function == callBufferToLowerCaseUni || lowerRest:
			changed = appendCased(changed, character, unicode.LowerCase)
		default:
			changed = append(changed, character)
		}
	}
	return changed
}

func appendCased(text []rune, character rune, wanted int) []rune {
	if character <= unicode.MaxASCII || !unicode.IsLetter(character) {
		return append(text, unicode.To(wanted, character))
	}
	return append(text, []rune(convert(string(character), wanted))...)
}
