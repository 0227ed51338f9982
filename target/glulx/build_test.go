package glulx_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"nib/inter"
	"nib/inter/i6"
	"nib/target/assembly"
	"nib/target/glulx"
	"nib/tools/player"
)

func build(text string) ([]byte, []inter.Error) {
	program := i6.NewProgram(inter.Glulx, true)
	program.Load(i6.Skim(&inter.Source{Name: "test.i6", Text: text}))
	program.Link()
	if len(program.Errors) > 0 {
		return nil, program.Errors
	}
	story := glulx.Build(program.Program, assembly.Options{})
	return story, program.Errors
}

func play(t *testing.T, text string) string {
	t.Helper()
	story, faults := build(text)
	if faults != nil {
		t.Fatal(faults)
	}
	var output bytes.Buffer
	if _, err := player.Play(story, player.Options{Input: strings.NewReader(""), Output: &output, Plain: true}); err != nil {
		t.Fatal(err, output.String())
	}
	return output.String()
}

const openWindow = "@setiosys 2 0; glk($2F, glk($23, 0, 0, 0, 3, 0));"

func TestLanguagePlays(t *testing.T) {
	text, _ := os.ReadFile("../testdata/language.i6")
	want, _ := os.ReadFile("../testdata/language.out")
	if got := play(t, string(text)); got != string(want) {
		t.Errorf("printed:\n%s\nwant:\n%s", got, want)
	}
}

func TestBranchesReachAcrossLongRoutines(t *testing.T) {
	got := play(t, "[ Main i n; "+openWindow+" for (i = 0: i < 3: i++) {"+strings.Repeat("n = n + 1;", 9000)+"} print n; ];")
	if strings.TrimSpace(got) != "27000" {
		t.Errorf("printed %q", got)
	}
}

func TestAMissingPropertyIsReported(t *testing.T) {
	got := play(t, `Object a "anvil"; Object b with mass 1; [ Main; `+openWindow+` a.mass = 2; ];`)
	if !strings.Contains(got, "tried to write the property mass, which anvil does not have") {
		t.Errorf("printed %q", got)
	}
}

func TestAConstantCannotBeChanged(t *testing.T) {
	if _, faults := build("Constant K = 1;\n[ Main; K = 2; ];"); len(faults) != 1 || !strings.HasPrefix(faults[0].Error(), "test.i6:2:") {
		t.Errorf("got %v", faults)
	}
}

func TestADebuggingBuildChecksTheAuthorsCode(t *testing.T) {
	got := play(t, `Array A table 2; Attribute on; Object jar; Object bean "bean" jar; [ Main x; `+openWindow+`
		A-->2 = 5; print A-->3; print 7/x; give x on; print x has on, parent(x); move jar to bean; print (string) x; ];`)
	for complaint, count := range map[string]int{"entries 0 to 2, and no entry 3": 1, "divided by zero": 1,
		"nothing was used as an object": 3, "its own contents": 1, "not a string": 1, "Programming error": 7} {
		if strings.Count(got, complaint) != count {
			t.Errorf("want %q %d times in:\n%s", complaint, count, got)
		}
	}
}
