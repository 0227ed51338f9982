package nib_test

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"nib"
	"nib/standardrules"
)

func TestPrecompiledLibraryIsCurrent(t *testing.T) {
	fresh, err := nib.Precompile()
	if err != nil {
		t.Fatal(err)
	}
	if string(fresh) != standardrules.Precompiled {
		t.Error("standardrules/precompiled.bin is stale; run 'go generate .'")
	}
}

// sameFromSource gives the result with the precompiled library, and fails the test if it is another without.
func sameFromSource(t *testing.T, project *nib.Project, options nib.Options) *nib.Result {
	t.Helper()
	options.Date, options.Home = time.Unix(0, 0), t.TempDir()
	quick := nib.Compile(project, options)
	if quick.Unit == nil {
		return quick
	}
	options.FromSource = true
	slow := nib.Compile(project, options)
	if !bytes.Equal(quick.Inform6, slow.Inform6) || !bytes.Equal(quick.StoryFile, slow.StoryFile) || len(quick.Problems) != len(slow.Problems) {
		t.Errorf("the output for %s depends on whether the library is precompiled", quick.Options.Target)
	}
	return quick
}

// TestPrecompilingChangesNoStory also takes the folders and projects that NIB_STORIES lists.
func TestPrecompilingChangesNoStory(t *testing.T) {
	folders := append(filepath.SplitList(os.Getenv("NIB_STORIES")), "testcases", "examples")
	extensions := filepath.SplitList(os.Getenv("NIB_EXTENSIONS"))
	ways := []nib.Options{{StoryFile: true}, {Target: nib.Z8}, {StoryFile: true}, {Release: true, StoryFile: true}, {Target: nib.Z8, StoryFile: true}}
	count := 0
	visit := func(path string, entry fs.DirEntry, err error) error {
		isProject := strings.HasSuffix(path, ".inform")
		if err != nil || !isProject && (entry.IsDir() || !strings.HasSuffix(path, ".ni")) {
			return err
		}
		other := ways[count%len(ways)]
		count++
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			project, err := nib.Open(path)
			if err != nil {
				t.Skip(err)
			}
			other.ExtensionFolders = extensions
			if !sameFromSource(t, project, nib.Options{ExtensionFolders: extensions}).Failed() {
				sameFromSource(t, project, other)
			}
		})
		if isProject {
			return fs.SkipDir
		}
		return nil
	}
	for _, folder := range folders {
		if err := filepath.WalkDir(folder, visit); err != nil {
			t.Fatal(err)
		}
	}
	if count == 0 {
		t.Error("no story was found")
	}
}
