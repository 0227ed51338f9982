package migrate

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"nib"
	"nib/source"
	"nib/tools/output"
)

// A Change is what a file is to hold, in the form in which it was saved.
type Change struct {
	output.File
	Saved []byte
}

// Changes gives the files of a result, the subject's own first. Once nothing old is left in a project, its settings
// stop naming an old build.
func (r Result) Changes(project *nib.Project) ([]Change, error) {
	var changes []Change
	add := func(path string, revise func(saved []byte) ([]byte, error)) error {
		saved, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		content, err := revise(saved)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		changes = append(changes, Change{output.File{Path: path, Content: content}, saved})
		return nil
	}
	for _, revision := range r.Revisions {
		err := add(revision.Old.Path, func(saved []byte) ([]byte, error) {
			if source.Normalise(saved) != revision.Old.Content {
				return nil, errors.New("it changed while it was being migrated")
			}
			return Retype(saved, revision.Text)
		})
		if err != nil {
			return nil, err
		}
	}
	if len(r.Problems) > 0 || nib.DialectOfBuild(project.Settings[source.CompilerSetting]) == nib.Modern {
		return changes, nil
	}
	err := add(filepath.Join(project.Folder, "Settings.plist"), source.WithLatestCompiler)
	return changes, err
}

func materialsOf(folder string) string {
	return source.Stem(filepath.Clean(folder)) + ".materials"
}

// CheckVacant refuses the place for a copy of a project if anything is there, or in the place for its materials.
func CheckVacant(target string) error {
	for _, folder := range []string{target, materialsOf(target)} {
		if listing, err := os.ReadDir(folder); len(listing) > 0 || err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("%s is already there, so %w", folder, output.ErrProtected)
		}
	}
	return nil
}

// Copy makes a new project, and its materials, from an old one and the changes to it. An extension that is changed goes
// into the new materials, wherever it came from. The result's problems are made to point at the copy.
func (r Result) Copy(project *nib.Project, changes []Change, target string) error {
	materials := materialsOf(target)
	places := copying{}
	if err := errors.Join(places.list(project.Folder, target, nil), places.list(project.Materials, materials, nil)); err != nil {
		return err
	}
	places.put(project.Source.Path, filepath.Join(target, "Source", "story.ni"))
	revised := map[string][]byte{}
	for _, change := range changes {
		if revised[change.Path] = change.Content; places[change.Path] == "" {
			author := filepath.Base(filepath.Dir(change.Path))
			places.put(change.Path, filepath.Join(materials, "Extensions", author, filepath.Base(change.Path)))
		}
	}
	for _, standIn := range r.StandIns {
		revised[standIn.File.Path] = []byte(standIn.File.Content)
		places.put(standIn.File.Path, filepath.Join(materials, "Extensions", standIn.Author, filepath.Base(standIn.File.Path)))
	}
	if err := CheckVacant(target); err != nil {
		return err
	}
	for _, problem := range r.Problems {
		if file := problem.Range.File; file != nil && places[file.Path] != "" {
			problem.Range.File = &source.File{Path: places[file.Path], Content: file.Content}
		}
	}
	return places.write(revised)
}

// copying has the new path of each file, by the old.
type copying map[string]string

// put gives a place to one file, and to no other.
func (c copying) put(from, to string) {
	maps.DeleteFunc(c, func(_, taken string) bool { return taken == to })
	c[from] = to
}

// list follows links, but not into a folder that it is already within. It leaves out what is hidden, and what a build makes.
func (c copying) list(from, to string, within []fs.FileInfo) error {
	info, err := os.Stat(from)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case info.Mode().IsRegular():
		c[from] = to
		return nil
	case !info.IsDir() || slices.ContainsFunc(within, func(outer fs.FileInfo) bool { return os.SameFile(outer, info) }):
		return nil
	}
	listing, err := os.ReadDir(from)
	for _, entry := range listing {
		name := entry.Name()
		if isMade := source.IsProjectName(from) && (name == "Build" || name == "Index"); !isMade && !strings.HasPrefix(name, ".") {
			err = errors.Join(err, c.list(filepath.Join(from, name), filepath.Join(to, name), append(within, info)))
		}
	}
	return err
}

func (c copying) write(revised map[string][]byte) error {
	for from, to := range c {
		content, isRevised := revised[from]
		if !isRevised {
			var err error
			if content, err = os.ReadFile(from); err != nil {
				return err
			}
		}
		if err := (output.Guard{}).WriteInFolder(to, output.Nothing, content); err != nil {
			return err
		}
	}
	return nil
}
