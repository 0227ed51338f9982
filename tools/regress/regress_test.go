package regress

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"nib/source"
)

func TestTranscriptsDoNotDependOnTheVersion(t *testing.T) {
	old := tidyTranscript("Release 1 / Serial number 000101 / nib 0.1.0 / D  \n>\n\n")
	if current := tidyTranscript("Release 1 / Serial number 000101 / nib 2.3.4 / D\n>"); old != current {
		t.Errorf("%q differs from %q", old, current)
	}
}

func TestExamplesKeepTheirLines(t *testing.T) {
	examples := Examples(source.NewFile("Tea.i7x", []byte("\t*: not yet\n----Documentation----\n"+
		"Example: ** Tea - hot.\n\t*: \"Tea\"\n\nProse.\n\tThe Shop is a room. Test me with \"z\".\nSection: Notes\n\tno story\n"+
		"Example: * Milk\n\t\"Milk\"\n\nExample: * Only talk")))
	want := []Example{
		{"Tea", "\n\n\n\"Tea\"\n\n\nThe Shop is a room. Test me with \"z\".\n"},
		{"Milk", strings.Repeat("\n", 10) + "\"Milk\"\n\n"},
	}
	if !slices.Equal(examples, want) {
		t.Errorf("got %q", examples)
	}
}

func TestMarkedProblems(t *testing.T) {
	result := &Result{}
	checkProblems(Compiled{
		Source:   "a [ERROR PM_One]\nb [ERROR PM_Two]\n",
		Problems: []Problem{{Code: "PM_One", Line: 1}, {Code: "PM_Three", Line: 2}, {Warning: true, Code: "PM_Four"}},
	}, result)
	if got := strings.Join(result.Failures, "|"); len(result.Failures) != 2 || !strings.Contains(got, "unexpected PM_Three") || !strings.Contains(got, "PM_Two was expected") {
		t.Errorf("got %q", result.Failures)
	}
}

func TestFaultyScripts(t *testing.T) {
	for script, want := range map[string]string{
		"* one\n> look\n":                          "no '** game:' line",
		"** game: g.ni\n* one\n>{include} one\n":   "includes itself",
		"** game: g.ni\n* one\n>{include} other\n": "no test \"other\"",
		"** game: g.ni\n* one\n/(\n":               "s.regtest:3:",
		"** game: g.ni\n* one\n>{timer}\n":         "not supported",
	} {
		path := filepath.Join(t.TempDir(), "s.regtest")
		if err := os.WriteFile(path, []byte(script), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Find([]string{path}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", script, err, want)
		}
	}
}
