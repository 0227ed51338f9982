package source

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A Character is one character of a text, in normal form and as it was typed. What the normal form drops is typed
// along with the character before it; at the start of a text, it makes a Character whose Normal is "".
type Character struct {
	Normal, Typed string
}

// Characters cuts up a decoded text.
func Characters(text string) []Character {
	var characters []Character
	for text != "" {
		size := norm.NFC.NextBoundaryInString(text, true)
		if strings.HasPrefix(text, "\r\n") {
			size = len("\r\n")
		}
		next := Character{normalForm(text[:size]), text[:size]}
		if last := len(characters) - 1; next.Normal == "" && last >= 0 {
			characters[last].Typed += next.Typed
		} else {
			characters = append(characters, next)
		}
		text = text[size:]
	}
	return characters
}
