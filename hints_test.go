package nib_test

import "testing"

func TestMisspellingsComeWithAFix(t *testing.T) {
	for story, want := range map[string]string{
		`The descripton of the Pier is "Wet."`:   "description",
		`The crate is a contaner in the Pier.`:   "container",
		`Every turn: end the story finaly.`:      "finally",
		`Instead of takng something: stop.`:      "taking",
		"Every turn:\n\tsay \"A\"\n\tsay \"B\".": `"A";`,
	} {
		result := compileText("The Pier is a room.\n\n" + story)
		if !result.Failed() || result.Problems[0].Fix == nil || result.Problems[0].Fix.Replacement != want {
			t.Errorf("%s: want the fix %s, got %+v", story, want, result.Problems)
		}
	}
}
