package properties

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func (p *program) matching(pattern string) string {
	return rapid.StringMatching(pattern).Draw(p.T, "text")
}

func TestTextsNeverShareChanges(t *testing.T) {
	check(t, func(p *program) {
		names := places(p, "text", "texts", `"ab a"`)
		texts := map[string]string{}
		for _, name := range names {
			texts[name] = "ab a"
		}
		var name, other string
		on := func(change func(text string) string) func() {
			return func() {
				name, other = pick(p, names...), pick(p, names...)
				texts[name] = change(texts[name])
			}
		}
		p.repeat(on(func(string) string {
			p.do(pick(p, "now %s is %s", "now %s is the echo of %s"), name, other)
			return texts[other]
		}), on(func(text string) string {
			if len(text)+len(texts[other]) > 60 {
				return text
			}
			p.do(`now %s is the substituted form of "[%s] [%s]"`, name, name, other)
			return text + " " + texts[other]
		}), on(func(text string) string {
			sought, replacement := p.matching("[abc]{1,2}"), p.matching("[abc]{0,2}")
			p.do(`replace the text "%s" in %s with "%s"`, sought, name, replacement)
			return strings.ReplaceAll(text, sought, replacement)
		}), on(func(text string) string {
			if text == "" {
				return text
			}
			position := p.number(1, len(text))
			p.do(`replace character number %d in %s with "c"`, position, name)
			return text[:position-1] + "c" + text[position:]
		}), on(func(text string) string {
			p.expectTruth(name+" is "+other, text == texts[other])
			p.expect("[number of words in "+name+"]", len(strings.Fields(text)))
			p.expect("["+name+" in upper case]", strings.ToUpper(text))
			return text
		}))
		for _, name := range names {
			p.expect("["+name+"]", texts[name])
		}
	})
}

func TestAuthorsTextStaysText(t *testing.T) {
	check(t, func(p *program) {
		for range 20 {
			text := p.matching(`[a-z0-9~^@\\{}$#!;:%&*+=<>()|é£ßñ-]{1,30}`)
			p.expect(text, text)
			p.do(`let the sample be "%s"`, text)
			p.expect("[number of characters in the sample]", len([]rune(text)))
		}
	})
}

// pattern draws a regular expression that Go and Inform read alike. No repeated part of it can match nothing.
func pattern(p *program, depth int) string {
	atom := pick(p, "a", "b", "c", ".", `\d`, `\w`, "[ab]", "[^a]", "[a-c1]")
	if depth > 0 && p.number(0, 2) == 0 {
		atom = fmt.Sprintf(pick(p, "(a%s%s)", "(b%s|c%s)"), pattern(p, depth-1), pattern(p, depth-1))
	}
	atom += pick(p, "", "", "*", "+", "?", "*?", "+?", "{2}", "{1,2}")
	if depth > 0 && pick(p, false, true) {
		atom += pattern(p, depth-1)
	}
	return atom
}

func TestRegularExpressionsMatchAsGoDoes(t *testing.T) {
	check(t, func(p *program) {
		for range 20 {
			expression := pick(p, "", "", "^") + pattern(p, 2) + pick(p, "a", "b", "c$")
			text := p.matching("[abc1]{1,12}")
			p.do(`let the pattern be "%s"`, strings.NewReplacer("[", "<", "]", ">").Replace(expression))
			p.do(`let the sample be "%s"`, text)
			p.expect("[if the sample matches the regular expression the pattern][text matching regular expression][end if]",
				regexp.MustCompile(expression).FindString(text))
		}
	})
}
