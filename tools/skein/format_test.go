package skein

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"nib/tools/player/remote"
)

func parsed(t interface{ Fatal(...any) }, text string) *Knot {
	root, err := Parse("s", text)
	if err != nil {
		t.Fatal(err)
	}
	return root
}

func TestAnyTextSurvivesTheFile(t *testing.T) {
	awkward := rapid.StringOfN(rapid.RuneFrom([]rune(" \t\r\n\u00a0|#><={}1aé")), 0, 9, -1)
	event := rapid.Custom(func(t *rapid.T) remote.Event {
		if rapid.Bool().Draw(t, "key") {
			return remote.Event{Kind: remote.KeyEvent, Value: rapid.Int64Range(-30, 200).Draw(t, "code")}
		}
		return remote.Event{Kind: rapid.SampledFrom([]remote.EventKind{"line", "file", "link", "mouse"}).Draw(t, "kind"), Text: awkward.Draw(t, "text")}
	})
	rapid.Check(t, func(t *rapid.T) {
		root := &Knot{}
		for _, events := range rapid.SliceOfN(rapid.SliceOfN(event, 0, 4), 0, 4).Draw(t, "threads") {
			inputs, _ := InputsOf(events)
			root.Grow(inputs)
		}
		for thread := range root.Threads() {
			thread.Last().SetLabel(awkward.Draw(t, "label"))
			thread.Last().Reply, thread.Last().Approved = tidy(awkward.Draw(t, "reply")), rapid.Bool().Draw(t, "approved")
		}
		if text := string(Format(root)); string(Format(parsed(t, text))) != text {
			t.Fatalf("%q became %q", text, Format(parsed(t, text)))
		}
	})
}

func TestFaultsAreGivenTheirLines(t *testing.T) {
	for text, want := range map[string]string{
		"my notes":                            "s:1: a Skein begins",
		"nib skein 2\n":                       "s:1: this Skein is in version 2",
		"nib skein 1\n1> a\nTaken.":           "s:3: a line must be",
		"nib skein 1\n1> a\n3> b":             "s:3: turn 3 cannot come after turn 1",
		"nib skein 1\n0> a":                   "s:2: turn 0",
		"nib skein 1\n1>{key} enter":          `s:2: "{key} enter" is none of`,
		"nib skein 1\n1>{timer}":              `s:2: "{timer}" is none of`,
		"nib skein 1\n1> a\n| x\n1> a\n| y\n": "s:4: this turn has another reply at line 2",
	} {
		if _, err := Parse("s", text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

// Keeping both sides is what an author is told to do with a conflict between turns.
func TestTwoAuthorsBranchesMerge(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	const base = "nib skein 1\n1> a\n| A\n2> b\n| B\n1> c\n| C\n"
	places := []string{"", "a", "a b", "c"}
	grown := func(root *Knot, commands string) *Knot {
		var inputs []Input
		for command := range strings.FieldsSeq(commands) {
			inputs = append(inputs, Command(command))
		}
		root.Grow(inputs)
		return root
	}
	for _, ours := range places {
		for _, theirs := range places {
			arguments := []string{"merge-file", "--stdout"}
			if ours == theirs {
				arguments = append(arguments, "--union")
			}
			for _, added := range []string{ours + " x y", "", theirs + " z"} {
				path := filepath.Join(t.TempDir(), "skein")
				if err := os.WriteFile(path, Format(grown(parsed(t, base), added)), 0o644); err != nil {
					t.Fatal(err)
				}
				arguments = append(arguments, path)
			}
			merged, err := exec.Command("git", arguments...).Output()
			want := Format(grown(grown(parsed(t, base), theirs+" z"), ours+" x y"))
			if err != nil || string(Format(parsed(t, string(merged)))) != string(want) {
				t.Errorf("after %q and %q: %v\n%s", ours, theirs, err, merged)
			}
		}
	}
}
