package characternames_test

import (
	"strings"
	"testing"

	"golang.org/x/text/unicode/runenames"

	"nib/readings/characternames"
)

func TestEachNameFindsItsCharacter(t *testing.T) {
	count := 0
	for character := range rune(2 * characternames.Last) {
		name := strings.ToLower(runenames.Name(character))
		if got, found := characternames.Find(name); found {
			if count++; got != character {
				t.Fatalf("%q gives %U, and not %U", name, got, character)
			}
		}
	}
	// A later version of Go may know of a few more than the table does.
	if count < 16_000 {
		t.Errorf("only %d names are found; run 'go generate ./readings/...'", count)
	}
}
