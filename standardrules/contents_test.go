package standardrules

import (
	"io/fs"
	"slices"
	"testing"
)

func TestEveryFileIsListed(t *testing.T) {
	var want, got []string
	for _, pattern := range []string{"basic/*.ni", "story/*.ni", "runtime/*/*.i6"} {
		names, err := fs.Glob(files, pattern)
		if err != nil {
			t.Fatal(err)
		}
		want = append(want, names...)
	}
	for _, each := range contents {
		got = append(got, each.name)
	}
	if !slices.Equal(got, want) {
		t.Error("contents.go is stale; run 'go generate ./standardrules .'")
	}
}
