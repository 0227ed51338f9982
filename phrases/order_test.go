package phrases_test

import (
	"slices"
	"strings"
	"testing"

	"nib"
	"nib/model"
	"nib/source"
)

const harbour = `The Pier is a room. The Coast is a region. The Pier is in the Coast.
The crate is a container in the Pier. Storm is a scene.

`

func compile(t *testing.T, story string) *model.Story {
	t.Helper()
	result := nib.Compile(&nib.Project{Source: source.NewFile("story.ni", []byte(harbour+story))}, nib.Options{})
	if result.Failed() {
		t.Fatalf("%+v", result.Problems[0])
	}
	return result.Story
}

// Each case gives preambles, which are named a, b, c and so on, then any listing sentences, then the order expected.
func TestRuleOrder(t *testing.T) {
	for _, test := range []struct{ preambles, listings, want string }{
		{"doing something|taking or dropping something|taking the crate|taking an open container", "", "cdba"},
		{"entering a container|entering a supporter|entering a vehicle", "", "cab"},
		{"taking a person|taking a man|taking an animal|taking a lit woman|taking a lit man|taking a woman", "", "debcfa"},
		{"waiting when the crate is open|waiting in the Coast|waiting in the Pier|waiting", "", "cbad"},
		{"going|going nowhere|going north|going north from the Pier", "", "dbca"},
		{"going north|going to a room|going nowhere|going somewhere|going to the Pier", "", "ecbda"},
		{"waiting|an actor waiting|waiting when the crate is open|an actor waiting when the crate is open", "", "dcba"},
		{"taking the noun|taking the crate|taking an open container|taking scenery", "", "badc"},
		{"taking something which is in a container|taking a container|taking something which is in the crate", "", "cba"},
		{"taking the crate|exiting from a container|taking something in the Pier", "", "cba"},
		{"waiting when the player is in a dark room|waiting when nothing is in the crate|waiting when not in darkness", "", "bac"},
		{"waiting|waiting during Storm|waiting for the third time", "", "cba"},
		{"waiting|jumping|sleeping", "The c rule is listed first in the instead rules.", "cab"},
		{"waiting|jumping|sleeping", "The a rule is listed instead of the c rule in the instead rules.", "ba"},
		{"waiting|jumping|sleeping", "The a rule is listed after the b rule in the instead rules.", "bca"},
		{"waiting|jumping|sleeping", "The a rule is listed in the instead rules.", "abc"},
		{"waiting|jumping|sleeping", "The b rule and the c rule are not listed in any rulebook.", "a"},
	} {
		var story strings.Builder
		for i, preamble := range strings.Split(test.preambles, "|") {
			story.WriteString("Instead of " + preamble + " (this is the rank-" + string(rune('a'+i)) + " rule): do nothing.\n\n")
		}
		listings := strings.NewReplacer(" a ", " rank-a ", " b ", " rank-b ", " c ", " rank-c ").Replace(test.listings)
		rulebooks := compile(t, story.String()+listings).Rulebooks
		instead := rulebooks[slices.IndexFunc(rulebooks, func(book *model.Rulebook) bool { return strings.EqualFold(book.Name, "instead") })]
		got := ""
		for _, rule := range instead.Rules {
			got += strings.TrimSuffix(strings.TrimPrefix(rule.Name, "rank-"), " rule")
		}
		if got != test.want {
			t.Errorf("%s %s: got %s, want %s", test.preambles, test.listings, got, test.want)
		}
	}
}

func TestNarrowerPhrasesComeFirst(t *testing.T) {
	story := compile(t, `To stow (X - a thing): do nothing.

To stow (X - an open container): do nothing.

To stow (X - a container): do nothing.

To stow (X - a thing) away: do nothing.`)
	own := slices.DeleteFunc(slices.Clone(story.Phrases), func(phrase *model.Phrase) bool { return !strings.HasPrefix(phrase.Name, "To stow") })
	slices.SortFunc(own, func(a, b *model.Phrase) int { return a.Order - b.Order })
	var got []string
	for _, phrase := range own {
		got = append(got, strings.TrimPrefix(phrase.Name, "To stow (X - "))
	}
	if want := []string{"a thing) away", "an open container)", "a container)", "a thing)"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
