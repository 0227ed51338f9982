package source

import (
	"os"
	"path/filepath"
	"runtime"
)

// Home is the folder of the user's own Inform files. The empty Home is where Inform's applications keep them.
type Home string

// path gives "" if the system knows of no home for the user.
func (h Home) path(name string) string {
	if h != "" {
		return filepath.Join(string(h), name)
	}
	folder, err := applicationsFolder(runtime.GOOS, documentsFolder)
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "Inform", name)
}

// applicationsFolder is where Inform's applications put their folder, on a system.
func applicationsFolder(system string, documents func() (string, error)) (string, error) {
	if system == "windows" {
		return documents()
	}
	home, err := os.UserHomeDir()
	if system == "darwin" {
		home = filepath.Join(home, "Library")
	}
	return home, err
}

// Folder is the path of the folder itself.
func (h Home) Folder() string {
	return h.path("")
}

// Nest is the folder of the user's installed extensions.
func (h Home) Nest() Nest {
	if folder := h.path("Extensions"); folder != "" {
		return FolderNest(folder)
	}
	return Nest{}
}

// OptionsPath is where the user's Options.txt would be.
func (h Home) OptionsPath() string {
	return h.path("Options.txt")
}

// Options reads the user's Options.txt, whose sentences are added to every story. It is nil if there is none.
func (h Home) Options() (*File, error) {
	path := h.OptionsPath()
	if !isFolder(filepath.Dir(path)) || isAbsent(path) {
		return nil, nil
	}
	return ReadFile(path)
}
