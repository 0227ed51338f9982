package world

import (
	"fmt"
	"strings"
	"testing"

	"nib/english"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/readings"
	"nib/sentences"
	"nib/source"
	"nib/typecheck"
)

const smallLibrary = `
An object can be proper-named or improper-named. An object can be plural-named.
An object has a text called printed name. An object has a text called indefinite article.
A room is a kind. A thing is a kind. A direction is a kind. A region is a kind.
A door, a container, a supporter, a backdrop and a person are kinds of thing.
A room can be lighted or dark. A room has a text called description.
A thing has a text called description. A thing has a text called initial appearance.
A thing can be scenery. A thing can be wearable. A thing can be fixed in place or portable.
Scenery is usually fixed in place.
A container can be open or closed. A container is usually open. A door is always fixed in place.
A direction has a direction called opposite.
North, south, east and west are directions.
The opposite of north is south. The opposite of south is north.
The opposite of east is west. The opposite of west is east.
Yourself is a person. The player is a person that varies.
`

func build(t *testing.T, story string) *World {
	t.Helper()
	text := lexer.NewText(&problems.Log{})
	library := sentences.LibraryPart{Title: "Small", Author: "Test", Files: []*source.File{{Path: "small.ni", Content: smallLibrary}}}
	outline := sentences.Read(text, &source.File{Path: "story.ni", Content: story}, sentences.Options{Library: []sentences.LibraryPart{library}})
	built := model.NewStory(model.Settings{}, text, outline)
	lexicon := readings.NewLexicon(built)
	built.AddRelation(&model.Relation{Builtin: model.Equality})
	for infinitive, builtin := range map[string]model.Builtin{
		"be in": model.Containment, "be on": model.Support, "be part of": model.Incorporation, "carry": model.Carrying, "wear": model.Wearing,
	} {
		sense := model.VerbSense{Relation: built.AddRelation(&model.Relation{Builtin: builtin}), Reversed: strings.HasPrefix(infinitive, "be ")}
		lexicon.Declare(&model.Verb{Conjugation: english.Conjugate(infinitive), Sense: sense})
	}
	checker := typecheck.NewChecker(built, lexicon)
	checker.Hooks.UnitLiteral = func(lexer.Span) *model.Literal { return nil }
	w := New(built, lexicon, checker)
	w.Build()
	return w
}

// summary describes each instance that the story made, in a line of its own.
func summary(w *World) string {
	var out strings.Builder
	for _, instance := range w.Story.Instances {
		if instance.Sentence.InLibrary() {
			continue
		}
		fmt.Fprintf(&out, "%s: %v", instance.Name, instance.Kind)
		if holder := instance.Place.Holder; holder != nil {
			fmt.Fprintf(&out, " @%s", holder.Name)
		}
		for _, exit := range append(instance.Place.Exits, instance.Place.Sides...) {
			fmt.Fprintf(&out, " %s>%s", exit.Direction.Name, exit.To.Name)
		}
		for _, value := range instance.Values {
			switch name := value.Property.Name; {
			case name == "printed name" || name == "proper-named":
			case value.Property.EitherOr:
				fmt.Fprintf(&out, " %s=%v", name, value.Holds)
			default:
				fmt.Fprintf(&out, " %s=%s", name, w.Text.String(value.Value.Span()))
			}
		}
		out.WriteString("\n")
	}
	return out.String()
}

func TestAssertions(t *testing.T) {
	for _, test := range []struct{ name, story, want string }{
		{"deduced kinds", `The Hall is east of the Yard. A table is here. On it is a cup. A pin is in the cup.`,
			"Hall: room west>Yard\nYard: room east>Hall\ntable: supporter @Hall\ncup: container @table\npin: thing @cup\n"},
		{"one-way description", `The Hall is a room. The Loft is a dark room north of the Hall.`,
			"Hall: room north>Loft\nLoft: room lighted=false\n"},
		{"door", `The gate is north of the Hall and south of the Yard. It is a door.`,
			"gate: door north>Hall south>Yard\nHall: room north>gate\nYard: room south>gate\n"},
		{"implication and bare text", `The Hall is a room. "Bare." The rug is scenery in the Hall. "Red."`,
			"Hall: room description=\"Bare.\"\nrug: thing @Hall scenery=true description=\"Red.\" fixed in place=true\n"},
		{"assembly", `The Hall is a room. A chin is a kind of thing. One chin is part of every person. Ann is a person.`,
			"Hall: room\nyour chin: chin @Yourself\nAnn: person\nAnn's chin: chin @Ann\n"},
		{"duplicates", `A coin is a kind of thing. The Hall is a room. There are two coins in the Hall.`,
			"Hall: room\n: coin @Hall\n: coin @Hall\n"},
		{"coinciding property", `Colour is a kind of value. The colours are red and blue. A room has a colour. The Hall is a blue room.`,
			"red: colour\nblue: colour\nHall: room Colour=blue\n"},
		{"adjective like a place", `The Hall is a room. A thing can be on fire. The log is an on fire thing in the Hall.`,
			"Hall: room\nlog: thing @Hall on fire=true\n"},
		{"two clauses", `The Hall is a room. The cap is a thing. Ann is a person in the Hall wearing the cap.`,
			"Hall: room\ncap: thing @Ann wearable=true\nAnn: person @Hall\n"},
		{"called", `The Hall is a room. In the Hall is a closed container called bits and bobs.`,
			"Hall: room\nbits and bobs: container @Hall open=false\n"},
	} {
		t.Run(test.name, func(t *testing.T) {
			w := build(t, test.story)
			for _, problem := range w.Text.Log.Problems() {
				t.Errorf("%s: %s", problem.Code, problem.Message)
			}
			if got := summary(w); !strings.EqualFold(got, test.want) {
				t.Errorf("got\n%swant\n%s", got, test.want)
			}
		})
	}
}

func TestProblems(t *testing.T) {
	for story, want := range map[string]problems.Code{
		`The cat is the dog.`: "PM_ChalkCheese",
		`The Hall is a room. The box is in the Hall. The box is in the bag.`:                                                                  "PM_SpatialContradiction",
		`The Hall is a room. The Hall is portable.`:                                                                                           "PM_PropertyNotPermitted",
		`The Hall is a room. The box is in the bag. The bag is in the box.`:                                                                   "PM_IllFounded",
		`A limb is a kind of thing. A limb is part of every thing.`:                                                                           "PM_AssemblyRegress",
		`A limb is a kind of thing. A joint is a kind of thing. A limb is part of every joint. A joint is part of every limb. Arm is a limb.`: "PM_AssemblyLoop",
		`The gate is a portable door.`:                                                                                                        "PM_InstanceContradiction",
		`The tally is a number that varies. The tally is "x".`:                                                                                "PM_GlobalKindWrong",
	} {
		found := build(t, story).Text.Log.Problems()
		if len(found) == 0 || found[0].Code != want {
			t.Errorf("%s: got %v, want %s", story, found, want)
		}
	}
}

func TestTooManyPropertiesAreRefused(t *testing.T) {
	for kind, count := range map[string]int{"text": 1500, "number": 3600} {
		var story strings.Builder
		story.WriteString("The Hall is a room.\n")
		for index := range count {
			fmt.Fprintf(&story, "A thing has a %s called note%d. The page%d is a thing.\n", kind, index, index)
		}
		found := build(t, story.String()).Text.Log.Problems()
		if len(found) != 1 || found[0].Code != "PM_TooManyPropertyValues" {
			t.Errorf("%s: got %v", kind, found)
		}
	}
}
