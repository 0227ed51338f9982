package lsp

import (
	"sort"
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

// linesOf gives a file's lines as an editor has them, which may differ from the compiler's normal form.
func (c *check) linesOf(file *File) []string {
	if c.lines[file] == nil {
		text := file.Content
		if open := c.open[file]; open != nil {
			text = open.text
		} else if saved, err := source.ReadText(file.Path); err == nil && source.Normalise([]byte(saved)) == text {
			text = saved
		}
		c.lines[file] = strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	}
	return c.lines[file]
}

// A layout says where each of the compiler's bytes is in the editor's text.
type layout struct {
	// starts has the offset of each line.
	starts []int
	// columns has the position of every byte of each line that is not plain ASCII, since one may hold a great many names.
	columns map[int][]int32
}

// position converts one of the compiler's offsets.
func (c *check) position(file *File, offset int) position {
	if c.layouts[file] == nil {
		c.layouts[file] = measure(c.linesOf(file))
	}
	all := c.layouts[file]
	offset = min(max(offset, 0), len(file.Content))
	line := sort.SearchInts(all.starts, offset+1) - 1
	column := offset - all.starts[line]
	if columns := all.columns[line]; columns != nil {
		column = int(columns[min(column, len(columns)-1)])
	}
	return position{line, column}
}

func measure(lines []string) *layout {
	all, offset := &layout{columns: map[int][]int32{}}, 0
	for number, line := range lines {
		all.starts = append(all.starts, offset)
		if !strings.ContainsFunc(line, func(letter rune) bool { return letter > '~' || letter < ' ' && letter != '\t' }) {
			offset += len(line) + 1
			continue
		}
		var columns []int32
		var column int32
		for line != "" {
			// A character and its accents are normalised together.
			typed := line[:norm.NFC.NextBoundaryInString(line, true)]
			for range len(source.Normalise([]byte(typed))) {
				columns = append(columns, column)
			}
			column += int32(utf16Length(typed))
			line = line[len(typed):]
		}
		all.columns[number] = append(columns, column)
		offset += len(columns) + 1
	}
	return all
}

// offset converts a position in the document to one of the compiler's offsets.
func (a *analysis) offset(at position) int {
	start := a.file.Offset(source.Position{Line: at.Line + 1, Column: 1})
	return start + len(source.Normalise([]byte(a.lineBefore(at))))
}

func (a *analysis) lineBefore(at position) string {
	lines := a.linesOf(a.file)
	if at.Line < 0 || at.Line >= len(lines) {
		return ""
	}
	line := lines[at.Line]
	return line[:offsetIn(line, position{Character: at.Character})]
}

func (c *check) textRange(place source.Range) textRange {
	return textRange{c.position(place.File, place.Start), c.position(place.File, place.End)}
}
