// Package difference compares texts, and shows how they differ.
//
// This package is internal to nib and is not offered as an API.
package difference

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/sergi/go-diff/diffmatchpatch"
)

const contextLines = 3

type diffLine struct {
	sign byte
	text string
}

// Marked gives a unified diff, in which the changed words of a changed line are
// marked [-like this-] and {+like this+}.
func Marked(name, expected, actual string) string {
	lines := diffLines(expected, actual)
	markWords(lines)
	return unified(name+" (expected)", name+" (actual)", lines)
}

// Patch gives a plain unified diff, which the patch command can apply.
func Patch(name, before, after string) string {
	return unified(name, name, diffLines(before, after))
}

// Walk compares two lists by treating each distinct piece as one character.
func Walk(before, after []string, visit func(diffmatchpatch.Operation, string)) {
	// Starting above the surrogates keeps every code a valid character.
	const firstCode = 0xE000
	codes := map[string]rune{}
	var pieces []string
	encode := func(list []string) []rune {
		encoded := make([]rune, len(list))
		for index, piece := range list {
			if _, seen := codes[piece]; !seen {
				codes[piece] = firstCode + rune(len(pieces))
				pieces = append(pieces, piece)
			}
			encoded[index] = codes[piece]
		}
		return encoded
	}
	for _, change := range diffmatchpatch.New().DiffMainRunes(encode(before), encode(after), false) {
		for _, code := range change.Text {
			visit(change.Type, pieces[code-firstCode])
		}
	}
}

func diffLines(before, after string) []diffLine {
	split := func(text string) []string {
		if text == "" {
			return nil
		}
		if !strings.HasSuffix(text, "\n") {
			lines := strings.Split(text, "\n")
			lines[len(lines)-1] += "\n\\ No newline at end of file"
			return lines
		}
		return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	}
	var lines []diffLine
	Walk(split(before), split(after), func(operation diffmatchpatch.Operation, line string) {
		lines = append(lines, diffLine{"- +"[operation+1], line})
	})
	return lines
}

// markWords pairs off the lines of each run that is replaced by a run of the same length.
func markWords(lines []diffLine) {
	for start := 0; start < len(lines); start++ {
		removed, added := 0, 0
		for start+removed < len(lines) && lines[start+removed].sign == '-' {
			removed++
		}
		for start+removed+added < len(lines) && lines[start+removed+added].sign == '+' {
			added++
		}
		if removed == added {
			for index := start; index < start+removed; index++ {
				markPair(&lines[index].text, &lines[index+removed].text)
			}
		}
		start += max(removed+added-1, 0)
	}
}

func markPair(before, after *string) {
	var old, current strings.Builder
	Walk(words(*before), words(*after), func(operation diffmatchpatch.Operation, word string) {
		switch operation {
		case diffmatchpatch.DiffDelete:
			old.WriteString("[-" + word + "-]")
		case diffmatchpatch.DiffInsert:
			current.WriteString("{+" + word + "+}")
		case diffmatchpatch.DiffEqual:
			old.WriteString(word)
			current.WriteString(word)
		}
	})
	*before = strings.ReplaceAll(old.String(), "-][-", "")
	*after = strings.ReplaceAll(current.String(), "+}{+", "")
}

// words cuts a line into words and the single characters between them.
func words(line string) []string {
	var pieces []string
	inWord := false
	for _, letter := range line {
		isLetter := unicode.IsLetter(letter) || unicode.IsDigit(letter) || letter == '_'
		if isLetter && inWord {
			pieces[len(pieces)-1] += string(letter)
		} else {
			pieces = append(pieces, string(letter))
		}
		inWord = isLetter
	}
	return pieces
}

func unified(before, after string, lines []diffLine) string {
	var out strings.Builder
	fmt.Fprintf(&out, "--- %s\n+++ %s\n", before, after)
	oldLine, newLine := 1, 1
	for start := 0; start < len(lines); {
		end := hunkEnd(lines, start)
		if end == start {
			oldLine, newLine, start = oldLine+1, newLine+1, start+1
			continue
		}
		var body strings.Builder
		oldCount, newCount := 0, 0
		for _, line := range lines[start:end] {
			fmt.Fprintf(&body, "%c%s\n", line.sign, line.text)
			if line.sign != '+' {
				oldCount++
			}
			if line.sign != '-' {
				newCount++
			}
		}
		fmt.Fprintf(&out, "@@ -%d,%d +%d,%d @@\n%s", oldLine, oldCount, newLine, newCount, body.String())
		oldLine, newLine, start = oldLine+oldCount, newLine+newCount, end
	}
	return out.String()
}

// hunkEnd gives the end of the hunk that begins at start, or start if no change is that near.
func hunkEnd(lines []diffLine, start int) int {
	end, reach := start, start+contextLines
	for index := start; index < len(lines) && index <= reach; index++ {
		if lines[index].sign != ' ' {
			end, reach = index+1+contextLines, index+1+2*contextLines
		}
	}
	return min(end, len(lines))
}
