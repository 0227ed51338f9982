package problems

import (
	"strings"
	"testing"

	"nib/source"
)

func sample() []*Problem {
	file := source.NewFile("story.ni", []byte("To go:\n\tsay <é> now."))
	var log Log
	for range 2 {
		log.Report("PM_Unknown", source.Range{File: file, Start: 12, End: 16}, "What is %q?", "<é>").
			Note(source.Range{}, "A remark.")
	}
	return log.Problems()
}

func TestText(t *testing.T) {
	var out strings.Builder
	if err := WriteText(&out, sample(), false); err != nil {
		t.Fatal(err)
	}
	want := `story.ni:2:6: error: What is "<é>"? [PM_Unknown]
    2 |     say <é> now.
      |         ^^^
note: A remark.

`
	if out.String() != want {
		t.Errorf("got\n%s\nwant\n%s", out.String(), want)
	}
}

func TestJSON(t *testing.T) {
	var out strings.Builder
	if err := WriteJSON(&out, sample()); err != nil {
		t.Fatal(err)
	}
	want := `{"severity":"error","code":"PM_Unknown","message":"What is \"<é>\"?","file":"story.ni",` +
		`"line":2,"column":6,"end_line":2,"end_column":9,"notes":[{"message":"A remark."}]}` + "\n"
	if out.String() != want {
		t.Errorf("got\n%s\nwant\n%s", out.String(), want)
	}
}
