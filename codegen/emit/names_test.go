package emit

import (
	"strings"
	"testing"

	"nib/inter"
	"nib/inter/i6"
)

const longestName = 32

func emptyUnit() *Unit {
	return &Unit{Program: i6.NewProgram(inter.Glulx, false)}
}

func TestNewNameSpellsTheWording(t *testing.T) {
	for wording, want := range map[string]string{
		"can't take that": "Rule_cant_take_that",
		"Red  Door":       "Rule_red_door",
		"(3-way) tap!":    "Rule_3_way_tap",
	} {
		if got := emptyUnit().NewName("Rule", wording); got != want {
			t.Errorf("%q is named %s, want %s", wording, got, want)
		}
	}
}

func TestNamesAreDistinctAndShortEnough(t *testing.T) {
	unit := emptyUnit()
	long := strings.Repeat("very ", 20)
	seen := map[string]bool{}
	for _, wording := range []string{"door", "door", "DOOR", "", "?", "café", "cafè", long + "old", long + "new", long + "new"} {
		name := unit.NewName("Rule", wording)
		for _, made := range []string{name, unit.Derived(name, "body"), unit.Derived(name, "when")} {
			folded := strings.ToLower(made)
			if seen[folded] || len(made) > longestName {
				t.Errorf("%q gave %s, which is taken or too long", wording, made)
			}
			seen[folded] = true
		}
	}
}

func TestANameDoesNotDependOnItsNeighbours(t *testing.T) {
	for _, pair := range [][2]string{
		{"instead of taking the brass lamp", "instead of taking the brass key"},
		{"café", "cafè"},
	} {
		crowded := emptyUnit()
		crowded.NewName("Rule", pair[0])
		got, want := crowded.NewName("Rule", pair[1]), emptyUnit().NewName("Rule", pair[1])
		if got != want {
			t.Errorf("%q is named %s after %q, but %s alone", pair[1], got, pair[0], want)
		}
	}
}

func TestAWordingWithNoLettersIsNotJustItsPrefix(t *testing.T) {
	if got := emptyUnit().NewName("Property", "]"); !strings.HasPrefix(got, "Property_") {
		t.Errorf("the name is %s, which Inform 6 may take for a keyword", got)
	}
}
