package textual_test

import (
	"bytes"
	"strings"
	"testing"

	"nib/inter"
	"nib/target/assembly"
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
	story := glulx.Build(program, assembly.Options{})
	if program.Errors != nil {
		t.Fatal(program.Errors)
	}
	return run(t, story)
}

func run(t *testing.T, story []byte) string {
	t.Helper()
	var output bytes.Buffer
	if _, err := player.Play(story, player.Options{Input: strings.NewReader("ab\n"), Output: &output, Plain: true}); err != nil {
		t.Fatal(err)
	}
	return output.String()
}

func TestTheRoundTripPlaysTheSame(t *testing.T) {
	for _, sample := range samples(t) {
		if got := play(t, written(t, sample.source, inter.Glulx)); got != sample.output {
			t.Errorf("printed:\n%s\nwant:\n%s", got, sample.output)
		}
	}
}

func TestInterFromTheFirstReleaseStillBuilds(t *testing.T) {
	if got := play(t, read(t, "../testdata/first-conventions.intert")); got != "Well, well. 1782" {
		t.Errorf("printed %q", got)
	}
}

func TestNamesDifferByCaseAndByPackage(t *testing.T) {
	got := play(t, `package main _plain
	constant size = 1
	constant Size = 20
	package Main _code
		local size
		code
			inv !enableprinting
			inv !printnumber
				inv !plus
					inv !plus
						val /main/size
						val /main/Size
					val size`)
	if got != "21" {
		t.Errorf("printed %q", got)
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
		start + "\t\t\t# Note\n":            "a.intert:4: a comment must have its # in the first column",
		start + "\t\t\tinv !quit # Note\n":  "a.intert:4: this is not textual Inter",
		start + "    inv !quit\n":           "a.intert:4: this line is indented with spaces",
		start + "\t\t\tsplat \"quit;\"\n":   "a.intert:4: a splat is Inform 6 that has not been compiled",
		start + "\tplug far ~~> \"away\"\n": "a.intert:4: a plug joins this program to another",
		start + "\t\t\tinv !externalcall\n": "a.intert:4: !externalcall needs a program in C",
		"intr\x00\x00\x00\x01":              "a.intert:1: this is not UTF-8 text; if it is binary Inter",
	} {
		if faults := textual.Read("a.intert", text).Errors; len(faults) == 0 || !strings.HasPrefix(faults[0].Error(), want) {
			t.Errorf("%q gave %v; want %s", text, faults, want)
		}
	}
}
