package textual_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"nib/inter"
	"nib/inter/i6"
	"nib/target/glulx"
	"nib/target/textual"
	"nib/tools/player"
)

func play(t *testing.T, text string) string {
	t.Helper()
	program := textual.Read("a.intert", text)
	if program.Errors != nil {
		t.Fatal(program.Errors)
	}
	story := glulx.Build(program)
	if program.Errors != nil {
		t.Fatal(program.Errors)
	}
	var output bytes.Buffer
	if _, err := player.Play(story, player.Options{Input: strings.NewReader(""), Output: &output, Plain: true}); err != nil {
		t.Fatal(err)
	}
	return output.String()
}

func TestTheRoundTripPlaysTheSame(t *testing.T) {
	text, _ := os.ReadFile("../testdata/language.i6")
	want, _ := os.ReadFile("../testdata/language.out")
	program := i6.NewProgram(inter.Glulx, true)
	program.Load(i6.Skim(&inter.Source{Text: string(text)}))
	program.Link()
	if got := play(t, string(textual.Print(program.Program))); got != string(want) {
		t.Errorf("printed:\n%s\nwant:\n%s", got, want)
	}
}

func TestPackagesKeepTheirNamesApart(t *testing.T) {
	got := play(t, `# Two constants of one name.
package main _plain
	package inner _plain
		constant size = 0x10
		constant larger = sum{ size, 1 }
	constant size = 3
	package Main _code
		code
			inv !enableprinting
			inv !printnumber
				inv !times
					val /main/size
					val /main/inner/larger
			inv !print
				val " \"ells\"\n"`)
	if got != "51 \"ells\"\n" {
		t.Errorf("printed %q", got)
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	const start = "package main _plain\n\tpackage Main _code\n\t\tcode\n"
	for text, want := range map[string]string{
		start + "\t\t\tinv !return\n":       "a.intert:4: !return is not a primitive that takes",
		start + "\t\t\t\t\tinv !quit\n":     "a.intert:4: this line is indented too far",
		start + "\t\t\tinv /main/Absent\n":  "a.intert:4: nothing is called Absent",
		"package main _plain\n\tconstant\n": "a.intert:2: this is not textual Inter",
	} {
		if faults := textual.Read("a.intert", text).Errors; len(faults) == 0 || !strings.HasPrefix(faults[0].Error(), want) {
			t.Errorf("%q gave %v; want %s", text, faults, want)
		}
	}
}
