package readings

import (
	"nib/readings/characternames"
)

// namesOption is the use option by which the bundled lists of character names
// ask for Unicode's own, in place of thousands of sentences.
const namesOption = "built-in Unicode names"

func (l *Lexicon) officialCharacter(name string) (rune, bool) {
	if !l.story.Uses(namesOption) {
		return 0, false
	}
	return characternames.Find(name)
}
