package nib_test

import (
	"strings"
	"testing"
)

func TestMisspellingsComeWithAFix(t *testing.T) {
	for story, want := range map[string]string{
		`The descripton of the Pier is "Wet."`:         "description",
		`The crate is a contaner in the Pier.`:         "container",
		`Every turn: end the story finaly.`:            "finally",
		`Instead of takng something: stop.`:            "taking",
		`The Pier is drak.`:                            "dark",
		`The crate is in the Pier. It is scenary.`:     "scenery",
		`Every turn: say "[line brake]".`:              "break",
		`Every turn: say "[if true is true]A[endif]".`: "end if",
		`Every turn: now the player is litt.`:          "lit",
		`Understand "grab [somthing]" as taking.`:      "something",
		`Use scorng.`:                                   "scoring",
		`Include Locksmth by Emily Short.`:              "Locksmith",
		`Dusk is a scene. Dsuk ends when true is true.`: "Dusk",
		"Every turn:\n\tstop.\n\tsay \"B\".":            ";",
		"Every turn:\n\tsay \"A\"\n\tsay \"B\".":        `"A";`,
	} {
		result := compileText("The Pier is a room.\n\n" + story)
		if !result.Failed() || result.Problems[0].Fix == nil || result.Problems[0].Fix.Replacement != want {
			t.Errorf("%s: want the fix %s, got %+v", story, want, result.Problems)
		}
	}
}

func TestBeginnersSlipsGetOneProblemAndARemedy(t *testing.T) {
	for story, want := range map[string]string{
		`The Pier's description is "Wet."`:                                     "'the description of the Pier'",
		`The length of the Pier is 30.`:                                        "'the Pier has a number called the length'",
		`The block attacking rule is removed.`:                                 "'does nothing'",
		`Understand "jetty" to mean the Pier.`:                                 "needs 'as'",
		`Every turn: say "Turn " + turn count.`:                                "square brackets",
		`Gold is 0.`:                                                           "'Gold is initially 0'",
		`The Pier is rotten.`:                                                  "'The Pier can be rotten'",
		`The boat is under the Pier.`:                                          "'under' is not a relationship",
		`A boat is a type of thing.`:                                           "'A boat is a kind of thing'",
		"The Quay is a room\nThe Shed is a room.":                              "full stop missing",
		`The Pier is edible.`:                                                  "belongs to things",
		`Say "Hello".`:                                                         "not inside a rule",
		`Instead of hitting the player: stop.`:                                 "'attacking'",
		`Instead of looking at the player: stop.`:                              "'examining'",
		`Instead of asking someone about the Pier: stop.`:                      "quotation marks",
		`Every turn: set the turn count to 3.`:                                 "'now the turn count is 3'",
		`Every turn: add 1 to the turn count.`:                                 "'increase the turn count by 1'",
		`Every turn: the player is lit.`:                                       "'now the player is lit'",
		`Every turn: examine the player.`:                                      "'try examining the player'",
		`Understand "row" as rowing.`:                                          "'rowing is an action",
		"Every turn:\n\tfor each thing:\n\t\tstop.":                            "can end with a colon",
		"Every turn:\n\tif true is true:\n\t\tsay 1\n\totherwise:\n\t\tsay 2.": "semicolon is needed",
	} {
		found := compileText("The Pier is a room.\n\n" + story).Problems
		if len(found) != 1 || !strings.Contains(found[0].Message, want) {
			t.Errorf("%s: want one problem that says %s, got %d", story, want, len(found))
			for _, problem := range found {
				t.Log(problem.Message)
			}
		}
	}
}

func TestOrdinaryWordsAreNotCorrected(t *testing.T) {
	for _, story := range []string{`Gold is 0.`, `Instead of taking the sword: stop.`, `The boat is next to the Pier.`} {
		if problem := compileText("The Pier is a room.\n\n" + story).Problems[0]; problem.Fix != nil {
			t.Errorf("%s: %s", story, problem.Message)
		}
	}
}
