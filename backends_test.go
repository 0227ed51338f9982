package nib_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"nib"
	"nib/source"
	"nib/tools/player"
)

func transcript(t *testing.T, story []byte) string {
	var output bytes.Buffer
	options := player.Options{Input: strings.NewReader("test me\n"), Output: &output, Plain: true, Seed: 1, TimeLimit: time.Minute}
	if _, err := player.Play(story, options); err != nil {
		t.Fatal(err)
	}
	return output.String()
}

func TestEveryStoryPlaysTheSameFromTextualInter(t *testing.T) {
	transcripts, _ := filepath.Glob("testcases/*/*.out")
	if len(transcripts) == 0 {
		t.Fatal("there are no stories")
	}
	for _, path := range transcripts {
		path = strings.TrimSuffix(path, ".out") + ".ni"
		text, err := os.ReadFile(path)
		if err != nil {
			continue
		}
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			options := nib.Options{StoryFile: true, Date: time.Unix(1e9, 0), Basic: bytes.Contains(text, []byte("--basic"))}
			if bytes.Contains(text, []byte("--dialect")) {
				options.Dialect = nib.Legacy
			}
			project, err := nib.Open(path)
			if err != nil {
				t.Fatal(err)
			}
			direct := nib.Compile(project, options)
			if direct.Failed() {
				t.Skip("it needs flags of its own")
			}
			written := options
			written.Inter = true
			again := nib.CompileInter("story.intert", nib.Compile(project, written).Inter, options)
			if again.Failed() {
				t.Fatal(again.Problems[0].Message)
			}
			if got, want := transcript(t, again.StoryFile), transcript(t, direct.StoryFile); got != want {
				t.Errorf("played:\n%s\nwant:\n%s", got, want)
			}
		})
	}
}

// changedLines counts the lines that are in one text and not in the other.
func changedLines(before, after []byte) (changed int) {
	surplus := map[string]int{}
	for line := range strings.Lines(string(before)) {
		surplus[line]++
	}
	for line := range strings.Lines(string(after)) {
		surplus[line]--
	}
	for _, count := range surplus {
		changed += max(count, -count)
	}
	return changed
}

func TestAnAdditionChangesFewLinesOfInform6(t *testing.T) {
	var body string
	for _, shape := range shapes {
		if slices.Contains([]string{"rules-by-thing", "rooms"}, shape.name) {
			body += shape.story(200)
		}
	}
	before := nib.Compile(&nib.Project{Source: source.NewFile("story.ni", []byte(oneRoom+body))}, nib.Options{}).Inform6
	if bytes.Contains(before, []byte("\nSerial ")) {
		t.Error("the Inform 6 holds a date")
	}
	for addition, most := range map[string]int{"Instead of jumping: say \"Boing.\"\n\n": 40, "The Attic is a room.\n\n": 60} {
		if changed := changedLines(before, compile(t, oneRoom+addition+body, nib.Options{}).Inform6); changed == 0 || changed > most {
			t.Errorf("%q changes %d lines", addition, changed)
		}
	}
}
