package readings

import (
	"strings"

	"golang.org/x/text/unicode/runenames"
)

// namesOption is the use option by which the bundled lists of character names
// ask for Unicode's own, in place of thousands of sentences.
const namesOption = "built-in Unicode names"

const lastCharacter = 0xFFFF

func (l *Lexicon) officialCharacter(name string) (rune, bool) {
	if l.officialCharacters == nil {
		if !l.story.Uses(namesOption) {
			return 0, false
		}
		l.officialCharacters = officialCharacters()
	}
	character, found := l.officialCharacters[strings.ToUpper(name)]
	return character, found
}

func officialCharacters() map[string]rune {
	characters := make(map[string]rune, 1<<14)
	for character := ' '; character <= lastCharacter; character++ {
		// Controls and whole ranges have only a label, such as "<CJK Ideograph>".
		if name := runenames.Name(character); name != "" && name[0] != '<' {
			characters[name] = character
		}
	}
	return characters
}
