package nib_test

import (
	"fmt"
	"strings"
	"testing"

	"nib/inter"
	"nib/problems"
)

func TestOversizedDeclarationsAreRefused(t *testing.T) {
	var tables strings.Builder
	for table := range 100 {
		fmt.Fprintf(&tables, "Table %d\n", table)
		for column := range 40 {
			fmt.Fprintf(&tables, "c%dx%d\t", table, column)
		}
		tables.WriteString("\n" + strings.Repeat("1\t", 40) + "\n\n")
	}
	for want, story := range map[problems.Code]string{
		"PM_TooManyColumnNames": tables.String(),
		"PM_EquationTooComplex": "Equation 1\n\tx = " + strings.Repeat("a+", 50_000) + "a\nwhere x and a are numbers.",
	} {
		if result := compileText("The Pier is a room.\n\n" + story); !result.Failed() || result.Problems[0].Code != want {
			t.Errorf("want %s, got %v", want, result.Problems)
		}
	}
}

// Past 256 common properties, the run-time's own would lose their defaults.
func TestCloningLeavesTheCommonPropertiesAlone(t *testing.T) {
	var story strings.Builder
	story.WriteString("The Pier is a room.\n\nInclude (- [ Copy; IterateRelations(KindHierarchy); ]; -).\n\n")
	for index := range 300 {
		fmt.Fprintf(&story, "A crate%d is a kind of thing.\n", index)
	}
	result := compileText(story.String())
	if result.Failed() {
		t.Fatal(result.Problems[0].Message)
	}
	common := 0
	for _, definition := range result.Unit.Definitions {
		if definition.Sort == inter.SortProperty && !definition.Individual {
			common++
		}
	}
	if !result.Unit.Defined("CLONED_OBJECTS") || common > 100 {
		t.Errorf("there are %d common properties", common)
	}
}
