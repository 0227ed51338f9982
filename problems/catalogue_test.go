package problems

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestEveryCodeIsInTheCatalogueOnce(t *testing.T) {
	listed := map[Code]bool{}
	for _, topic := range Catalogue() {
		for _, code := range topic.Codes {
			if listed[code] || topic.Account == "" {
				t.Errorf("%s is listed twice, or has no account", code)
			}
			listed[code] = true
		}
	}
	// A literal next to a plus sign, or passed to HasPrefix, is only part of a code.
	literal := regexp.MustCompile(`(HasPrefix\([^"]*)?"(PM_\w+)"( ?\+)?`)
	partial := map[string]bool{"PM_Picture": true, "PM_Sound": true}
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		content, err := os.ReadFile(path)
		for _, match := range literal.FindAllStringSubmatch(string(content), -1) {
			if code := match[2]; match[1]+match[3] == "" && !partial[code] && !listed[code] {
				t.Errorf("%s uses %s; add it to a topic in problems/catalogue", path, code)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestExplainIgnoresCaseAndPrefix(t *testing.T) {
	if code, topic, found := Explain("typemismatch"); !found || code != "PM_TypeMismatch" || topic.Title == "" {
		t.Errorf("got %q, %+v", code, topic)
	}
	if _, _, found := Explain("PM_"); found {
		t.Error("a bare prefix was found")
	}
}
