package source

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sort"
	"strings"
	"sync"
	"unicode/utf8"
)

// MaxFileSize is the largest source file that is read, in bytes.
const MaxFileSize = 128 << 20

// File is a source file in normal form.
type File struct {
	Path    string
	Content string

	indexOnce  sync.Once
	lineStarts []int
}

// BuiltInFolder begins the path of each file that is part of nib.
const BuiltInFolder = "standardrules/"

// IsBuiltIn reports whether a file is part of nib, and so not on disk.
func (f *File) IsBuiltIn() bool {
	return strings.HasPrefix(f.Path, BuiltInFolder)
}

// Position is a place in a file as an author sees it. Lines and columns count from 1, and columns count characters.
type Position struct {
	Line, Column int
}

// Range is a stretch of a file, in bytes. The zero Range is nowhere.
type Range struct {
	File       *File
	Start, End int
}

// NewFile makes a file from bytes as they were saved.
func NewFile(path string, saved []byte) *File {
	return &File{Path: path, Content: Normalise(saved)}
}

// ReadFile reads a file from disk.
func ReadFile(path string) (*File, error) {
	text, err := readText(os.Open(path))
	if err != nil {
		return nil, named(path, err)
	}
	return &File{Path: path, Content: normalForm(text)}, nil
}

// ReadText reads a file whose every character counts, such as a transcript. Only its line endings are changed.
func ReadText(path string) (string, error) {
	text, err := readText(os.Open(path))
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), named(path, err)
}

func readText(file fs.File, err error) (string, error) {
	if err != nil {
		return "", err
	}
	defer file.Close()
	var buffer strings.Builder
	if info, err := file.Stat(); err == nil {
		buffer.Grow(int(min(info.Size(), MaxFileSize)))
	}
	if _, err := io.Copy(&buffer, io.LimitReader(file, MaxFileSize+1)); err != nil {
		return "", err
	}
	saved := buffer.String()
	if len(saved) > MaxFileSize {
		return "", fmt.Errorf("it is larger than %d MB, the limit for a source file", MaxFileSize>>20)
	}
	text := decode(saved)
	return text, checkLegible(text, saved)
}

// named gives an error the path by which the user knows a file.
func named(path string, err error) error {
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return &fs.PathError{Op: "read", Path: path, Err: err}
}

// Position gives the line and column of a byte offset.
func (f *File) Position(offset int) Position {
	offset = min(max(offset, 0), len(f.Content))
	starts := f.lines()
	line := sort.SearchInts(starts, offset+1)
	return Position{Line: line, Column: utf8.RuneCountInString(f.Content[starts[line-1]:offset]) + 1}
}

// Offset gives the byte offset of a position, or of the end of its line if the line is too short.
func (f *File) Offset(position Position) int {
	starts := f.lines()
	line := min(max(position.Line, 1), len(starts))
	text := f.Line(line)
	column := 1
	for offset := range text {
		if column >= position.Column {
			return starts[line-1] + offset
		}
		column++
	}
	return starts[line-1] + len(text)
}

// Line gives the text of a line, without its ending.
func (f *File) Line(number int) string {
	starts := f.lines()
	if number < 1 || number > len(starts) {
		return ""
	}
	line, _, _ := strings.Cut(f.Content[starts[number-1]:], "\n")
	return line
}

func (f *File) lines() []int {
	f.indexOnce.Do(func() {
		f.lineStarts = []int{0}
		for offset := range len(f.Content) {
			if f.Content[offset] == '\n' {
				f.lineStarts = append(f.lineStarts, offset+1)
			}
		}
	})
	return f.lineStarts
}

// Position gives the line and column at which the range starts.
func (r Range) Position() Position {
	if r.File == nil {
		return Position{}
	}
	return r.File.Position(r.Start)
}

// EndPosition gives the line and column just after the range.
func (r Range) EndPosition() Position {
	if r.File == nil {
		return Position{}
	}
	return r.File.Position(r.End)
}
