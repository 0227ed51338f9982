package nib_test

import (
	"bytes"
	"runtime"
	"testing"
	"time"

	"nib"
)

func TestStoryFilesDoNotDependOnTheNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	project, err := nib.Open("examples/lighthouse.ni")
	if err != nil {
		t.Fatal(err)
	}
	for _, target := range []nib.Target{nib.Glulx, nib.Z8} {
		var files [][]byte
		for _, cores := range []int{1, 7} {
			runtime.GOMAXPROCS(cores)
			files = append(files, nib.Compile(project, nib.Options{Target: target, StoryFile: true, Date: time.Unix(0, 0)}).StoryFile)
		}
		if files[0] == nil || !bytes.Equal(files[0], files[1]) {
			t.Errorf("the files for %s are missing, or differ", target)
		}
	}
}
