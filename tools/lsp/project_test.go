package lsp

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"nib"
)

const farm = `Include version 2 of Ploughs by Ann Hind.

Part 1 - Things

The Barn is a room. A goose is a kind of animal. Two geese are in the Barn.
The rusty pail is a container in the Barn. The pail can be dented. A rusty nail is in the pail.
Guarding relates one animal to one thing. The verb to guard means the guarding relation.
The harvest is a number that varies. Milking is an action applying to nothing. Test Pail with "i" holding the pail.

Table of Crops
crop	yield
"oats"	3
"rye"	4

Section 1 - Rules

Carry out milking (this is the froth rule):
	let the total be the yield in row 1 of the Table of Crops;
	now the harvest is the total;
	if a goose (called the bird) guards the pail, say "[The bird] [guard] [the pail] [total]."

Every turn when the rusty pail is dented:
	sharpen the pail twice;
	follow the froth rule;
	try milking.
`

const ploughs = `Version 2 of Ploughs by Ann Hind begins here.

"Turns the soil."

To sharpen (blade - a thing) twice:
	say "[The blade] [are] keen."

Ploughs ends here.
`

// farmProject saves a project, and gives the addresses of its story and its extension.
func farmProject(t *testing.T) (story, extension string) {
	folder := t.TempDir()
	story, extension = "Farm.inform/Source/story.ni", "Farm.materials/Extensions/Ann Hind/Ploughs.i7x"
	if err := os.CopyFS(folder, fstest.MapFS{story: {Data: []byte(farm)}, extension: {Data: []byte(ploughs)}}); err != nil {
		t.Fatal(err)
	}
	return uriOf(filepath.Join(folder, story)), uriOf(filepath.Join(folder, extension))
}

func openFarm(t *testing.T) (e *editor, extension string) {
	story, extension := farmProject(t)
	e = start(t, nib.Options{Home: t.TempDir()}).open(story, farm)
	if got := e.problems(); len(got) > 0 {
		t.Fatal(got)
	}
	return e, extension
}

// within gives the position of the "|" in some words of a text.
func within(text, words string) position {
	before := text[:strings.Index(text, strings.ReplaceAll(words, "|", ""))+strings.Index(words, "|")]
	return position{strings.Count(before, "\n"), len(before) - strings.LastIndexByte(before, '\n') - 1}
}

func TestUnsavedChangesToAnExtensionReachItsStory(t *testing.T) {
	e, extension := openFarm(t)
	story := e.uri
	e.open(extension, ploughs).problems()
	e.change(within(ploughs, "|sharpen"), within(ploughs, "sharpen|"), "hone")
	e.uri, e.version = story, 0
	got := e.problems()
	for len(got) == 0 {
		got = e.problems()
	}
	if got[0].Range.Start != within(farm, "|sharpen") {
		t.Errorf("the story's problems are %v", got)
	}
	e.send("", "didClose", map[string]any{"textDocument": map[string]any{"uri": extension}})
	if got := e.problems(); len(got) != 0 {
		t.Errorf("once the change is abandoned, they are %v", got)
	}
}

func TestAProjectsExtensionIsCheckedWithItsStory(t *testing.T) {
	_, extension := farmProject(t)
	text := strings.Replace(ploughs, "[are] keen", "[are] by [the pail]", 1)
	e := start(t, nib.Options{}).open(extension, text)
	if got := e.problems(); len(got) != 0 {
		t.Fatal(got)
	}
	e.change(within(text, "|pail"), within(text, "pail|"), "pial")
	if got := e.problems(); len(got) != 1 || got[0].Range.Start != within(text, "|the pail") {
		t.Errorf("the problems are %v", got)
	}
	if got := request[hover](e, "hover", within(text, "[The bl|ade")).Contents.Value; got != "blade: thing (local)" {
		t.Errorf("after the edit, the hover is %q", got)
	}
}

