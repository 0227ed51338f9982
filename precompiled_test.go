package nib_test

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"nib"
	"nib/problems"
	"nib/source"
	"nib/standardrules"
)

func TestPrecompiledLibraryIsCurrent(t *testing.T) {
	fresh, err := nib.Precompile()
	if err != nil {
		t.Fatal(err)
	}
	if string(fresh) != standardrules.Precompiled {
		t.Error("standardrules/precompiled.bin is stale; run 'go generate .'")
	}
}

// sameFromSource gives the result with the precompiled library, and fails the test if it is another without.
func sameFromSource(t *testing.T, project *nib.Project, options nib.Options) *nib.Result {
	t.Helper()
	options.Date, options.Home = time.Unix(0, 0), t.TempDir()
	quick := nib.Compile(project, options)
	if slices.ContainsFunc(quick.Problems, func(problem *problems.Problem) bool { return problem.Code == problems.InternalError }) {
		t.Error("nib panicked")
	}
	if quick.Unit == nil {
		return quick
	}
	options.FromSource = true
	slow := nib.Compile(project, options)
	if !bytes.Equal(quick.Inform6, slow.Inform6) || !bytes.Equal(quick.StoryFile, slow.StoryFile) || len(quick.Problems) != len(slow.Problems) {
		t.Errorf("the output for %s depends on whether the library is precompiled", quick.Options.Target)
	}
	return quick
}

// TestPrecompilingChangesNoStory also takes the folders and projects that NIB_STORIES lists.
func TestPrecompilingChangesNoStory(t *testing.T) {
	folders := append(filepath.SplitList(os.Getenv("NIB_STORIES")), "testcases", "examples")
	extensions := filepath.SplitList(os.Getenv("NIB_EXTENSIONS"))
	ways := []nib.Options{{StoryFile: true}, {Target: nib.Z8}, {StoryFile: true}, {Release: true, StoryFile: true}, {Target: nib.Z8, StoryFile: true}}
	count := 0
	visit := func(path string, entry fs.DirEntry, err error) error {
		isProject := strings.HasSuffix(path, ".inform")
		if err != nil || !isProject && (entry.IsDir() || !strings.HasSuffix(path, ".ni")) {
			return err
		}
		other := ways[count%len(ways)]
		count++
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			project, err := nib.Open(path)
			if err != nil {
				t.Skip(err)
			}
			other.ExtensionFolders = extensions
			if !sameFromSource(t, project, nib.Options{ExtensionFolders: extensions}).Failed() {
				sameFromSource(t, project, other)
			}
		})
		if isProject {
			return fs.SkipDir
		}
		return nil
	}
	for _, folder := range folders {
		if err := filepath.WalkDir(folder, visit); err != nil {
			t.Fatal(err)
		}
	}
	if count == 0 {
		t.Error("no story was found")
	}
}

// Each of these changes what some of the library's own words mean or compile to.
func TestAStoryTakesOnlyWhatItLeavesAlone(t *testing.T) {
	recalled := func(t *testing.T, addition string) int {
		project := &nib.Project{Source: source.NewFile("story.ni", []byte(oneRoom+"\n\n"+addition+"\n"))}
		sameFromSource(t, project, nib.Options{StoryFile: true})
		result := sameFromSource(t, project, nib.Options{})
		if result.Failed() {
			t.Fatal(result.Problems[0].Message)
		}
		return result.Unit.Recalled
	}
	whole := recalled(t, "")
	if whole < 2000 {
		t.Fatalf("a bare story takes only %d definitions", whole)
	}
	for name, addition := range map[string]string{
		"an overload":                 `To say the (gadget - a device): say "that contraption".`,
		"an overload without words":   `To say (gadget - a device): say "contraption".`,
		"a redefined phrase":          `To say We: say "One".`,
		"another meaning":             `Definition: a direction is open if it is north.`,
		"another owner":               `A room can be edible.`,
		"a name of the library's":     `An item is a kind of thing.`,
		"a rule that does nothing":    `The can't take scenery rule does nothing when the turn count is 2.`,
		"a substitute":                "This is the shrug rule: say \"No.\"\n\nThe shrug rule substitutes for the can't take yourself rule.",
		"a redefined rule":            `Check an actor taking (this is the can't take yourself rule): do nothing.`,
		"a replaced response":         `The can't take component parts rule response (A) is "It is stuck to [the whole]."`,
		"another player":              `Ada is a woman in the Lab. The player is Ada.`,
		"another default":             `The report waiting rules have default success.`,
		"a replaced routine":          `Include (- [ DrawStatusLine; ]; -) replacing "DrawStatusLine".`,
		"Inform 6 that hides a local": `Include (- Global candidate; Global place; -).`,
		"a verb in a response":        `To score is a verb. Use scoring.`,
		"full names":                  `Use unabbreviated object names.`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if count := recalled(t, addition); count >= whole || count < whole/2 {
				t.Errorf("it takes %d definitions, where a bare story takes %d", count, whole)
			}
		})
	}
	for _, addition := range []string{
		`The can't take scenery rule is not listed in any rulebook.`,
		`The verb to rub means the support relation.`,
		`The can't take scenery rule is listed first in the check dropping rules.`,
		`When play begins: now the can't take component parts rule response (A) is "Part of [the whole]!"`,
		`A colour is a kind of value. Red is a colour. To say (hue - a colour): say "reddish".`,
		`Use memory economy and the serial comma.`,
	} {
		if count := recalled(t, addition); count < whole*9/10 {
			t.Errorf("%q takes only %d of the %d definitions", addition, count, whole)
		}
	}
	for _, addition := range []string{`To continue is a verb.`, `The verb to stop means the wearing relation.`} {
		if count := recalled(t, addition); count != whole {
			t.Errorf("%q, which the library is shielded from, takes %d of the %d definitions", addition, count, whole)
		}
	}
}
