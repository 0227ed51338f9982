package leniencies

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the table in docs/strict.md")

func TestEveryLeniencyOffersAWayOut(t *testing.T) {
	for leniency := range count {
		if entry := leniency.Entry(); entry.Form == "" || !strings.HasSuffix(strings.TrimRight(entry.Portable, "'"), ".") {
			t.Errorf("leniency %d has the entry %+v", leniency, entry)
		}
	}
}

func TestTheManualListsEveryLeniency(t *testing.T) {
	const path, rule = "../docs/strict.md", "| --- | --- |\n"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var rows strings.Builder
	for _, entry := range table {
		fmt.Fprintf(&rows, "| %s | %s |\n", entry.Form, entry.Portable)
	}
	wanted := regexp.MustCompile(`(?s)`+regexp.QuoteMeta(rule)+`.*`).ReplaceAllLiteralString(string(page), rule+rows.String())
	switch {
	case *update:
		if err := os.WriteFile(path, []byte(wanted), 0o666); err != nil {
			t.Fatal(err)
		}
	case wanted != string(page):
		t.Errorf("%s is out of date; run 'go test ./leniencies -update'", path)
	}
}
