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
	for _, each := range r.extras {
		switch each.request.Item {
		case model.StyleSheet:
			p.line(`<link rel="stylesheet" href="%s">`, address(each.Path))
		case model.Script:
			p.line(`<script src="%s"></script>`, address(each.Path))
		}
	}
	p.line("<h1>%s</h1>", r.record.Title)
	return p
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
	home.link(r.BlorbName(), fmt.Sprintf("Story file, release %d", r.record.release))
	var files []output.File
	if request, wanted := r.requests.Find(model.SourceText); wanted && !request.Private {
		source := r.newPage()
		source.line("<pre>%s</pre>", r.project.Source.Content)
		files = append(files, output.File{Path: sourcePageName, Content: source.Bytes()})
		home.link(sourcePageName, "Source text")
	}
	if request, _ := r.requests.Find(model.LibraryCard); request.Public {
		home.link(cardName, "Library card")
	}
	for _, request := range r.requests {
		if request.Item == model.AuxiliaryFile && request.Description != "" {
			home.link(request.Name, request.Description)
		}
	}
	home.line("</ul>")
	return append(files, output.File{Path: homePageName, Content: home.Bytes()})
}
