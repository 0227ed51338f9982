package nib_test

import (
	"bytes"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"nib"
	"nib/problems"
	"nib/source"
)

// busyStory has enough definitions to be shared among workers, and among them each sort that a worker must hand back.
func busyStory(extra ...string) string {
	bodies := append([]string{
		`say "[the number of things in the Lab] of [list of rooms]."`,
		`let heap be a list of lists of numbers; add {N} to heap; say "[heap]"`,
		`if the player's command includes "word N", say "Heard."`,
		`say "Only [N] says [NNN]."`,
		`now the drill N rule response (A) is "Again [turn count]."`,
		`if the noun is lit and not taking the peg N, say "[one of]Here[or]There[cycling]."`,
		`if the weight of the peg N is 3kg, try asking yourself about "it"`,
		`let speed be given by speed = 2x where x is N and speed is a number; say speed`,
	}, extra...)
	var story strings.Builder
	story.WriteString(oneRoom + "\nA weight is a kind of value. 10kg specifies a weight. A thing has a weight.\n")
	for number := range 80 {
		numbered := strings.NewReplacer("NNN", fmt.Sprint(7000+number), "N", fmt.Sprint(number)).Replace
		story.WriteString(numbered(`
The peg N is in the Lab. The description is "[if the peg N is lit]Bright[end if] [N]."

To exercise N: ` + bodies[number%len(bodies)] + `.

Instead of rubbing the peg N when a thing (called the rival) is lit (this is the drill N rule):
	say "[The rival] [are] first." (A);
	exercise N;
	` + bodies[(number+3)%len(bodies)] + `.
`))
	}
	return story.String()
}

func TestTheNumberOfCoresChangesNothing(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, each := range []struct {
		name, story string
		fails       bool
	}{
		{"sound", busyStory(), false},
		{"with warnings", busyStory(`if the weight is 2kg, say "Light."`), false},
		{"with Inform 6 of its own", busyStory() + `Include (- [ Tally; return (+ the drill 3 rule +)() + (+ "[turn count] so far" +); ];
[ MoveFloatingObjects; ]; -). When play begins: tally. To tally: (- Tally(); -).
The standard report taking rule response (A) is "Got [the noun].".`, false},
		{"faulty", busyStory(`frobnicate the peg N`, `say "[nonesuch]"`, `say "open [bracket"`), true},
	} {
		project := &nib.Project{Source: source.NewFile("story.ni", []byte(each.story))}
		for _, options := range []nib.Options{{}, {StoryFile: true}, {StoryFile: true, Target: nib.Z8}} {
			options.Date = time.Unix(0, 0)
			runtime.GOMAXPROCS(1)
			alone := nib.Compile(project, options)
			if alone.Failed() != each.fails {
				t.Fatalf("the story that is %s has %d problems", each.name, len(alone.Problems))
			}
			runtime.GOMAXPROCS(5)
			shared := nib.Compile(project, options)
			same := slices.EqualFunc(alone.Problems, shared.Problems, func(a, b *problems.Problem) bool {
				return a.Message == b.Message && a.Range.Start == b.Range.Start
			})
			if !same || !bytes.Equal(alone.Inform6, shared.Inform6) || !bytes.Equal(alone.StoryFile, shared.StoryFile) {
				t.Errorf("the story that is %s compiles differently on several cores", each.name)
			}
		}
	}
}

// Code is begun before the bodies have been checked, so its faults may be found first.
func TestFaultsInCodeAreToldOnlyOfASoundStory(t *testing.T) {
	const badCode = "\nInclude (- Constant Odd = (+ the nonesuch +); -).\n"
	for _, each := range []struct{ story, culprit string }{
		{busyStory() + badCode, "nonesuch"},
		{busyStory() + badCode + "\nWhen play begins: frobnicate.\n", "frobnicate"},
	} {
		result := nib.Compile(&nib.Project{Source: source.NewFile("story.ni", []byte(each.story))}, nib.Options{})
		errors := slices.DeleteFunc(result.Problems, func(problem *problems.Problem) bool { return problem.Severity != problems.Error })
		if len(errors) != 1 || !strings.Contains(errors[0].Message, each.culprit) || result.Inform6 != nil {
			t.Errorf("there are %d errors, where one about %q is due", len(errors), each.culprit)
		}
	}
}
