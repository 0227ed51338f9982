package features

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the table in docs/old-forms.md")

func TestEveryFeatureIsOfAnOldEra(t *testing.T) {
	for feature := range count {
		if table[feature].Form == "" || Modern.Allows(feature) || !Legacy.Allows(feature) {
			t.Errorf("feature %d has the entry %+v", feature, table[feature])
		}
	}
}

func TestTheManualListsEveryFeature(t *testing.T) {
	const path = "../docs/old-forms.md"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var rows strings.Builder
	for _, entry := range table {
		fmt.Fprintf(&rows, "| %s | %s | %s |\n", entry.Form, entry.Era, cmp.Or(entry.Migrated, "reported"))
	}
	wanted := regexp.MustCompile(`(?s)\| --- \| --- \| --- \|\n.*`).ReplaceAllLiteralString(string(page), "| --- | --- | --- |\n"+rows.String())
	switch {
	case *update:
		if err := os.WriteFile(path, []byte(wanted), 0o666); err != nil {
			t.Fatal(err)
		}
	case wanted != string(page):
		t.Errorf("%s is out of date; run 'go test ./features -update'", path)
	}
}
