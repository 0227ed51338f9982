package release

import (
	"bytes"
	"fmt"
	"html"
	"net/url"

	"nib/model"
	"nib/tools/output"
)

const (
	homePageName   = "index.html"
	cardName       = "iFiction.xml"
	sourceName     = "source.txt"
	sourcePageName = "source.html"

	pageStyle = `body { font: 1.1rem/1.5 Georgia, serif; max-width: 44rem; margin: 3rem auto; padding: 0 1rem }
img { max-width: min(100%, 20rem) }
pre { font: inherit; white-space: pre-wrap; tab-size: 4 }`
)

// A page is HTML in which whatever is filled in stays text.
type page struct {
	bytes.Buffer
}

func (p *page) line(format string, texts ...string) {
	escaped := make([]any, len(texts))
	for index, text := range texts {
		escaped[index] = html.EscapeString(text)
	}
	fmt.Fprintf(p, format+"\n", escaped...)
}

func (p *page) link(path, label string) {
	p.line(`<li><a href="%s">%s</a></li>`, address(path), label)
}

func address(path string) string {
	return (&url.URL{Path: path}).String()
}

func (r *Release) newPage() *page {
	p := &page{}
	p.line("<!DOCTYPE html>\n<html lang=\"%s\">", r.record.Language)
	p.line(`<meta charset="utf-8">`)
	p.line(`<meta name="viewport" content="width=device-width, initial-scale=1">`)
	p.line(`<meta prefix="ifiction: http://babel.ifarchive.org/protocol/iFiction/" property="ifiction:ifid" content="%s">`, r.record.ifid)
	p.line("<title>%s</title>", r.record.Title)
	p.line("<style>\n%s\n</style>", pageStyle)
	if r.site != nil && r.templateStyleSheet() != nil {
		p.line(`<link rel="stylesheet" href="%s">`, styleSheetName)
	}
	p.WriteString(r.loadedExtras())
	p.line("<h1>%s</h1>", r.record.Title)
	return p
}

// loadedExtras gives the tags for the author's style sheets and scripts.
func (r *Release) loadedExtras() string {
	var p page
	for _, each := range r.extras {
		switch each.request.Item {
		case model.StyleSheet:
			p.line(`<link rel="stylesheet" href="%s">`, address(each.Path))
		case model.Script:
			p.line(`<script src="%s"></script>`, address(each.Path))
		}
	}
	return p.String()
}

func (r *Release) website() []output.File {
	home := r.newPage()
	home.line("<p>%s by %s (%s)</p>", r.record.Headline, r.record.Author, fmt.Sprint(r.record.Year))
	if r.cover != nil {
		home.line(`<img src="%s" alt="%s">`, address(r.cover.path), r.cover.description)
	}
	for _, paragraph := range r.record.paragraphs() {
		home.line("<p>%s</p>", paragraph)
	}
	home.line("<ul>")
	r.linkPlayer(home)
	home.link(r.BlorbName(), fmt.Sprintf("Story file, release %d", r.record.release))
	r.linkCompanions(home)
	home.line("</ul>")
	files := []output.File{{Path: homePageName, Content: home.Bytes()}}
	if r.showsSource() {
		source := r.newPage()
		source.line("<pre>%s</pre>", r.project.Source.Content)
		files = append(files, output.File{Path: sourcePageName, Content: source.Bytes()})
	}
	if r.site != nil {
		return r.templateWebsite(files)
	}
	return files
}

func (r *Release) showsSource() bool {
	request, wanted := r.requests.Find(model.SourceText)
	return wanted && !request.Private
}

func (r *Release) linkPlayer(home *page) {
	if r.HasPlayer() {
		home.link(playPageName, "Play in your browser")
	}
}

func (r *Release) linkCompanions(home *page) {
	if r.showsSource() {
		home.link(sourcePageName, "Source text")
	}
	if request, _ := r.requests.Find(model.LibraryCard); request.Public {
		home.link(cardName, "Library card")
	}
	if request, _ := r.requests.Find(model.Solution); request.Public && r.solution != nil {
		home.link(solutionName, "Solution")
	}
	for _, request := range r.requests {
		if request.Item == model.AuxiliaryFile && request.Description != "" {
			home.link(request.Name, request.Description)
		}
	}
}
