package index

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"html"
	"path/filepath"
	"strconv"
	"strings"

	"nib/lexer"
	"nib/model"
	"nib/sentences"
	"nib/source"
	"nib/tools/output"
)

//go:embed style.css
var style []byte

//go:embed index.js
var script []byte

const (
	styleName  = "style.css"
	scriptName = "index.js"

	// Every page has these.
	searchBox = `<input id="search" type="search" placeholder="Search" aria-label="Search the index">`
	pageEnd   = "</main>\n<script src=\"index.js\"></script>\n</html>\n"
)

// entry is one line of a page, with the entries that belong under it. All its strings are plain text.
type entry struct {
	title, detail string
	// sentence is source text for the reader to copy.
	sentence string
	// at is where the source declares it.
	at       lexer.Span
	anchor   string
	children []entry
	// numbered makes the children an ordered list.
	numbered bool
	// grid is a table whose first row is its headings.
	grid [][]string
	// unlisted keeps it out of the search.
	unlisted bool
}

type page struct {
	file, title string
	// picture is markup that goes above the entries.
	picture string
	entries []entry
}

// searchItem is what index.js looks through.
type searchItem struct {
	Title string `json:"title"`
	Page  string `json:"page"`
	Link  string `json:"link"`
}

type site struct {
	story   *model.Story
	title   string
	pages   []page
	sources []*source.File
	numbers map[*source.File]int
	items   []searchItem
}

// Build gives the files of a story's index. The first is index.html.
func Build(story *model.Story) []output.File {
	s := &site{story: story, title: storyTitle(story), numbers: map[*source.File]int{}}
	s.pages = []page{
		{file: "index.html", title: "Map", picture: drawMap(story), entries: s.world()},
		{file: "kinds.html", title: "Kinds", entries: s.kinds()},
		{file: "actions.html", title: "Actions", entries: s.actions()},
		{file: "rules.html", title: "Rules", entries: s.rulebooks()},
		{file: "phrases.html", title: "Phrases", entries: s.phrasebook()},
		{file: "scenes.html", title: "Scenes", entries: s.scenes()},
		{file: "relations.html", title: "Relations", entries: s.relations()},
		{file: "tables.html", title: "Tables", entries: s.tables()},
	}
	var files []output.File
	for _, current := range s.pages {
		var body strings.Builder
		body.WriteString(current.picture)
		if len(current.entries) == 0 {
			body.WriteString("<p>This story has none.</p>\n")
		}
		s.writeEntries(&body, current, current.entries, "ul")
		files = append(files, output.File{Path: current.file, Content: s.frame(current.title, body.String())})
	}
	for number, file := range s.sources {
		files = append(files, output.File{Path: sourcePage(number), Content: s.frame(filepath.Base(file.Path), listing(file))})
	}
	// Marshalling cannot fail on strings, and escapes whatever could end a script.
	items, _ := json.Marshal(s.items)
	searchable := fmt.Appendf(nil, "const items = %s;\n%s", items, script)
	return append(files, output.File{Path: styleName, Content: style}, output.File{Path: scriptName, Content: searchable})
}

func storyTitle(story *model.Story) string {
	for _, variable := range story.Variables {
		if text, ok := variable.Initial.(*model.Text); ok && strings.EqualFold(variable.Name, "story title") {
			return text.Plain
		}
	}
	return "Untitled"
}

func (s *site) frame(title, body string) []byte {
	var out strings.Builder
	fmt.Fprintf(&out, `<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%[2]s: %[1]s</title>
<link rel="stylesheet" href="style.css">
<header><strong>%[2]s</strong><nav>`, html.EscapeString(title), html.EscapeString(s.title))
	for _, other := range s.pages {
		current := ""
		if other.title == title {
			current = ` aria-current="page"`
		}
		fmt.Fprintf(&out, `<a href="%s"%s>%s</a>`, other.file, current, other.title)
	}
	fmt.Fprintf(&out, `</nav>%s</header>
<ul id="found" hidden></ul>
<main>
<h1>%s</h1>
%s%s`, searchBox, html.EscapeString(title), body, pageEnd)
	return []byte(out.String())
}

func (s *site) writeEntries(out *strings.Builder, on page, entries []entry, list string) {
	if len(entries) == 0 {
		return
	}
	fmt.Fprintf(out, "<%s>\n", list)
	for _, item := range entries {
		if item.anchor == "" {
			item.anchor = "entry-" + strconv.Itoa(len(s.items))
		}
		if item.unlisted {
			out.WriteString("<li>")
		} else {
			s.items = append(s.items, searchItem{item.title, on.title, on.file + "#" + item.anchor})
			fmt.Fprintf(out, `<li id="%s">`, item.anchor)
		}
		fmt.Fprintf(out, `<span class="title">%s</span>`, html.EscapeString(item.title))
		if item.detail != "" {
			fmt.Fprintf(out, ` <span class="detail">%s</span>`, html.EscapeString(item.detail))
		}
		out.WriteString(s.sourceLink(item.at))
		if item.sentence != "" {
			fmt.Fprintf(out, `<details><summary>To change this</summary><code>%s</code></details>`, html.EscapeString(item.sentence))
		}
		writeGrid(out, item.grid)
		if item.numbered {
			s.writeEntries(out, on, item.children, "ol")
		} else {
			s.writeEntries(out, on, item.children, "ul")
		}
		out.WriteString("</li>\n")
	}
	fmt.Fprintf(out, "</%s>\n", list)
}

func writeGrid(out *strings.Builder, grid [][]string) {
	if len(grid) == 0 {
		return
	}
	out.WriteString("<table>")
	tag := "th"
	for _, row := range grid {
		out.WriteString("<tr>")
		for _, cell := range row {
			fmt.Fprintf(out, "<%s>%s</%[1]s>", tag, html.EscapeString(cell))
		}
		out.WriteString("</tr>\n")
		tag = "td"
	}
	out.WriteString("</table>")
}

func (s *site) sourceLink(at lexer.Span) string {
	if at.Empty() {
		return ""
	}
	place := s.story.Text.Range(at)
	if place.File == nil {
		return ""
	}
	number, seen := s.numbers[place.File]
	if !seen {
		number = len(s.sources)
		s.numbers[place.File] = number
		s.sources = append(s.sources, place.File)
	}
	name := html.EscapeString(filepath.Base(place.File.Path))
	return fmt.Sprintf(` <a class="source" href="%s#L%d">%s:%[2]d</a>`, sourcePage(number), place.Position().Line, name)
}

func sourcePage(number int) string { return "source-" + strconv.Itoa(number+1) + ".html" }

func listing(file *source.File) string {
	var out strings.Builder
	out.WriteString(`<ol class="listing">`)
	for index, line := range strings.Split(file.Content, "\n") {
		fmt.Fprintf(&out, "<li id=\"L%d\">%s</li>\n", index+1, html.EscapeString(line))
	}
	return out.String() + "</ol>\n"
}

func spanOf(sentence *sentences.Sentence) lexer.Span {
	if sentence == nil {
		return lexer.Span{}
	}
	return sentence.Span
}

// joined sets the parts that are not empty apart with commas.
func joined(parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, ", ")
}

func when(holds bool, text string) string {
	if holds {
		return text
	}
	return ""
}
