package skein

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"nib/source"
	"nib/tools/output"
)

// ProjectName is the name of the Skein in a project folder.
const ProjectName = "Skein.txt"

// A File is the path of a Skein, which need not exist yet.
type File string

// FileOf gives the Skein of a story: Skein.txt in a project, or name.skein beside name.ni.
func FileOf(story string) File {
	home := source.Locate(story)
	if info, err := os.Stat(home); err == nil && info.IsDir() {
		return File(filepath.Join(home, ProjectName))
	}
	return File(source.Stem(home) + ".skein")
}

// Read gives the tree, which is bare if there is no file.
func (f File) Read() (*Knot, error) {
	text, err := source.ReadText(string(f))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return Parse(string(f), text)
}

// Change applies an edit to the tree as it is now, so that what others have written is kept. It reports whether that made
// a difference. A file that cannot be read is never replaced.
func (f File) Change(edit func(root *Knot) error) (changed bool, err error) {
	root, err := f.Read()
	if err != nil {
		return false, err
	}
	before := Format(root)
	if err := edit(root); err != nil {
		return false, err
	}
	after := Format(root)
	if bytes.Equal(before, after) {
		return false, nil
	}
	return true, output.Guard{}.Write(string(f), output.Anything, after)
}
