package trace

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"nib"
	"nib/source"
	"nib/tools/player"
)

const cellar = `The Cellar is a room. The cask is in the Cellar. The vintage is a number that varies.

Table of Wines
year
3

Check taking the cask:
	repeat through the Table of Wines:
		if the year entry is:
			-- 1: next;
			-- otherwise: say "[one of]Old[or]Older[stopping] [if the year entry is 3]wine[end if].";
	while the vintage is less than 2:
		increment the vintage.

Before taking: do nothing.
The standard report waiting rule response (A) is "[year in row 9 of the Table of Wines]".
Before jumping: do nothing.
Instead of sleeping: now the noun is nothing; follow the standard taking rule.
`

func compile(t *testing.T, options nib.Options) *nib.Result {
	options.Date = time.Unix(1, 0)
	result := nib.Compile(&nib.Project{Source: source.NewFile("cellar.ni", []byte(cellar))}, options)
	if result.Failed() {
		t.Fatal(result.Problems[0].Message)
	}
	return result
}

func TestWatchingChangesNothing(t *testing.T) {
	for _, target := range []nib.Target{nib.Glulx, nib.Z8} {
		if !bytes.Equal(compile(t, nib.Options{Target: target}).Inform6, compile(t, nib.Options{Target: target, Mapped: true}).Inform6) {
			t.Errorf("%s: the map changes the Inform 6", target)
		}
		plain, mapped := compile(t, nib.Options{Target: target, StoryFile: true}), compile(t, nib.Options{Target: target, StoryFile: true, Mapped: true})
		if !bytes.Equal(plain.StoryFile, mapped.StoryFile) {
			t.Errorf("%s: the map changes the story file", target)
		}
		const commands = "take cask\nwait\nsleep\n"
		var told string
		watching := Probe(mapped)
		watching.Tell = func(lines string) { told += lines }
		(&Coverage{}).Watch(watching, mapped, func(*source.File) bool { return true })
		alone, _ := player.Play(plain.StoryFile, player.Options{Input: strings.NewReader(commands), Seed: 1})
		watched, _ := player.Play(mapped.StoryFile, player.Options{Input: strings.NewReader(commands), Seed: 1, Probe: watching})
		if alone != watched || alone.Instructions == 0 {
			t.Errorf("%s: the story runs %v alone and %v when watched", target, alone, watched)
		}
		for _, want := range []string{"  at cellar.ni:16: The standard report", "  at the library's standard taking rule\n  from cellar.ni:18: "} {
			if !strings.Contains(told, want) {
				t.Errorf("%s: the traces lack %q:\n%s", target, want, told)
			}
		}
	}
}
