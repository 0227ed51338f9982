package nib_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"nib"
	"nib/problems"
	"nib/source"
)

func compileText(story string) *nib.Result {
	return nib.Compile(&nib.Project{Source: source.NewFile("story.ni", []byte(story))}, nib.Options{})
}

// panicked counts a panic that came after an error, too.
func panicked(result *nib.Result) bool {
	return slices.ContainsFunc(result.Problems, func(problem *problems.Problem) bool { return problem.Code == problems.InternalError })
}

func TestALongChainOfAlternativesIsNotTooDeep(t *testing.T) {
	chain := strings.Repeat("\totherwise if the score is 1:\n\t\tstop;\n", 3000)
	if result := compileText("The Pier is a room.\n\nEvery turn:\n\tif in darkness:\n\t\tstop;\n" + chain); result.Failed() {
		t.Error(result.Problems[0].Message)
	}
}

// Each of these once ran for minutes, or for ever.
func TestRunawaySourceEndsInAProblem(t *testing.T) {
	repeat := strings.Repeat
	for name, story := range map[string]string{
		"one long sentence":    repeat("x is ", 20_000) + "y.",
		"alternative actions":  "Instead of " + repeat("taking or ", 3000) + "zorking: stop.",
		"nested places":        "Instead of taking a thing " + repeat("in a container ", 200) + "zork: stop.",
		"nested circumstances": "Instead of taking " + repeat("when taking ", 200) + "zork: stop.",
		"relative clauses":     "Every turn: if the player is a thing " + repeat("which is in a thing ", 500) + "zork, stop.",
		"negations":            "Every turn: if " + repeat("not ", 9000) + "zork, stop.",
		"optional words":       "To " + repeat("a/b/-- ", 200) + "x: stop.\n\nEvery turn: " + repeat("a ", 100) + "y.",
	} {
		if result := compileText("The Pier is a room.\n\n" + story); !result.Failed() || panicked(result) {
			t.Errorf("%s: got %v", name, result.Problems)
		}
	}
}

// FuzzCompile runs every stage. Source must end in a story or in a problem of its own, and never in an internal error.
func FuzzCompile(f *testing.F) {
	paths, _ := filepath.Glob("testcases/*/*.ni")
	problemStories := 0
	for _, path := range paths {
		// A sample of the many faulty stories is enough to start from.
		if strings.Contains(path, "PM_") {
			if problemStories++; problemStories%12 != 0 {
				continue
			}
		}
		if story, err := os.ReadFile(path); err == nil && len(story) < 2000 {
			f.Add(string(story))
		}
	}
	f.Fuzz(func(t *testing.T, story string) {
		result := compileText(story)
		if panicked(result) {
			t.Fatalf("%+v", result.Problems[0])
		}
		if result.Failed() == (result.Inform6 != nil) {
			t.Fatalf("there are %d problems and %d bytes of code", len(result.Problems), len(result.Inform6))
		}
	})
}

func TestManyDefinitionsForParticularThingsAreEachFound(t *testing.T) {
	story := oneRoom + repeated(6, func(word string, _ int) string {
		return fmt.Sprintf("The %s is a thing.\n\nTo polish (T - the %[1]s): say \"Shiny %[1]s.\"\n\n", word)
	})
	compile := func(rule string) *nib.Result {
		return nib.Compile(&nib.Project{Source: source.NewFile("story.ni", []byte(story+rule))}, nib.Options{})
	}
	for number := range 6 {
		word := madeUpWord(number)
		code := string(compile("When play begins: polish the " + word + ".").Inform6)
		if strings.Count(code, `"Shiny `) != 1 || !strings.Contains(code, `"Shiny `+word) {
			t.Errorf("polishing the %s does not use just its own definition", word)
		}
	}
	if !compile("When play begins: polish the ball.").Failed() {
		t.Error("a thing with no definition can be polished")
	}
}

// Under --strict every definition of a wording is tried. Otherwise a large number are indexed.
func TestIndexingManyDefinitionsChangesNoChoice(t *testing.T) {
	for seed := range uint64(8) {
		random := rand.New(rand.NewPCG(seed, 0))
		kinds := []string{"object", "thing", "room"}
		story := oneRoom + "To polish (N - a number): say \"Counted.\"\n\nTo polish (O - an object): say \"Dull.\"\n\n" +
			"When play begins: polish 1; polish the noun; polish the location; polish the ball.\n\n"
		story += repeated(60, func(word string, _ int) string {
			parent := kinds[1+random.IntN(len(kinds)-1)]
			kinds = append(kinds, word)
			taken := []string{"a ", "a ", "a privately-named ", "the best "}[random.IntN(4)] + word
			return fmt.Sprintf("A %s is a kind of %s. The best %[1]s is a %[1]s. The last %[1]s is a %[1]s that varies.\n\n"+
				"To polish (T - %[3]s): say \"Shiny %[1]s.\"\n\nEvery turn: polish the best %[1]s; polish the last %[1]s.\n\n", word, parent, taken)
		})
		if !bytes.Equal(compile(t, story, nib.Options{}).Inform6, compile(t, story, nib.Options{Strictness: nib.Strict}).Inform6) {
			t.Errorf("with seed %d, the index changes the code", seed)
		}
	}
}
