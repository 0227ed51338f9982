package output

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCheckReadsAFileOnlyIfItsSortAsks(t *testing.T) {
	path := filepath.Join(t.TempDir(), "notes.txt")
	if err := os.WriteFile(path, []byte("mine"), 0o666); err != nil {
		t.Fatal(err)
	}
	// The file goes while it is being judged, so that any reading after that fails.
	vanishing := func(reads bool) Sort {
		return func(_ string, content Content) bool {
			_ = os.Remove(path)
			return !reads || len(content.Whole()) == 0
		}
	}
	if err := (Guard{}).Check(path, vanishing(false)); err != nil {
		t.Errorf("a file was read though its ending decided: %v", err)
	}
	if err := os.WriteFile(path, []byte("mine"), 0o666); err != nil {
		t.Fatal(err)
	}
	if err := (Guard{}).Check(path, vanishing(true)); err == nil || errors.Is(err, ErrProtected) {
		t.Errorf("a file that could not be read gave %v", err)
	}
}

func TestCompiledOutputTakesTheOldFilesPlace(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "story.inf")
	for _, content := range []string{"the first", "next"} {
		if err := (Guard{}).WriteCompiled(path, Anything, strings.NewReader(content)); err != nil {
			t.Fatal(err)
		}
		written, _ := os.ReadFile(path)
		if files, _ := os.ReadDir(folder); string(written) != content || len(files) != 1 {
			t.Errorf("%q is one of %d files, after %q was written", written, len(files), content)
		}
	}
}
