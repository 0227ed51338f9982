package i6_test

import (
	"slices"
	"testing"

	"nib/inter"
	"nib/inter/i6"
)

func TestParsingAheadChangesNoRoutine(t *testing.T) {
	const library = `
		[ Plain x; return x + 1; ];
		[ Optional x; #ifdef OPTION; x++; #endif; #ifdef TARGET_GLULX; x--; #endif; ];
		[ Computed x; #iftrue WORDSIZE == 4; x++; #endif; ];
		[ Printing x; print (the) x; ];`
	names := []string{"Plain", "Optional", "Computed", "Printing"}
	for _, story := range []string{"", "Constant OPTION;", "[ DefArt x; ];"} {
		for _, machine := range []inter.Machine{inter.Glulx, inter.ZMachine} {
			compile := func(ahead bool) (routines []string) {
				file := i6.Skim(&inter.Source{Text: library, Library: true})
				if ahead {
					parsed := slices.Collect(i6.ParseAhead(inter.Glulx, false, []*i6.File{file}))
					if !slices.Equal(parsed, names) {
						t.Fatalf("parsed %v ahead", parsed)
					}
				}
				program := i6.NewProgram(machine, false)
				program.Load(file, i6.Skim(&inter.Source{Text: story}))
				for _, name := range names {
					routines = append(routines, printed(program, program.Lookup(name).Body))
				}
				return routines
			}
			if got, want := compile(true), compile(false); !slices.Equal(got, want) {
				t.Errorf("with %q on machine %d: got %q, want %q", story, machine, got, want)
			}
		}
	}
}
