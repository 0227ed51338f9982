package output

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
)

// A File is something to write. In a Folder, its Path is within the folder, and is divided by slashes.
type File struct {
	Path    string
	Content []byte
}

// A Folder holds a set of files that nib makes together, and perhaps others that are not nib's.
type Folder struct {
	Guard
	Path string
	// Set says what the files make up, such as "release". Their record is kept beside them, as ".nib-release".
	Set string
	// Trial marks a set that is only for testing, which never replaces a real one.
	Trial bool
	// Recognise names the files of the set in a folder that has no record, going by what they hold.
	Recognise func(folder fs.FS) []string
}

// A record has the digest of each file as nib wrote it. A file that has changed since is no longer nib's.
type record struct {
	Trial bool `json:"trial,omitempty"`
	// Digests has two for a file while it is being replaced.
	Digests map[string][]string `json:"sha256"`
}

func digest(content []byte) string {
	return fmt.Sprintf("%x", sha256.Sum256(content))
}

func (f Folder) pathOf(name string) string {
	// Join would cancel a ".." against a folder that may be a link.
	folder, _ := filepath.Split(f.Path)
	if folder != f.Path {
		folder = f.Path + string(filepath.Separator)
	}
	return folder + filepath.FromSlash(name)
}

func (f Folder) recordPath() string {
	return f.pathOf(".nib-" + f.Set)
}

// Replace makes some files the whole of the set. It changes nothing if a file that is not nib's is in the way.
// It returns the paths of those that it would have removed, had they not been changed since it wrote them.
func (f Folder) Replace(files []File) (left []string, err error) {
	old, err := f.readRecord()
	if err != nil {
		return nil, err
	}
	own, changed := f.survey(old)
	if f.Trial && !old.Trial && len(own) > 0 {
		return nil, protected(f.Path, "holds a "+f.Set+" that is not marked as being for testing")
	}
	if files, err = f.toWrite(files, own); err != nil {
		return nil, err
	}
	// Until the end, the record covers both sets, in case the work is cut short.
	both, final := record{f.Trial, old.Digests}, record{f.Trial, map[string][]string{}}
	for _, file := range files {
		final.Digests[file.Path] = []string{digest(file.Content)}
		both.Digests[file.Path] = append(both.Digests[file.Path], final.Digests[file.Path]...)
	}
	if err := f.writeRecord(both); err != nil {
		return nil, err
	}
	for name := range own {
		if final.Digests[name] == nil {
			if err := f.remove(name); err != nil {
				return nil, err
			}
		}
	}
	for _, file := range files {
		if err := writeInFolder(f.pathOf(file.Path), file.Content); err != nil {
			return nil, err
		}
	}
	for _, name := range changed {
		if final.Digests[name] == nil {
			left = append(left, f.pathOf(name))
		}
	}
	return left, f.writeRecord(final)
}

func (f Folder) readRecord() (record, error) {
	found := record{Digests: map[string][]string{}}
	saved, err := os.ReadFile(f.recordPath())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return found, err
	}
	if json.Unmarshal(saved, &found) == nil && found.Digests != nil {
		return found, nil
	}
	found = record{Digests: map[string][]string{}}
	for _, name := range f.Recognise(os.DirFS(f.Path)) {
		if content, err := os.ReadFile(f.pathOf(name)); err == nil {
			found.Digests[name] = []string{digest(content)}
		}
	}
	return found, nil
}

func (f Folder) writeRecord(current record) error {
	content, err := json.MarshalIndent(current, "", "\t")
	if err != nil {
		return err
	}
	return writeInFolder(f.recordPath(), append(content, '\n'))
}

// survey divides the recorded files into those that are as nib left them, and those that are not.
func (f Folder) survey(old record) (own map[string]fs.FileInfo, changed []string) {
	own = map[string]fs.FileInfo{}
	for _, name := range slices.Sorted(maps.Keys(old.Digests)) {
		info, err := os.Stat(f.pathOf(name))
		if err != nil || !filepath.IsLocal(name) || !info.Mode().IsRegular() || f.isInput(info) {
			continue
		}
		if content, err := os.ReadFile(f.pathOf(name)); err == nil && slices.Contains(old.Digests[name], digest(content)) {
			own[name] = info
		} else {
			changed = append(changed, name)
		}
	}
	return own, changed
}

// toWrite refuses to replace what is not nib's, and leaves out a file of the author's that is as it should be already.
func (f Folder) toWrite(files []File, own map[string]fs.FileInfo) (wanted []File, err error) {
	// Files are compared rather than names, since a file system may ignore case.
	infos := slices.Collect(maps.Values(own))
	for _, file := range files {
		where := f.pathOf(file.Path)
		info, missing := os.Stat(where)
		switch {
		case missing != nil, slices.ContainsFunc(infos, func(mine fs.FileInfo) bool { return os.SameFile(mine, info) }):
		case info.Mode().IsRegular() && holds(where, file.Content):
			continue
		case info.IsDir() || f.Check(where, Nothing) != nil:
			err = errors.Join(err, protected(where, "is not as nib wrote it for an earlier "+f.Set))
		}
		wanted = append(wanted, file)
	}
	return wanted, err
}

func holds(path string, content []byte) bool {
	saved, err := os.ReadFile(path)
	return err == nil && bytes.Equal(saved, content)
}

// remove deletes a file, and the folders that are then empty.
func (f Folder) remove(name string) error {
	if err := os.Remove(f.pathOf(name)); err != nil {
		return err
	}
	for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
		if info, err := os.Lstat(f.pathOf(folder)); err != nil || !info.IsDir() || os.Remove(f.pathOf(folder)) != nil {
			break
		}
	}
	return nil
}
