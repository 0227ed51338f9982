// Package web is the page in which stories play in a browser: nib's own player, built for WebAssembly, with the
// TypeScript in page/ to draw what tools/player/remote describes.
//
// A page on file:// may load scripts but may not fetch, so the engine and the story travel as scripts that hold them in
// base 64.
//
// This package is internal to nib and is not offered as an API.
package web

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html"
	"strings"

	"nib/tools/output"
)

//go:generate go run ./generate

var (
	//go:embed generated/engine.wasm.gz
	engine []byte
	//go:embed generated/release.js
	releaseScript []byte
	//go:embed generated/preview.js
	previewScript []byte
	//go:embed page/player.css
	styleSheet []byte
	//go:embed page/play.html
	pageTemplate string
	//go:embed page/skein.html
	skeinPanel string
	//go:embed page/skein.css
	skeinStyleSheet []byte
)

// Folder holds all of the player but its page.
const Folder = "interpreter/"

const styleSheetPath = Folder + "player.css"

// A Page says what is particular to one story's page.
type Page struct {
	Name, Title, Language string
	// Head and Links are HTML, for the head and for the bar above the story.
	Head, Links string
}

// Release gives the files of a page that plays a story file or a blorb. A browser keeps saved games under the IFID.
func (p Page) Release(ifid string, story []byte) []output.File {
	return p.files("", script{"player.js", releaseScript, ""}, dataScript("engine.js", "nibEngine", engine, ""),
		dataScript("story.js", "nibStory", story, ` data-ifid="`+html.EscapeString(ifid)+`"`))
}

// Preview gives the files of a page that takes its story and its Skein from the server in package preview.
func (p Page) Preview() []output.File {
	skeinStyles := output.File{Path: Folder + "skein.css", Content: skeinStyleSheet}
	p.Head += `<link rel="stylesheet" href="` + skeinStyles.Path + `">`
	p.Links = `<button type="button" id="open-skein" aria-expanded="false" hidden>Skein<span id="skein-count"></span></button>` + p.Links
	return append(p.files(skeinPanel, script{"player.js", previewScript, ""}, dataScript("engine.js", "nibEngine", engine, "")), skeinStyles)
}

type script struct {
	name       string
	content    []byte
	attributes string
}

func dataScript(name, variable string, data []byte, attributes string) script {
	return script{name, append(base64.StdEncoding.AppendEncode([]byte("var "+variable+` = "`), data), "\";\n"...), attributes}
}

// files loads the scripts in order. The player comes first, to start its worker while the large ones are being read.
func (p Page) files(panels string, scripts ...script) []output.File {
	var files []output.File
	var tags []string
	for _, each := range scripts {
		files = append(files, output.File{Path: Folder + each.name, Content: each.content})
		// The digest keeps a browser from pairing a new release with a script that it kept from an old one.
		tags = append(tags, fmt.Sprintf(`<script defer src="%s?%s" id="%s"%s></script>`, Folder+each.name, Build(each.content), each.name, each.attributes))
	}
	page := strings.NewReplacer(
		"{title}", html.EscapeString(p.Title), "{language}", html.EscapeString(p.Language),
		"{head}", p.Head, "{links}", p.Links, "{scripts}", panels+strings.Join(tags, "\n"),
	).Replace(pageTemplate)
	return append(files, output.File{Path: styleSheetPath, Content: styleSheet}, output.File{Path: p.Name, Content: []byte(page)})
}

// Build is a short name for a file's content.
func Build(content []byte) string {
	digest := sha256.Sum256(content)
	return fmt.Sprintf("%x", digest[:8])
}
