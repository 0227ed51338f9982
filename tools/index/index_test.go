package index

import (
	"fmt"
	"html"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"nib"
	"nib/model"
	"nib/source"
)

func compile(t *testing.T, text string) *model.Story {
	t.Helper()
	result := nib.Compile(&nib.Project{Source: source.NewFile("story.ni", []byte(text))}, nib.Options{})
	if result.Failed() {
		t.Fatal(result.Problems[0].Message)
	}
	return result.Story
}

const small = `"<b>Fish</b> & Chips"

The Quay is a room. The <i>Shop is north of the Quay. The Loft is above the Quay.
The hatch is a door. It is east of the Quay and west of the Shed.
South of the Quay is the Sea. North of the Sea is nowhere.
Instead of waiting: say "1". Instead of waiting in the Quay: say "2".

Table of Prices
item	price
"</table><script>"	3
`

func TestPages(t *testing.T) {
	pages := map[string]string{}
	for _, file := range Build(compile(t, small)) {
		pages[file.Path] = string(file.Content)
	}
	link := regexp.MustCompile(`href="([^"#]*)#([^"]+)"`)
	for name, page := range pages {
		for _, markup := range []string{"<b>", "<i>", "<script>"} {
			if strings.Contains(page, markup) {
				t.Errorf("%s has the story's %s as markup", name, markup)
			}
		}
		for _, found := range link.FindAllStringSubmatch(page, -1) {
			target := page
			if found[1] != "" {
				target = pages[found[1]]
			}
			if !strings.Contains(target, `id="`+found[2]+`"`) {
				t.Fatalf("%s has a broken link, %s", name, found[0])
			}
		}
	}
	for feature, want := range map[string]int{`class="door"`: 1, "marker-end": 1, "way dashed": 1, `<path class="way`: 4} {
		if got := strings.Count(pages["index.html"], feature); got != want {
			t.Errorf("the map has %d of %s, and should have %d", got, feature, want)
		}
	}
	if rules := pages["rules.html"]; strings.Index(rules, "Instead of waiting in the Quay<") > strings.Index(rules, "Instead of waiting<") {
		t.Error("the more specific rule should be listed first")
	}
}

func TestEachResponseHasASentenceThatChangesIt(t *testing.T) {
	const own = `
This is the tide rule: say "The <tide>
	turns." (B).

The can't go that way rule response (A) is "No way."

`
	story := compile(t, small+own)
	var pages, sentences string
	for _, file := range Build(story) {
		pages += string(file.Content)
	}
	for _, found := range regexp.MustCompile(`<code>(.*?)</code>`).FindAllStringSubmatch(pages, -1) {
		if sentence := html.UnescapeString(found[1]) + "\n"; !strings.Contains(sentences, sentence) {
			sentences += sentence
		}
	}
	for _, want := range []string{`The tide rule response (B) is "The <tide> turns.".`, `way rule response (A) is "No way.".`} {
		if !strings.Contains(sentences, want) {
			t.Errorf("the index lacks %s", want)
		}
	}
	for _, response := range compile(t, small+own+sentences).Responses {
		if response.Replacement.Empty() {
			t.Errorf("nothing changes the %s", response.Name)
		}
	}
}

func TestRoomsNeverOverlap(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	directions := []string{"north of", "south of", "east of", "west of", "northeast of", "southwest of", "above", "below", "inside from"}
	var text strings.Builder
	used := map[[2]int]bool{}
	for room := range 300 {
		fmt.Fprintf(&text, "R%d is a room.\n", room)
		if exit := [2]int{chance.IntN(room + 1), chance.IntN(len(directions))}; exit[0] != room && !used[exit] {
			used[exit] = true
			fmt.Fprintf(&text, "R%d is %s R%d.\n", room, directions[exit[1]], exit[0])
		}
	}
	plan := layOut(compile(t, text.String()))
	taken := map[cell]bool{}
	for _, at := range plan.cells {
		taken[at] = true
	}
	if len(taken) != 300 {
		t.Errorf("300 rooms stand in %d cells", len(taken))
	}
}
