package sentences

import (
	"strings"

	"nib/source"
)

// CutDocumentation divides an extension's file at its "---- DOCUMENTATION ----" line. One that stands in a comment,
// a text or an inclusion does not count, unless that is never closed.
func CutDocumentation(file *source.File) (code, documentation source.Range) {
	content := file.Content
	for at := 0; at < len(content); at++ {
		offset := strings.IndexAny(content[at:], `-["(`)
		if offset < 0 {
			break
		}
		at += offset
		if length := markerLength(content[at:]); length > 0 {
			return source.Range{File: file, End: at}, source.Range{File: file, Start: at + length, End: len(content)}
		}
		length, closed := enclosureLength(content[at:])
		if !closed {
			return cutAtNextMarker(file, at)
		}
		at += length - 1
	}
	return source.Range{File: file, End: len(content)}, source.Range{}
}

func cutAtNextMarker(file *source.File, from int) (code, documentation source.Range) {
	content := file.Content
	for at := from; at < len(content); at++ {
		if length := markerLength(content[at:]); length > 0 {
			return source.Range{File: file, End: at}, source.Range{File: file, Start: at + length, End: len(content)}
		}
	}
	return source.Range{File: file, End: len(content)}, source.Range{}
}

// markerLength gives the length of the line that some characters begin with, if it opens the documentation, or else 0.
func markerLength(content string) int {
	const longestMarker = 200
	if !strings.HasPrefix(content, "----") {
		return 0
	}
	line, _, _ := strings.Cut(content[:min(len(content), longestMarker)], "\n")
	if title, _, _ := strings.Cut(strings.TrimLeft(line, "-"), "-"); !strings.EqualFold(strings.TrimSpace(title), "documentation") {
		return 0
	}
	return len(line)
}

// enclosureLength measures the comment, text or inclusion that some characters begin with. Anything else counts as 1.
func enclosureLength(content string) (length int, closed bool) {
	switch {
	case content[0] == '"':
		inside, _, closed := strings.Cut(content[1:], `"`)
		return len(inside) + 2, closed
	case strings.HasPrefix(content, "(-"):
		inside, _, closed := strings.Cut(content[2:], "-)")
		return len(inside) + 4, closed
	case content[0] != '[':
		return 1, true
	}
	depth := 0
	for at := range len(content) {
		switch content[at] {
		case '[':
			depth++
		case ']':
			depth--
		}
		if depth == 0 {
			return at + 1, true
		}
	}
	return 0, false
}
