package lexer

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"nib/problems"
	"nib/source"
)

func lex(content string) (*Text, Span) {
	text := NewText(&problems.Log{})
	return text, text.Lex(source.NewFile("story.ni", []byte(content)))
}

func spell(text *Text, spans ...Span) string {
	var parts []string
	for _, span := range spans {
		parts = append(parts, text.String(span))
	}
	return strings.Join(parts, "|")
}

func TestWords(t *testing.T) {
	for content, want := range map[string]string{
		`Say "It is [hot]."; stop.`:       `Say|"It is [hot]."|;|stop|.`,
		`At 10:30 AM: pay 1,000 or 3.14.`: `At|10:30|AM|:|pay|1,000|or|3.14|.`,
		`a[one [two] "]b`:                 `a|b`,
		`To go: (- x = "[" ; -).`:         `To|go|:|(- x = "[" ; -)|.`,
		"\u0391 cat \u0399t • x":          `cat|t|x`,
		"the сова с луны, 5 €":            `the|сова|с|луны|,|5|€`,
		"a | b |__ c. | d":                `a|||b|c|.|d`,
		`let x be (-1)`:                   `let|x|be|(|-1|)`,
		`{1, 2}"text"`:                    `{|1|,|2|}|"text"`,
	} {
		text, span := lex(content)
		var words []Span
		for at := span.Start; at < span.End; at++ {
			words = append(words, One(at))
		}
		if got := spell(text, words...); got != want {
			t.Errorf("%s: got %s, want %s", content, got, want)
		}
	}
}

func TestGaps(t *testing.T) {
	text, span := lex("a b  c\td\n\t\te\n[note]\nf\n \t\ng")
	var got []Gap
	for at := span.Start + 1; at < span.End; at++ {
		got = append(got, text.Gap(at))
	}
	if want := []Gap{SpaceGap, WideGap, TabGap, LineGap, LineGap, ParagraphGap}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if tabs, _ := text.Indentation(span.Start + 4); tabs != 2 {
		t.Errorf("got %d tabs, want 2", tabs)
	}
}

func TestUnendingText(t *testing.T) {
	for content, want := range map[string]string{
		`a "b`: "PM_UnendingQuote", `a [b [c]`: "PM_UnendingComment", `a (- b`: "PM_UnendingI6",
	} {
		text, _ := lex(content)
		found := text.Log.Problems()
		if len(found) != 1 || found[0].Code != want || found[0].Range.Position().Column != 3 {
			t.Errorf("%s: got %+v, want %s at column 3", content, found, want)
		}
	}
}

func TestPiecesKeepTheirPlaces(t *testing.T) {
	text, span := lex("\"One \n  two\n\nthree [The noun].\"")
	pieces, ok := text.Pieces(span.Start)
	if !ok || len(pieces) != 3 || pieces[0].Literal != "One two\n\nthree " || pieces[2].Literal != "." {
		t.Fatalf("got %+v", pieces)
	}
	inside := pieces[1].Substitution
	if got := text.Range(inside).Position(); text.String(inside) != "The noun" || got != (source.Position{Line: 4, Column: 8}) {
		t.Errorf("got %q at %v", text.String(inside), got)
	}
}

func TestMatch(t *testing.T) {
	for _, test := range []struct {
		content string
		pattern Pattern
		want    string
	}{
		{"A cat is a kind of animal", "... is/are a/an? kind of ...", "A cat|animal"},
		{"Cats are kind of animal", "... is/are a/an? kind of ...", "Cats|animal"},
		{"x (a is b) is c is d", "... is ...", "x (a is b)|c is d"},
		{"Man Of War of Rome", "... _of ...", "Man Of War|Rome"},
		{`put "x" on`, "put <text> {in/on} ***", `"x"|on`},
		{"is b", "... is ...", "none"},
		{"put x on", "put <text> ...", "none"},
	} {
		text, span := lex(test.content)
		got := "none"
		if match, ok := text.Match(span, test.pattern); ok {
			got = spell(text, match[0], match[1])
		}
		if got != test.want {
			t.Errorf("%s against %s: got %s, want %s", test.content, test.pattern, got, test.want)
		}
	}
}

func TestSplit(t *testing.T) {
	text, span := lex("a, {b, c} and Bed And Board, and d or e")
	if got, want := spell(text, text.Split(span, Commas|And)...), "a|{b, c}|Bed And Board|d or e"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func FuzzLexer(f *testing.F) {
	f.Add(`To say "a [b] c": (- x -). [note] 1,000`)
	f.Fuzz(func(t *testing.T, content string) {
		text, span := lex(content)
		for at := span.Start; at < span.End; at++ {
			where := text.Range(One(at))
			if where.File.Content[where.Start:where.End] != text.Raw(at) || text.Raw(at) == "" {
				t.Fatalf("word %q is misplaced at %d", text.Raw(at), where.Start)
			}
			if text.Has(at, QuotedText) {
				text.Pieces(at)
			}
		}
	})
}

func TestTooManyWordsAreRefused(t *testing.T) {
	for _, word := range []string{"a ", "!"} {
		log := &problems.Log{}
		words := NewText(log).LexString(strings.Repeat(word, MaxWords+10), Span{})
		if found := log.Problems(); len(found) != 1 || found[0].Code != "PM_TooManyWords" || words.Len() > MaxWords+1 {
			t.Errorf("%q repeated gave %d words, and %v", word, words.Len(), found)
		}
	}
}

func TestASpanIsWrittenWithOneSpaceForEachGap(t *testing.T) {
	parts := []string{"a", "Bee", ",", "(", " ", " ", "  ", "\t", "\n", "[]", "[x y]", `"q r"`, "\u200b", "é"}
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		content := "start "
		for range 12 {
			content += parts[random.IntN(len(parts))]
		}
		text := NewText(&problems.Log{})
		whole := text.LexString(content+" end", Span{})
		cut := whole.Start + 1 + random.Int32N(int32(whole.Len()-1))
		for _, span := range []Span{whole.From(cut), whole.Before(cut), text.Splice(whole.From(cut), whole.Before(cut))} {
			want := text.join(span, text.Raw, func(index int32) bool { return text.Gap(index) != NoGap })
			if got := text.String(span); got != want {
				t.Fatalf("in %q, got %q for %q", content, got, want)
			}
		}
	}
}