func TestHovers(t *testing.T) {
	e, extension := openFarm(t)
	for words, want := range map[string]string{
		"Plo|ughs":     "Ploughs by Ann Hind, version 2\n\nTurns the soil.\n\nIt is in " + pathOf(extension),
		"gua|rds the":  "to guard: a verb that means the Guarding relation, of animals to things\n\nit guards, they guard, it guarded",
		"[gu|ard]":     "to guard: a verb",
		"to gu|ard":    "to guard: a verb",
		"nail is i|n":  "to be in: a verb that means the reversed containment relation",
		"\"rye\"\t|4":  "The yield entry in row 2 of the Table of Crops: number",
		"the harv|est": "harvest: number that varies",
	} {
		if got := request[hover](e, "hover", within(farm, words)).Contents.Value; !strings.HasPrefix(got, want) {
			t.Errorf("at %q, the hover is %q", words, got)
		}
	}
	if got := request[[]location](e, "definition", within(farm, "Plo|ughs")); len(got) != 1 || got[0].URI != extension {
		t.Errorf("the extension is at %v", got)
	}
}

func TestFoldsSymbolsAndTitles(t *testing.T) {
	e, extension := openFarm(t)
	if got := fmt.Sprint(request[[]foldingRange](e, "foldingRange", position{})); got != "[{2 24 region} {14 24 region} {9 12 } {16 19 } {21 24 }]" {
		t.Errorf("the folds are %v", got)
	}
	for query, want := range map[string]string{"PAIL rus": e.uri, "sharpen": extension, "froth": e.uri, "section 1": e.uri} {
		if got, _ := attemptRequest[[]workspaceSymbol](e, "workspace/symbol", position{}, query); len(got) != 1 || got[0].Location.URI != want {
			t.Errorf("%q finds %v", query, got)
		}
	}
	for typed, want := range map[string]string{"Include plou": "Ploughs by Ann Hind", "Include version 1 of Locks": "Locksmith by Emily Short"} {
		e.change(position{1, 0}, position{1, 99}, typed)
		got := request[completionList](e, "completion", position{1, len(typed)}).Items
		if len(got) != 1 || got[0].Label != want || got[0].TextEdit.Range.Start.Character != strings.LastIndexByte(typed, ' ')+1 {
			t.Errorf("%q is completed by %v", typed, got)
		}
	}
}

func TestRename(t *testing.T) {
	e, extension := openFarm(t)
	for _, test := range []struct {
		at, name string
		// replaced has pairs of old and new words.
		replaced []string
	}{
		{"the pa|il twice", "tin bucket", []string{"rusty pail", "tin bucket", "pail", "tin bucket"}},
		{"a go|ose (", "ox", []string{"goose", "ox", "geese", "oxen"}},
		{"pail is den|ted", "bent", []string{"dented", "bent"}},
		{"the harv|est", "crop total", []string{"harvest", "crop total"}},
		{"is the to|tal", "sum", []string{"total", "sum"}},
		{"[The b|ird]", "fowl", []string{"bird", "fowl"}},
		{"follow the fr|oth", "cream", []string{"froth", "cream"}},
		{"try mil|king", "churning", []string{"milking", "churning", "Milking", "Churning"}},
		{"the Table of Cr|ops", "Grains", []string{"Crops", "Grains"}},
		{"the yi|eld", "weight", []string{"yield", "weight"}},
		{"shar|pen", "hone", []string{"sharpen", "hone"}},
	} {
		edit, refusal := attemptRequest[workspaceEdit](e, "rename", within(farm, test.at), test.name)
		for uri, text := range map[string]string{e.uri: farm, extension: ploughs} {
			changed, edits := &document{text: text}, edit.Changes[uri]
			slices.SortFunc(edits, func(a, b textEdit) int { return offsetIn(text, b.Range.Start) - offsetIn(text, a.Range.Start) })
			for _, each := range edits {
				changed.edit(&each.Range, each.NewText)
			}
			if changed.text != strings.NewReplacer(test.replaced...).Replace(text) {
				t.Errorf("renaming %q (%s) gives:\n%s", test.at, refusal, changed.text)
			}
		}
	}
	for _, test := range [][3]string{
		{"is a ro|om", "hall", "built into nib"},
		{"the pa|il twice", "rusty nail", "cannot be renamed"},
		{"is the to|tal", "harvest", "cannot be renamed"},
		{"the harv|est", "a. b", "no punctuation"},
	} {
		if _, refusal := attemptRequest[workspaceEdit](e, "rename", within(farm, test[0]), test[1]); !strings.Contains(refusal, test[2]) {
			t.Errorf("renaming %q to %q is answered with %q", test[0], test[1], refusal)
		}
	}
	if got := request[renameTarget](e, "prepareRename", within(farm, "the pa|il twice")); got.Placeholder != "rusty pail" {
		t.Errorf("the name offered is %v", got)
	}
}
