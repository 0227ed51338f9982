package lowering

import (
	"slices"
	"strings"

	"nib/inter"
)

// spareCharacters is how many characters a Z-machine story can have beyond the standard ones.
const spareCharacters = 28

// The uses of a character, most needy first. A print statement can do without a place in the table.
const (
	inWord = iota
	alone
	inText
	inPrint
)

// wantedCharacters has, for each use, the first few characters that are not standard.
type wantedCharacters [inPrint + 1][]rune

func (w *wantedCharacters) noteDefinition(definition *inter.Definition) {
	if definition.Object != nil {
		w.add(inText, definition.Object.ShortName)
	}
	if verb := definition.Verb; verb != nil {
		w.add(inWord, verb.Words...)
		for _, line := range verb.Lines {
			for _, token := range line.Tokens {
				w.add(inWord, token.Words...)
			}
		}
	}
}

func (w *wantedCharacters) note(node *inter.Node) {
	switch node.Op {
	case inter.OpWord:
		w.add(inWord, node.Text)
	case inter.OpCharacter:
		w.add(alone, string(node.Value))
	case inter.OpText:
		w.add(inText, node.Text)
	case inter.OpPrint:
		w.add(inPrint, node.Text)
	}
}

func (w *wantedCharacters) add(use int, texts ...string) {
	for _, text := range texts {
		for _, character := range text {
			if character > '~' && character <= 0xFFFF && !strings.ContainsRune(inter.StandardZCharacters, character) {
				w[use] = withCharacter(w[use], character)
			}
		}
	}
}

func (w *wantedCharacters) choose() (chosen []rune) {
	for _, character := range slices.Concat(w[:]...) {
		chosen = withCharacter(chosen, character)
	}
	return chosen
}

func withCharacter(list []rune, character rune) []rune {
	if len(list) == spareCharacters || slices.Contains(list, character) {
		return list
	}
	return append(list, character)
}
