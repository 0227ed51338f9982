package standardrules

import (
	"io/fs"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
)

// The compiler reads these files as they are, without the cleaning that an author's get.
func TestSourcesAreInNormalForm(t *testing.T) {
	checked := 0
	err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(path, ".go") {
			return err
		}
		content, err := files.ReadFile(path)
		if !norm.NFC.IsNormal(content) || strings.ContainsAny(string(content), "\r\uFEFF\uFFFD\u00A0“”‘’") {
			t.Errorf("%s is not plain UTF-8 with line feeds and straight quotation marks", path)
		}
		checked++
		return err
	})
	if err != nil || checked == 0 {
		t.Errorf("checked %d files: %v", checked, err)
	}
}
