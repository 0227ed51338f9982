package grammar_test

import (
	"slices"
	"strings"
	"testing"

	"nib"
	"nib/model"
	"nib/source"
)

func read(t *testing.T, sentences string) *model.Story {
	t.Helper()
	file := &source.File{Path: "story.ni", Content: "The Hall is a room. The lamp is in the Hall.\n" + sentences}
	result := nib.Compile(&nib.Project{Name: "story", Source: file}, nib.Options{})
	if result.Failed() {
		t.Fatal(result.Problems[0].Message)
	}
	return result.Story
}

func wordings(story *model.Story, lines []*model.GrammarLine) []string {
	var all []string
	for _, line := range lines {
		var parts []string
		for _, token := range line.Tokens {
			parts = append(parts, strings.Join(token.Words, "/")+story.Text.String(token.At))
		}
		if line.When != nil {
			parts = append(parts, "(when)")
		}
		all = append(all, strings.Join(parts, " "))
	}
	return all
}

func command(story *model.Story, word string) *model.CommandGrammar {
	for _, each := range story.Grammar.Commands {
		if slices.Contains(each.Words, word) {
			return each
		}
	}
	return nil
}

func TestOrderOfCommandLines(t *testing.T) {
	story := read(t, `
Understand "zap [text]" as a mistake.
Understand "zap [text] at [someone]" as answering it that (with nouns reversed).
Understand "zap at [something]" or "zap [things]" or "zap [something]" as taking.
Understand "zap [something]" as pushing when the lamp is lit.
Understand "zap [a door]" or "zap [an open door]" as opening.
Understand "zap in/out" or "zap" as waiting.`)
	want := []string{"", "in/out", "an open door", "a door", "something (when)", "something", "things", "at something", "text at someone", "text"}
	if got := wordings(story, command(story, "zap").Lines); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLongerNamesComeFirst(t *testing.T) {
	story := read(t, `Understand "old" or "old brass/tin light" or "oil light" as the lamp.`)
	want := []string{"old brass/tin light", "oil light", "old"}
	for instance, names := range story.Grammar.InstanceNames {
		if got := wordings(story, names.Lines); instance.Name == "lamp" {
			if !slices.Equal(got, want) {
				t.Errorf("got %q, want %q", got, want)
			}
			return
		}
	}
	t.Error("the lamp has no names")
}

func TestSomethingNewLeavesSynonyms(t *testing.T) {
	story := read(t, `Understand the command "drop" as something new. Understand "drop" as jumping.`)
	if got := command(story, "drop"); len(got.Words) != 1 || len(got.Lines) != 1 {
		t.Errorf("drop has the words %q and %d lines", got.Words, len(got.Lines))
	}
	if got := command(story, "throw"); !slices.Equal(got.Words, []string{"throw", "discard"}) || len(got.Lines) != 4 {
		t.Errorf("throw has the words %q and %d lines", got.Words, len(got.Lines))
	}
}
