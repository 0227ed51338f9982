package source

import (
	"os"
	"path/filepath"
	"testing"
)

func TestOnlyWindowsIsAskedWhereDocumentsIs(t *testing.T) {
	const moved = `D:\Cloud\Papers`
	home, _ := os.UserHomeDir()
	for system, want := range map[string]string{"windows": moved, "darwin": filepath.Join(home, "Library"), "linux": home} {
		if got, _ := applicationsFolder(system, func() (string, error) { return moved, nil }); got != want {
			t.Errorf("on %s the folder is %q, want %q", system, got, want)
		}
	}
}
