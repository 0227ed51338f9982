package lsp

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"nib/source"
)

// The editor counts lines and UTF-16 units of the text as it was typed. The compiler counts bytes of its normal form.

// offsetIn gives the byte offset of a position. One beyond the end of a line is at its end.
func offsetIn(text string, at position) int {
	offset := 0
	for range at.Line {
		end := strings.IndexAny(text[offset:], "\r\n")
		if end < 0 {
			return len(text)
		}
		offset += end + 1
		if strings.HasPrefix(text[offset-1:], "\r\n") {
			offset++
		}
	}
	for units := 0; units < at.Character && offset < len(text) && text[offset] != '\n' && text[offset] != '\r'; {
		letter, size := utf8.DecodeRuneInString(text[offset:])
		units += utf16.RuneLen(letter)
		offset += size
	}
	return offset
}

func utf16Length(text string) int {
	units := 0
	for _, letter := range text {
		units += utf16.RuneLen(letter)
	}
	return units
}

type compactPosition struct {
	line, character int32
}

// position converts one of the compiler's offsets.
func (a *analysis) position(file *File, offset int) position {
	if a.positions[file] == nil {
		a.positions[file] = a.measure(file)
	}
	all := a.positions[file]
	at := all[min(max(offset, 0), len(all)-1)]
	return position{Line: int(at.line), Character: int(at.character)}
}

// measure finds the position of every byte in one pass, since one line may hold a great many names.
func (a *analysis) measure(file *File) []compactPosition {
	lines := a.lines
	if file != a.file {
		lines = strings.Split(file.Content, "\n")
	}
	all := make([]compactPosition, 0, len(file.Content)+1)
	for number, line := range lines {
		at := compactPosition{line: int32(number)}
		for line != "" {
			// A character and its accents are normalised together.
			typed := line[:norm.NFC.NextBoundaryInString(line, true)]
			for range len(source.Normalise([]byte(typed))) {
				all = append(all, at)
			}
			at.character += int32(utf16Length(typed))
			line = line[len(typed):]
		}
		all = append(all, at)
	}
	return all
}

// offset converts a position in the document to one of the compiler's offsets.
func (a *analysis) offset(at position) int {
	start := a.file.Offset(source.Position{Line: at.Line + 1, Column: 1})
	return start + len(source.Normalise([]byte(a.lineBefore(at))))
}

func (a *analysis) lineBefore(at position) string {
	if at.Line < 0 || at.Line >= len(a.lines) {
		return ""
	}
	line := a.lines[at.Line]
	return line[:offsetIn(line, position{Character: at.Character})]
}

func (a *analysis) textRange(place source.Range) textRange {
	return textRange{a.position(place.File, place.Start), a.position(place.File, place.End)}
}
