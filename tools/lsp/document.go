package lsp

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"nib"
	"nib/problems"
	"nib/source"
	"nib/tools/output"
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
	// projectFault says why the document was compiled without its project's settings.
	projectFault error
	// lines is the editor's text, which may differ from the compiler's normal form.
	lines []string
	// mentions has the names in each file that has been asked about.
	mentions map[*File][]mention
	uris     map[*File]string
	// positions has, for each file that has been asked about, the position of every byte.
	positions map[*File][]compactPosition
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
	d.analysis = &analysis{document: d, mentions: map[*File][]mention{}, uris: map[*File]string{},
		positions: map[*File][]compactPosition{}}
	d.analysis.file = source.NewFile(pathOf(d.uri), []byte(d.text))
	d.analysis.result, d.analysis.projectFault = compile(d.analysis.file, options)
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

// compile compiles a story or an extension with the editor's text in place of the file's. A story whose project cannot
// be opened is compiled without it.
func compile(file *File, options nib.Options) (result *nib.Result, projectFault error) {
	if strings.EqualFold(filepath.Ext(file.Path), ".i7x") {
		host, options, problem := verify.Host(file, options)
		if problem != nil {
			return &nib.Result{Problems: []*problems.Problem{problem}}, nil
		}
		return nib.Compile(host, options), nil
	}
	project, err := nib.Open(file.Path)
	if err != nil {
		project = &nib.Project{Name: filepath.Base(file.Path)}
	}
	if errors.Is(err, fs.ErrNotExist) {
		// The file has not been saved yet.
		err = nil
	}
	project.Source = file
	return nib.Compile(project, options), err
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
