package migrate

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sergi/go-diff/diffmatchpatch"

	"nib/source"
	"nib/tools/difference"
)

// Retype gives a migrated text, which is in normal form, the form of the file that it came from. Whatever was kept or
// only moved has its own quotation marks, dashes, spaces and accents again, and the file keeps its encoding.
func Retype(saved []byte, migrated string) ([]byte, error) {
	old := linesOf(source.Decode(saved))
	r := &retyping{lineEnding: "\n"}
	if first := old[0]; len(old) > 1 && strings.HasPrefix(first[len(first)-1].Typed, "\r") {
		r.lineEnding = strings.TrimRightFunc(first[len(first)-1].Typed, func(c rune) bool { return c != '\r' && c != '\n' })
	}
	var before []string
	for _, line := range old {
		before = append(before, strings.Join(normalForms(line), ""))
	}
	var removed, added []source.Character
	difference.Walk(before, strings.SplitAfter(migrated, "\n"), func(operation diffmatchpatch.Operation, line string) {
		switch operation {
		case diffmatchpatch.DiffInsert:
			added = append(added, wordsOf(line)...)
			return
		case diffmatchpatch.DiffDelete:
			removed = append(removed, old[0]...)
		case diffmatchpatch.DiffEqual:
			r.writeChange(removed, added)
			removed, added = nil, nil
			for _, word := range old[0] {
				r.text.WriteString(word.Typed)
			}
		}
		old = old[1:]
	})
	r.writeChange(removed, added)
	return source.EncodeLike(saved, r.text.String())
}

type retyping struct {
	text       strings.Builder
	lineEnding string
}

// writeChange writes the lines that replace some others.
func (r *retyping) writeChange(removed, added []source.Character) {
	var typed []string               // by the index in added, and "" for a word that is not kept in place
	dropped := map[string][]string{} // how each word that left its place was typed, in order
	difference.Walk(normalForms(removed), normalForms(added), func(operation diffmatchpatch.Operation, word string) {
		switch operation {
		case diffmatchpatch.DiffInsert:
			typed = append(typed, "")
			return
		case diffmatchpatch.DiffDelete:
			dropped[word] = append(dropped[word], removed[0].Typed)
		case diffmatchpatch.DiffEqual:
			typed = append(typed, removed[0].Typed)
		}
		removed = removed[1:]
	})
	for index, word := range added {
		switch moved := dropped[word.Normal]; {
		case typed[index] != "":
			r.text.WriteString(typed[index])
		case word.Normal == "\n":
			r.text.WriteString(r.lineEnding)
		case len(moved) > 0:
			r.text.WriteString(moved[0])
			dropped[word.Normal] = moved[1:]
		default:
			r.text.WriteString(word.Normal)
		}
	}
}

// linesOf gives the words of each line, with its ending. The last line has none, and may be empty.
func linesOf(text string) [][]source.Character {
	lines := [][]source.Character{nil}
	for _, word := range wordsOf(text) {
		lines[len(lines)-1] = append(lines[len(lines)-1], word)
		if strings.HasPrefix(word.Normal, "\n") {
			lines = append(lines, nil)
		}
	}
	return lines
}

// wordsOf joins each run of letters. An apostrophe or a hyphen joins them too, so that it can only match in its word.
func wordsOf(text string) []source.Character {
	var words []source.Character
	inWord := false
	for _, character := range source.Characters(text) {
		first, _ := utf8.DecodeRuneInString(character.Normal)
		isLetter := unicode.IsLetter(first) || first == '\'' || first == '-'
		if isLetter && inWord {
			words[len(words)-1].Normal += character.Normal
			words[len(words)-1].Typed += character.Typed
		} else {
			words = append(words, character)
		}
		inWord = isLetter
	}
	return words
}

func normalForms(words []source.Character) []string {
	forms := make([]string, len(words))
	for index, word := range words {
		forms[index] = word.Normal
	}
	return forms
}
