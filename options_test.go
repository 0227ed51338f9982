package nib_test

import (
	"os"
	"path/filepath"
	"testing"

	"nib"
	"nib/source"
)

func TestUnreadableOptionsAreAProblem(t *testing.T) {
	home := t.TempDir()
	if err := os.Mkdir(filepath.Join(home, "Options.txt"), 0o777); err != nil {
		t.Fatal(err)
	}
	story := &nib.Project{Source: source.NewFile("story.ni", []byte("The Pier is a room."))}
	if result := nib.Compile(story, nib.Options{Home: home}); !result.Failed() || result.Problems[0].Code != "PM_OptionsUnreadable" {
		t.Errorf("got %v", result.Problems)
	}
}
