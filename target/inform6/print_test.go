package inform6_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"nib/inter"
	"nib/inter/i6"
	"nib/target/inform6"
	"nib/tools/player"
)

func play(t *testing.T, machine inter.Machine, text string) string {
	t.Helper()
	if _, err := exec.LookPath("inform6"); err != nil {
		t.Skip("inform6 is not installed")
	}
	program := i6.NewProgram(machine, true)
	program.Load(i6.Skim(&inter.Source{Name: "test.i6", Text: text}))
	program.Link()
	code := inform6.Print(program.Program, inform6.Options{})
	if len(program.Errors) > 0 {
		t.Fatal(program.Errors)
	}
	source, story := filepath.Join(t.TempDir(), "a.inf"), filepath.Join(t.TempDir(), "a.story")
	if err := os.WriteFile(source, code, 0o644); err != nil {
		t.Fatal(err)
	}
	switches := map[inter.Machine]string{inter.Glulx: "-E2SDwG", inter.ZMachine: "-E2SDwv8"}[machine]
	if report, err := exec.Command("inform6", switches, source, story).CombinedOutput(); err != nil {
		t.Fatalf("%s\n%s", report, code)
	}
	data, err := os.ReadFile(story)
	if err != nil {
		t.Fatal(err)
	}
	var output bytes.Buffer
	if _, err := player.Play(data, player.Options{Input: strings.NewReader(""), Output: &output, Plain: true}); err != nil {
		t.Fatal(err, output.String())
	}
	return output.String()
}

func TestLanguagePlaysOnBothMachines(t *testing.T) {
	text, _ := os.ReadFile("../testdata/language.i6")
	want, _ := os.ReadFile("../testdata/language.out")
	for _, machine := range []inter.Machine{inter.Glulx, inter.ZMachine} {
		if got := play(t, machine, string(text)); got != string(want) {
			t.Errorf("machine %d printed:\n%s\nwant:\n%s", machine, got, want)
		}
	}
}

func TestSurplusGlobalsMoveIntoMemory(t *testing.T) {
	var globals, sum strings.Builder
	for index := range 300 {
		fmt.Fprintf(&globals, "Global a_variable_with_a_very_long_name_%d = %d;\n", index, index%10)
		fmt.Fprintf(&sum, "total = total + ++a_variable_with_a_very_long_name_%d;\n", index)
	}
	if got := play(t, inter.ZMachine, globals.String()+"[ Main total; "+sum.String()+" print total; ];"); strings.TrimSpace(got) != "1650" {
		t.Errorf("printed %q", got)
	}
}

func TestSurplusLocalsOfARoutineWithALongName(t *testing.T) {
	const name = "A_routine_whose_name_is_as_long"
	got := play(t, inter.ZMachine, "[ "+name+" a b c d e f g h i j k l m n o p q; p = a; q = p + 1; return q; ];"+
		"[ Main; print "+name+"(4); ];")
	if strings.TrimSpace(got) != "5" {
		t.Errorf("printed %q", got)
	}
}

func TestArithmeticOnConstantsWrapsRound(t *testing.T) {
	if got := play(t, inter.ZMachine, "[ Main; print 200*200; ];"); strings.TrimSpace(got) != "-25536" {
		t.Errorf("printed %q", got)
	}
}
