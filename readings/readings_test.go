package readings

import (
	"fmt"
	"strings"
	"testing"

	"nib/english"
	"nib/lexer"
	"nib/model"
	"nib/problems"
	"nib/sentences"
)

type fixture struct {
	*Lexicon
}

func newFixture() fixture {
	story := model.NewStory(model.Settings{}, lexer.NewText(&problems.Log{}), nil)
	story.AddRelation(&model.Relation{Builtin: model.Equality})
	return fixture{NewLexicon(story)}
}

func (f fixture) span(words string) lexer.Span { return f.text.LexString(words, lexer.Span{}) }

func (f fixture) object(name string, heading *sentences.Heading) *model.Instance {
	instance := &model.Instance{Kind: f.story.Kinds.Object}
	instance.Name = name
	instance.Sentence = &sentences.Sentence{Heading: heading}
	f.Declare(instance)
	return instance
}

func TestKinds(t *testing.T) {
	f := newFixture()
	for written, want := range map[string]string{
		"a number":                                     "number",
		"lists of lists of texts":                      "list of lists of texts",
		"relation of numbers to texts":                 "relation of numbers to texts",
		"phrase (number, text) -> nothing":             "phrase (number, text) -> nothing",
		"object based rulebook producing a number":     "objects based rulebook producing numbers",
		"list of values of kind K":                     "list of Ks",
		"K valued table column":                        "Ks valued table column",
		"value of kind K based rule producing a value": "Ks based rule producing values",
		"list of frogs":                                "nothing",
	} {
		if got := f.KindPattern(f.span(written)).String(); got != want {
			t.Errorf("%q was read as %q, want %q", written, got, want)
		}
	}
}

func TestShortenedNames(t *testing.T) {
	f := newFixture()
	root := &sentences.Heading{LastIndex: 2}
	early := &sentences.Heading{Parent: root, Index: 1, LastIndex: 1}
	late := &sentences.Heading{Parent: root, Index: 2, LastIndex: 2}
	f.object("big red ball", late)
	blue := f.object("blue ball", early)
	green := f.object("green ball", late)
	f.object("room 101", early)
	for _, test := range []struct {
		words string
		from  *sentences.Heading
		want  *model.Instance
	}{{"ball", early, blue}, {"ball", late, green}, {"ball", root, blue}, {"ball green", early, green}, {"101", early, nil}, {"red blue", early, nil}} {
		if got := f.Object(f.span(test.words), &sentences.Sentence{Heading: test.from}); got != test.want {
			t.Errorf("%q under heading %d found %v, want %v", test.words, test.from.Index, got, test.want)
		}
	}
}

func TestManyNamesThatShareWords(t *testing.T) {
	f := newFixture()
	root := &sentences.Heading{}
	made := map[string]*model.Instance{}
	for index := range 8000 {
		name := fmt.Sprintf("a%d b%d c%d box", index%20, index/20%20, index/400)
		made[name] = f.object(name, root)
	}
	for name, want := range made {
		if got := f.Object(f.span(strings.TrimSuffix(name, " box")), nil); got != want {
			t.Fatalf("%q found %v", name, got)
		}
	}
	if got := f.Object(f.span("box b3"), nil); got != made["a0 b3 c0 box"] {
		t.Errorf("the earliest of the tied names should win, not %v", got)
	}
}

func TestVerbUsages(t *testing.T) {
	f := newFixture()
	for _, infinitive := range []string{"carry", "be on", "be on top of", "be able to see"} {
		f.Declare(&model.Verb{Conjugation: english.Conjugate(infinitive), Sense: model.VerbSense{Relation: &model.Relation{}}})
	}
	for _, test := range []struct {
		words             string
		tense             english.Tense
		negated, reversed bool
	}{
		{"carries", english.Present, false, false},
		{"doesn't carry", english.Present, true, false},
		{"had not carried", english.PastPerfect, true, false},
		{"has been carried by", english.Perfect, false, true},
		{"was not on top of", english.Past, true, false},
		{"cannot be seen by", english.Present, true, true},
	} {
		uses := f.VerbsAt(nil, f.span(test.words+" Bob"))
		if len(uses) == 0 {
			t.Fatalf("%q is not a verb", test.words)
		}
		use := uses[0]
		if f.text.String(use.Words) != test.words || use.Tense != test.tense || use.Negated != test.negated || use.Sense.Reversed != test.reversed {
			t.Errorf("%q was read as %+v", test.words, use)
		}
	}
}

func TestWordingsDivideEarliestFirstAndKeepBrackets(t *testing.T) {
	f := newFixture()
	token := model.PhrasePart{Token: &model.Token{}}
	f.Declare(&model.Phrase{Sort: model.ValuePhrase, Wording: []model.PhrasePart{token, {Words: f.text.InternAll("+ plus")}, token}})
	var got []string
	for _, use := range f.Uses(model.ValuePhrase, f.span("1 + (2 + 3) plus 4")) {
		got = append(got, f.text.String(use.Tokens[0]))
	}
	if want := "1|1 + (2 + 3)"; strings.Join(got, "|") != want {
		t.Errorf("first tokens are %q, want %q", got, want)
	}
}

func TestRepetitions(t *testing.T) {
	f := newFixture()
	for words, want := range map[string]model.Repetition{
		"waiting for the third time":           {Count: 3},
		"waiting more than twice":              {Count: 2, Comparison: model.GreaterThan},
		"waiting for at least 4 turns":         {Count: 4, Comparison: model.AtLeast, Turns: true},
		"waiting for the second to fifth time": {Count: 2, Until: 5},
	} {
		rest, got := CutRepetition(f.text, f.span(words))
		if got == nil || *got != want || f.text.String(rest) != "waiting" {
			t.Errorf("%q was read as %q and %+v", words, f.text.String(rest), got)
		}
	}
}

func TestMisspelling(t *testing.T) {
	f := newFixture()
	f.object("brass lantern", &sentences.Heading{})
	if hint := f.Guess(f.span("the brass lantren")).Hint(); f.text.String(hint.Written) != "lantren" || hint.Meant != "lantern" {
		t.Errorf("suggested %q for %q", hint.Meant, f.text.String(hint.Written))
	}
}
