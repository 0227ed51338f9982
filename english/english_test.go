package english

import (
	"strings"
	"testing"
)

func TestInflections(t *testing.T) {
	for _, group := range []struct {
		inflect func(string) string
		pairs   string
	}{
		{Plural, "box:boxes,Gold Coin:Gold Coins,woman:women,knife:knives,city:cities,day:days,sheep:sheep,potato:potatoes,axis:axes,piano:pianoes,peso:pesos,talisman:talismen,money:moneys"},
		{PresentParticiple, "take off:taking off,drop:dropping,die:dying,see:seeing,open:opening,quit:quitting,panic:panicking,wait:waiting"},
		{PastTense, "carry:carried,rub:rubbed,listen:listened,overtake:overtook,discover:discovered,relate:related,unzip:unzipped,render:rendered,burn:burnt,spell:spelt,lie:lied"},
		{PastOfPresentParticiple, "taking off:taken off,putting it on:put it on,tying:tied,singing:sung,dropping:dropped,prying:pried,waving:waved"},
		{ThirdPerson, "go:goes,pass:passes,carry:carries,have:has"},
		{Comparative, "big:bigger,heavy:heavier,large:larger,good:better,far:farther,cheap:cheaper"},
		{Superlative, "thin:thinnest,tall:tallest"},
	} {
		for pair := range strings.SplitSeq(group.pairs, ",") {
			word, want, _ := strings.Cut(pair, ":")
			if got := group.inflect(word); got != want {
				t.Errorf("%s: got %q, want %q", word, got, want)
			}
		}
	}
}

func TestConjugate(t *testing.T) {
	for _, test := range []struct {
		verb    string
		tense   Tense
		person  Person
		negated bool
		want    string
	}{
		{"eat", Perfect, ThirdSingular, true, "has not eaten"},
		{"do", Present, ThirdSingular, true, "does not"},
		{"be", Past, SecondSingular, false, "were"},
		{"be able to see", Present, FirstPlural, true, "cannot see"},
		{"might", Past, ThirdPlural, true, "might not have"},
		{"'re", Present, FirstSingular, false, "'m"},
	} {
		if got := Conjugate(test.verb).Form(test.tense, test.person, test.negated); got != test.want {
			t.Errorf("%s: got %q, want %q", test.verb, got, test.want)
		}
	}
	if got := Conjugate("might").Governed(Past, Conjugate("go")); got != "gone" {
		t.Errorf("might have %s", got)
	}
}

func TestNumbers(t *testing.T) {
	if got := Ordinal(1121); got != "one thousand one hundred and twenty-first" {
		t.Errorf("got %q", got)
	}
	if value, ok := ParseOrdinal("22nd"); !ok || value != 22 {
		t.Errorf("22nd read as %d", value)
	}
	if _, ok := ParseCardinal("thirteen"); ok {
		t.Error("source text has no number words above twelve")
	}
}
