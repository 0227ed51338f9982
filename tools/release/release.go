// Package release packs a compiled story for publication: a blorb with its figures, sounds and iFiction record,
// and whatever else "Release along with" asks for.
//
// Prepare gathers the materials and reports what is missing. Nothing is written here: Files returns the whole
// release in memory, so a failure leaves an earlier release as it was.
//
// This package is internal to nib and is not offered as an API.
package release

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"nib"
	"nib/model"
	"nib/problems"
	"nib/sentences"
	"nib/tools/output"
)

// The folders, in the materials, where releases go.
const (
	FolderName        = "Release"
	TestingFolderName = "Release for testing"
)

// A Release is a story with its materials.
type Release struct {
	// Problems are those of the materials. After an error, the release should not be written.
	Problems []*problems.Problem
	// Inputs are the paths of the materials that have been read.
	Inputs []string

	project  *nib.Project
	story    *model.Story
	requests model.Release
	date     time.Time
	format   format
	record   bibliography

	cover    *medium
	media    []*medium
	extras   []extra
	existing []byte // a story file that takes the place of the compiled one
	solution []byte

	// These are nil unless the story names them, or Inform has a standard one.
	site, interpreter, standard *template
}

// An extra is a file of the author's that goes out as it is.
type extra struct {
	output.File
	request model.ReleaseRequest
}

// format has the names that depend on the virtual machine.
type format struct {
	name, chunk, storyEnding, blorbEnding, interpreter string
}

func formatFor(zMachine bool) format {
	if zMachine {
		return format{"zcode", "ZCOD", ".z8", ".zblorb", "Parchment"}
	}
	return format{"glulx", "GLUL", ".ulx", ".gblorb", "Quixe"}
}

// Describe gives what a record, a blurb or a manifest needs to know of a successfully compiled story.
func Describe(project *nib.Project, result *nib.Result) *Release {
	r := &Release{
		project:  project,
		story:    result.Story,
		requests: result.Story.Publication.Release,
		date:     result.Options.Date,
		format:   formatFor(result.Story.Settings.ZMachine),
	}
	r.readBibliography(result.IFID)
	r.listMedia()
	if request, wanted := r.requests.Find(model.CoverArt); wanted {
		r.gatherCover(request)
	}
	if request, wanted := r.requests.Find(model.ExistingStoryFile); wanted {
		r.existing, _ = r.read(existingName(request), request.Sentence)
		r.format = formatFor(!bytes.HasPrefix(r.existing, []byte("Glul")))
	}
	return r
}

func existingName(request model.ReleaseRequest) string {
	return cmp.Or(request.Name, "story.z8")
}

// Prepare also reads all that the story needs from its materials folder.
func Prepare(project *nib.Project, result *nib.Result) *Release {
	r := Describe(project, result)
	for _, each := range r.media {
		r.readMedium(each)
	}
	for _, request := range r.requests {
		r.gather(request)
	}
	r.reportDisplaced()
	return r
}

// Faults gives the problems that are errors.
func (r *Release) Faults() []*problems.Problem {
	return slices.DeleteFunc(slices.Clone(r.Problems), func(problem *problems.Problem) bool {
		return problem.Severity != problems.Error
	})
}

func (r *Release) report(severity problems.Severity, code string, sentence *sentences.Sentence, format string, arguments ...any) {
	problem := &problems.Problem{Severity: severity, Code: code, Message: fmt.Sprintf(format, arguments...)}
	if sentence != nil {
		problem.Range = r.story.Text.Range(sentence.Span)
	}
	r.Problems = append(r.Problems, problem)
}

// materials gives the materials folder, outside which no name in a story can reach.
func (r *Release) materials() fs.FS {
	return os.DirFS(r.project.Materials)
}

func (r *Release) read(name string, sentence *sentences.Sentence) ([]byte, bool) {
	r.Inputs = append(r.Inputs, filepath.Join(r.project.Materials, filepath.FromSlash(name)))
	content, err := fs.ReadFile(r.materials(), name)
	if err != nil {
		r.reportUnreadable(name, sentence)
	}
	return content, err == nil
}

func (r *Release) reportUnreadable(name string, sentence *sentences.Sentence) {
	r.report(problems.Error, problems.ReleaseFileMissing, sentence,
		"The release needs '%s' in the folder %s, but I cannot read it there.",
		filepath.FromSlash(name), r.project.Materials)
}

