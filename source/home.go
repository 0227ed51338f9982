package source

import (
	"os"
	"path/filepath"
	"runtime"
)

// informHome is the folder where Inform's applications keep the user's own files.
func informHome() (folder string, known bool) {
	home, err := os.UserHomeDir()
	if err != nil {
		return "", false
	}
	switch runtime.GOOS {
	case "darwin":
		return filepath.Join(home, "Library", "Inform"), true
	case "windows":
		return filepath.Join(home, "Documents", "Inform"), true
	}
	return filepath.Join(home, "Inform"), true
}

// InstalledNests are the folders of the user's installed extensions.
func InstalledNests() []Nest {
	if home, known := informHome(); known {
		return []Nest{FolderNest(filepath.Join(home, "Extensions"))}
	}
	return nil
}

// InstalledOptions is the user's Options.txt, whose sentences are added to every story. It is nil if there is none.
func InstalledOptions() *File {
	home, known := informHome()
	if !known {
		return nil
	}
	file, _ := ReadFile(filepath.Join(home, "Options.txt"))
	return file
}
