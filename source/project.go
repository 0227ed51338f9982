package source

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// Project is a story on disk: a lone source file, or a Name.inform folder.
type Project struct {
	// Name is the file's or folder's name without its ending.
	Name string
	// Folder is the Name.inform folder, or "" for a lone file.
	Folder string
	Source *File
	// Materials is the Name.materials folder beside the story. It need not exist.
	Materials string
	// IFID is the content of uuid.txt, or "".
	IFID string
	// Settings are the values in Settings.plist, by their innermost key. Booleans are "true" and "false".
	Settings map[string]string
}

// A Forecast is what can be told of a story's size without reading it.
type Forecast struct {
	// Bytes is the size of its own source text, or 0 if that is not plain.
	Bytes int
	// HasExtensions is set if its materials have some, and so may hold most of it.
	HasExtensions bool
}

// Foresee takes a quick look at the files that OpenProject would read. It is misled by links.
func Foresee(path string) (forecast Forecast) {
	home := filepath.Clean(path)
	if above := filepath.Join(home, "..", ".."); IsProjectName(above) {
		home = above
	}
	forecast.HasExtensions = isFolder(filepath.Join(materialsFolder(Stem(home)), "Extensions"))
	if isFolder(path) {
		path = filepath.Join(path, "Source", "story.ni")
	}
	if info, err := os.Stat(path); err == nil {
		forecast.Bytes = int(min(info.Size(), MaxFileSize))
	}
	return forecast
}

// OpenProject reads a source file or a project folder, however its path is spelt.
func OpenProject(path string) (*Project, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	home := Locate(path)
	if path = filepath.Clean(path); !isFile(path, info) {
		path = home
	}
	project := &Project{Name: filepath.Base(Stem(path)), Materials: materialsFolder(Stem(home), Stem(path))}
	if !isFolder(home) {
		project.Source, err = ReadFile(path)
		return project, err
	}
	project.Name, project.Folder = filepath.Base(Stem(home)), home
	if info.IsDir() {
		path = filepath.Join(home, "Source", "story.ni")
	}
	project.Source, err = ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is a folder, but not an Inform project: it has no Source/story.ni", home)
	}
	if err != nil {
		return nil, err
	}
	if project.IFID, err = readIFID(filepath.Join(home, "uuid.txt")); err != nil {
		return nil, err
	}
	project.Settings, err = readSettings(filepath.Join(home, "Settings.plist"))
	return project, err
}

// materialsFolder looks beside a story, and then beside any link that led to it. It prefers Name.materials, but accepts
// the "Name Materials" of projects from before 2014.
func materialsFolder(stems ...string) string {
	for _, stem := range stems {
		for _, folder := range []string{stem + ".materials", stem + " Materials"} {
			if isFolder(folder) {
				return folder
			}
		}
	}
	return stems[0] + ".materials"
}

// Nest is the project's own place for extensions.
func (p *Project) Nest() Nest {
	return FolderNest(filepath.Join(p.Materials, "Extensions"))
}

// Owns reports whether a file is in the project's materials, and is not just linked to from there.
func (p *Project) Owns(path string) bool {
	within, err := filepath.Rel(resolved(p.Materials), resolved(path))
	return err == nil && filepath.IsLocal(within)
}

// Files gives the paths of the files that make up the project, apart from its materials. They need not all exist.
func (p *Project) Files() []string {
	files := []string{p.Source.Path}
	if p.Folder != "" {
		for _, name := range []string{"uuid.txt", "Settings.plist", "Skein.skein", "Skein.txt", "notes.rtf"} {
			files = append(files, filepath.Join(p.Folder, name))
		}
	}
	return files
}

// readIFID accepts what the Treaty of Babel does, in either case. It gives "" for a file that is missing or blank.
func readIFID(path string) (string, error) {
	if isAbsent(path) {
		return "", nil
	}
	file, err := ReadFile(path)
	if err != nil {
		return "", err
	}
	ifid := strings.TrimSpace(file.Content)
	switch {
	case strings.Contains(ifid, "<<<<<<<"):
		return "", fmt.Errorf("%s holds the marks of a merge conflict; leave in it only the IFID that the story was "+
			"released with", path)
	case !regexp.MustCompile(`^([0-9A-Za-z-]{8,63})?$`).MatchString(ifid):
		return "", fmt.Errorf("%s should hold only the story's IFID, which is 8 to 63 letters, digits and hyphens", path)
	}
	return ifid, nil
}
