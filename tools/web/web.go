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
	script := fmt.Appendf(nil, `var nibStory = {ifid: %+q, build: "%s", file: "`, ifid, Build(story))
	script = append(base64.StdEncoding.AppendEncode(script, story), "\"};\n"...)
	return p.files(releaseScript, output.File{Path: Folder + "story.js", Content: script})
}

// Preview gives the files of a page that takes its story from the server in package preview.
func (p Page) Preview() []output.File {
	return p.files(previewScript)
}

func (p Page) files(player []byte, data ...output.File) []output.File {
	encoded := append(base64.StdEncoding.AppendEncode([]byte(`var nibEngine = "`), engine), "\";\n"...)
	scripts := append(data, output.File{Path: Folder + "engine.js", Content: encoded}, output.File{Path: Folder + "player.js", Content: player})
	var tags []string
	for _, script := range scripts {
		// The digest keeps a browser from pairing a new release with a script that it kept from an old one.
		tags = append(tags, fmt.Sprintf(`<script defer src="%s?%s"></script>`, script.Path, Build(script.Content)))
	}
	page := strings.NewReplacer(
		"{title}", html.EscapeString(p.Title), "{language}", html.EscapeString(p.Language),
		"{head}", p.Head, "{links}", p.Links, "{scripts}", strings.Join(tags, "\n"),
	).Replace(pageTemplate)
	return append(scripts, output.File{Path: styleSheetPath, Content: styleSheet}, output.File{Path: p.Name, Content: []byte(page)})
}

// Build is a short name for a file's content.
func Build(content []byte) string {
	digest := sha256.Sum256(content)
	return fmt.Sprintf("%x", digest[:8])
}
