package lsp

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"nib"
	"nib/problems"
	"nib/source"
	"nib/tools/verify"
)

// File is a source file as the compiler read it.
type File = source.File

// document is a file that is open in the editor.
type document struct {
	uri       string
	version   int
	text      string
	published bool
	// thorough is set while the document has problems that only making its code shows, so that they do not flicker.
	thorough bool
	// analysis is nil while the document is stale.
	analysis *analysis
	// names outlives the analysis, since half-typed text seldom compiles.
	names []candidate
}

// analysis is one compilation of a document.
type analysis struct {
	*document
	result *nib.Result
	file   *File
	// lines is the editor's text, which may differ from the compiler's normal form.
	lines []string
	// mentions has the names in each file that has been asked about.
	mentions map[*File][]mention
	uris     map[*File]string
}

func (d *document) forget() {
	d.analysis, d.published = nil, false
}

func (d *document) edit(replaced *textRange, text string) {
	d.forget()
	if replaced == nil {
		d.text = text
		return
	}
	start := offsetIn(d.text, replaced.Start)
	d.text = d.text[:start] + text + d.text[max(start, offsetIn(d.text, replaced.End)):]
}

func (d *document) analysed(options nib.Options) *analysis {
	if d.analysis != nil {
		return d.analysis
	}
	options.CheckOnly = !d.thorough
	d.analysis = &analysis{document: d, mentions: map[*File][]mention{}, uris: map[*File]string{}}
	d.analysis.result, d.analysis.file = compile(pathOf(d.uri), []byte(d.text), options)
	d.analysis.lines = strings.Split(strings.ReplaceAll(strings.ReplaceAll(d.text, "\r\n", "\n"), "\r", "\n"), "\n")
	d.thorough = d.thorough && len(d.analysis.result.Problems) > 0
	if result := d.analysis.result; result.Story != nil && (d.names == nil || !result.Failed()) {
		d.names = candidates(result.Story)
	}
	return d.analysis
}

// isProvisional reports whether making the document's code might show more problems than have been published.
func (d *document) isProvisional() bool {
	return d.published && d.analysis.result.Options.CheckOnly && !d.analysis.result.Failed()
}

// deepen analyses the document again, code and all, and reports whether that found more problems.
func (d *document) deepen(options nib.Options) bool {
	before := len(d.analysis.result.Problems)
	d.analysis, d.thorough = nil, true
	d.thorough = len(d.analysed(options).result.Problems) > before
	return d.thorough
}

// compile compiles a story or an extension with the editor's text in place of
// the file's, and gives the file that holds that text.
func compile(path string, text []byte, options nib.Options) (*nib.Result, *File) {
	file := source.NewFile(path, text)
	if strings.EqualFold(filepath.Ext(path), ".i7x") {
		host, options, problem := verify.Host(file, options)
		if problem != nil {
			return &nib.Result{Problems: []*problems.Problem{problem}}, file
		}
		return nib.Compile(host, options), file
	}
	project, err := nib.Open(path)
	if err != nil {
		// The file has not been saved yet.
		project = &nib.Project{Name: filepath.Base(path)}
	}
	project.Source = file
	return nib.Compile(project, options), file
}

// offsetIn gives the byte offset of a position. One beyond the end of a line is at its end.
func offsetIn(text string, at position) int {
	offset := 0
	for range at.Line {
		end := strings.IndexAny(text[offset:], "\r\n")
		if end < 0 {
			return len(text)
		}
		offset += end + 1
		if strings.HasPrefix(text[offset-1:], "\r\n") {
			offset++
		}
	}
	for units := 0; units < at.Character && offset < len(text) && text[offset] != '\n' && text[offset] != '\r'; {
		letter, size := utf8.DecodeRuneInString(text[offset:])
		units += utf16.RuneLen(letter)
		offset += size
	}
	return offset
}

func utf16Length(text string) int {
	units := 0
	for _, letter := range text {
		units += utf16.RuneLen(letter)
	}
	return units
}

// position converts one of the compiler's offsets.
func (a *analysis) position(file *File, offset int) position {
	line := file.Position(offset).Line
	before := file.Content[file.Offset(source.Position{Line: line, Column: 1}):offset]
	at := position{Line: line - 1, Character: utf16Length(before)}
	if file != a.file || at.Line >= len(a.lines) || strings.HasPrefix(a.lines[at.Line], before) {
		return at
	}
	// Normalising changed this line, so find how much of it makes the same beginning.
	typed := a.lines[at.Line]
	at.Character = utf16Length(typed)
	for end := range typed {
		if len(source.Normalise([]byte(typed[:end]))) > len(before) {
			break
		}
		at.Character = utf16Length(typed[:end])
	}
	if len(source.Normalise([]byte(typed))) <= len(before) {
		at.Character = utf16Length(typed)
	}
	return at
}

// offset converts a position in the document to one of the compiler's offsets.
func (a *analysis) offset(at position) int {
	start := a.file.Offset(source.Position{Line: at.Line + 1, Column: 1})
	return start + len(source.Normalise([]byte(a.lineBefore(at))))
}

func (a *analysis) lineBefore(at position) string {
	if at.Line < 0 || at.Line >= len(a.lines) {
		return ""
	}
	line := a.lines[at.Line]
	return line[:offsetIn(line, position{Character: at.Character})]
}

func (a *analysis) textRange(place source.Range) textRange {
	return textRange{a.position(place.File, place.Start), a.position(place.File, place.End)}
}

func (a *analysis) location(place source.Range) location {
	if place.File == a.file {
		return location{a.uri, a.textRange(place)}
	}
	if a.uris[place.File] == "" {
		a.uris[place.File] = uriOf(onDisk(place.File))
	}
	return location{a.uris[place.File], a.textRange(place)}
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
	path := filepath.Join(cache, "nib", nib.Version, filepath.FromSlash(file.Path))
	if saved, err := os.ReadFile(path); err != nil || string(saved) != file.Content {
		// If the copy cannot be made, the editor says that the file is missing.
		if os.MkdirAll(filepath.Dir(path), 0o777) == nil {
			_ = source.WriteFile(path, []byte(file.Content))
		}
	}
	return path
}

func pathOf(uri string) string {
	parsed, err := url.Parse(uri)
	if err != nil || parsed.Scheme != "file" {
		return "untitled.ni"
	}
	if path := parsed.Path; len(path) > 2 && path[2] == ':' {
		return filepath.FromSlash(path[1:])
	}
	return filepath.FromSlash(parsed.Path)
}

func uriOf(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}