func (r *Release) gather(request model.ReleaseRequest) {
	unavailable := func(what string) {
		r.report(problems.Warning, problems.ReleaseUnavailable, request.Sentence,
			"nib cannot supply %s, so the release goes without it.", what)
	}
	switch request.Item {
	case model.AuxiliaryFile, model.StyleSheet, model.Script:
		r.gatherExtra(request)
	case model.Booklet:
		unavailable("the introductory booklet")
	case model.Postcard:
		unavailable("the introductory postcard")
	}
}

// gatherExtra copies a file, or a folder with all that it holds.
func (r *Release) gatherExtra(request model.ReleaseRequest) {
	if request.Folder != "" && !filepath.IsLocal(request.Folder) {
		r.report(problems.Error, problems.ReleaseFolderOutside, request.Sentence,
			"The folder '%s' is not inside the release.", request.Folder)
		return
	}
	err := fs.WalkDir(r.materials(), request.Name, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, _ := r.read(name, request.Sentence)
		r.extras = append(r.extras, extra{output.File{Path: path.Join(request.Folder, name), Content: content}, request})
		return nil
	})
	if err != nil {
		r.reportUnreadable(request.Name, request.Sentence)
	}
}

func (r *Release) wants(item model.ReleaseItem) bool {
	_, wanted := r.requests.Find(item)
	return wanted
}

func (r *Release) hasWebsite() bool {
	return r.wants(model.Website) || r.wants(model.Interpreter)
}

// BlorbName is the name of the release's main file.
func (r *Release) BlorbName() string {
	return fileName(r.record.Title) + r.format.blorbEnding
}

// fileName is a title, less any characters that some file system forbids.
func fileName(title string) string {
	const longest = 60
	name := []rune(strings.Map(func(character rune) rune {
		if character < ' ' || strings.ContainsRune(`/\:*?"<>|`, character) {
			return -1
		}
		return character
	}, title))
	return cmp.Or(strings.Trim(string(name[:min(len(name), longest)]), " ."), "story")
}

// Files returns the whole release. A file of the author's takes the place of any of that name which nib would make.
func (r *Release) Files(storyFile []byte) []output.File {
	if r.existing != nil {
		storyFile = r.existing
	}
	blorb := r.blorb(storyFile)
	files := append([]output.File{{Path: r.BlorbName(), Content: blorb}}, r.companions()...)
	if r.HasPlayer() {
		files = append(files, r.player(storyFile, blorb)...)
	}
	for _, each := range r.extras {
		files = append(slices.DeleteFunc(files, each.displaces), each.File)
	}
	return files
}

// companions are the files that nib puts beside the blorb.
func (r *Release) companions() []output.File {
	var files []output.File
	if r.cover != nil {
		files = append(files, output.File{Path: r.cover.path, Content: r.cover.content})
	}
	for _, each := range r.separateMedia() {
		files = append(files, output.File{Path: each.path, Content: each.content})
	}
	if r.wants(model.LibraryCard) {
		files = append(files, output.File{Path: cardName, Content: r.Metadata()})
	}
	if r.wants(model.SourceText) {
		files = append(files, output.File{Path: sourceName, Content: []byte(r.project.Source.Content)})
	}
	if r.solution != nil {
		files = append(files, output.File{Path: solutionName, Content: r.solution})
	}
	if r.hasWebsite() {
		files = slices.Concat(files, r.website(), r.templateStyleSheet())
	}
	return files
}

// displaces ignores case, as the file systems of many players do.
func (e extra) displaces(file output.File) bool {
	return strings.EqualFold(e.Path, file.Path)
}

func (r *Release) reportDisplaced() {
	if len(r.extras) == 0 {
		return
	}
	made := append(r.companions(), output.File{Path: r.BlorbName()})
	for _, each := range r.extras {
		if at := slices.IndexFunc(made, each.displaces); at >= 0 && !bytes.Equal(made[at].Content, each.Content) {
			r.report(problems.Warning, problems.ReleaseUnavailable, each.request.Sentence,
				"Your '%s' takes the place of the one that nib would make.", each.Path)
		}
	}
}
