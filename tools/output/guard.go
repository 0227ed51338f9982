package output

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// ErrProtected is wrapped by every refusal to replace a file.
var ErrProtected = errors.New("nib will not replace it")

// A Guard writes one command's files. The zero Guard protects source text, but knows of no inputs.
type Guard struct {
	// Inputs are the paths of the files that the command reads.
	Inputs []string
}

// A Sort is a sort of output. It says whether a file that exists may give way to one, from its ending (in lower case)
// and its content.
type Sort func(ending string, content Content) bool

// Content reads the start of a file, up to a number of bytes.
type Content func(most int64) []byte

// Whole reads all of the file.
func (c Content) Whole() []byte { return c(math.MaxInt64) }

// Anything replaces any file that is neither an input nor source text. It is for callers that ask the user first.
func Anything(string, Content) bool { return true }

// Nothing replaces only an empty file.
func Nothing(string, Content) bool { return false }

// Ending is the Sort of the files that have one of some endings.
func Ending(endings ...string) Sort {
	return func(ending string, _ Content) bool { return slices.Contains(endings, ending) }
}

func endingOf(path string) string {
	return strings.ToLower(filepath.Ext(path))
}

func isSourceText(path string) bool {
	return slices.Contains([]string{".ni", ".i7", ".i7x"}, endingOf(path))
}

func protected(path, reason string) error {
	return fmt.Errorf("%s %s, so %w", path, reason, ErrProtected)
}

func (g Guard) isInput(file fs.FileInfo) bool {
	return slices.ContainsFunc(g.Inputs, func(path string) bool {
		input, err := os.Stat(path)
		return err == nil && os.SameFile(input, file)
	})
}

// Check says why a path may not be written, if there is a reason.
func (g Guard) Check(path string, sort Sort) error {
	file, err := os.Stat(path)
	if err != nil || !file.Mode().IsRegular() || standardStream(file) != nil {
		return nil // there is nothing to lose, and writing will meet any error
	}
	target := destination(path)
	switch {
	case g.isInput(file):
		return protected(path, "is an input of this command")
	case file.Size() == 0:
		return nil
	case isSourceText(path) || isSourceText(target):
		return protected(path, "is source text")
	}
	content := func(most int64) []byte {
		read, failure := readStart(path, most)
		err = cmp.Or(err, failure)
		return read
	}
	switch givesWay := sort(endingOf(path), content) || sort(endingOf(target), content); {
	case err != nil:
		return cannotWrite(path, err)
	case !givesWay:
		return protected(path, "already holds something else")
	}
	return nil
}

func readStart(path string, most int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, most))
}

// Write makes or replaces a file, if Check allows it. A failure leaves the old file as it was.
func (g Guard) Write(path string, sort Sort, content []byte) error {
	return g.writeFrom(path, sort, bytes.NewReader(content))
}

// WriteCompiled is a quicker Write, for content that can be made again. If the power fails soon afterwards, the file
// may be left empty.
func (g Guard) WriteCompiled(path string, sort Sort, content io.WriterTo) error {
	return g.writeFrom(path, sort, compiled{content})
}

func (g Guard) writeFrom(path string, sort Sort, content io.WriterTo) error {
	if err := g.Check(path, sort); err != nil {
		return err
	}
	return write(path, content, path)
}

// WriteInFolder is Write for a path whose folder may have to be made.
func (g Guard) WriteInFolder(path string, sort Sort, content []byte) error {
	if err := g.Check(path, sort); err != nil {
		return err
	}
	return writeInFolder(path, content)
}

// Remove deletes a file that could have been replaced.
func (g Guard) Remove(path string, sort Sort) error {
	if err := g.Check(path, sort); err != nil {
		return err
	}
	return os.Remove(path)
}

// Revise is the only way to change source text. It first copies each file to NAME.bak, or to NAME.bak2 and so on, and
// changes none unless all can be written and have been copied.
func Revise(files ...File) error {
	for _, file := range files {
		if err := checkWritable(file.Path); err != nil {
			return cannotWrite(file.Path, err)
		}
	}
	for _, file := range files {
		if err := backUp(file.Path); err != nil {
			return err
		}
	}
	for _, file := range files {
		if err := write(file.Path, bytes.NewReader(file.Content), file.Path); err != nil {
			return err
		}
	}
	return nil
}

func backUp(path string) error {
	old, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	backup := path + ".bak"
	for count := 2; exists(backup); count++ {
		backup = fmt.Sprint(path, ".bak", count)
	}
	return write(backup, bytes.NewReader(old), path)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
