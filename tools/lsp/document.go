package lsp

import (
	"fmt"
	"hash/crc32"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"nib"
	"nib/source"
	"nib/tools/output"
)

// File is a source file as the compiler read it.
type File = source.File

// document is a file that is open in the editor.
type document struct {
	uri, path string
	version   int
	text      string
	// files has the text in normal form, under each path by which a story has asked for it.
	files map[string]*File
	// story is the one that the document was last found to belong to.
	story     *story
	analysis  *analysis
	published bool
}

func newDocument(uri string, version int, text string) *document {
	return &document{uri: uri, path: pathOf(uri), version: version, text: text, files: map[string]*File{}}
}

func (d *document) isExtension() bool {
	return strings.EqualFold(filepath.Ext(d.path), ".i7x")
}

func (d *document) edit(replaced *textRange, text string) {
	clear(d.files)
	if replaced == nil {
		d.text = text
		return
	}
	start := offsetIn(d.text, replaced.Start)
	d.text = d.text[:start] + text + d.text[max(start, offsetIn(d.text, replaced.End)):]
}

// fileAt gives the same File until the next edit.
func (d *document) fileAt(path string) *File {
	if d.files[path] == nil {
		d.files[path] = source.NewFile(path, []byte(d.text))
	}
	return d.files[path]
}

// analysis is a check of a story, as seen from one of its documents.
type analysis struct {
	*check
	*document
	file *File
}

func (c *check) location(place source.Range) location {
	if open := c.open[place.File]; open != nil {
		return location{open.uri, c.textRange(place)}
	}
	if c.uris[place.File] == "" {
		c.uris[place.File] = uriOf(onDisk(place.File))
	}
	return location{c.uris[place.File], c.textRange(place)}
}

// onDisk gives a path that an editor can open. A file that is built into nib is copied to the user's cache.
func onDisk(file *File) string {
	if !file.IsBuiltIn() {
		path, _ := filepath.Abs(file.Path)
		return path
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	// The folder is named for the content, so that no copy ever has to be replaced.
	edition := fmt.Sprintf("%s-%08x", nib.Version, crc32.ChecksumIEEE([]byte(file.Content)))
	path := filepath.Join(cache, "nib", edition, filepath.FromSlash(file.Path))
	// If the copy cannot be made, the editor says that the file is missing.
	_ = output.Guard{}.WriteInFolder(path, output.Nothing, []byte(file.Content))
	return path
}

func pathOf(uri string) string {
	parsed, err := url.Parse(uri)
	if err != nil || parsed.Scheme != "file" {
		return fmt.Sprintf("untitled-%08x.ni", crc32.ChecksumIEEE([]byte(uri)))
	}
	if path := parsed.Path; len(path) > 2 && path[2] == ':' {
		return filepath.FromSlash(path[1:])
	}
	return filepath.FromSlash(parsed.Path)
}

func uriOf(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}
