//go:build !windows

package source

import (
	"os"
	"path/filepath"
	"runtime"
)

// applicationsFolder is where Inform's applications put their folder.
func applicationsFolder() (string, error) {
	home, err := os.UserHomeDir()
	if runtime.GOOS == "darwin" {
		home = filepath.Join(home, "Library")
	}
	return home, err
}
