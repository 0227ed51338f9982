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
	"strings"
	"time"

	"nib"
	"nib/model"
	"nib/problems"
	"nib/sentences"
)

// A File is part of a release. Its Path is within the release's folder, and is divided by slashes.
type File struct {
	Path    string
	Content []byte
}

// A Release is a story with its materials.
type Release struct {
	// Problems are those of the materials. After an error, the release should not be written.
	Problems []*problems.Problem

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
}

// An extra is a file of the author's that goes out as it is.
type extra struct {
	File
	request model.ReleaseRequest
}

// format has the names that depend on the virtual machine.
type format struct {
	name, chunk, storyEnding, blorbEnding string
}

func formatFor(zMachine bool) format {
	if zMachine {
		return format{"zcode", "ZCOD", ".z8", ".zblorb"}
	}
	return format{"glulx", "GLUL", ".ulx", ".gblorb"}
}

// Prepare reads what a successfully compiled story needs from its materials folder.
func Prepare(project *nib.Project, result *nib.Result) *Release {
	r := &Release{
		project:  project,
		story:    result.Story,
		requests: result.Story.Publication.Release,
		date:     result.Options.Date,
		format:   formatFor(result.Story.Settings.ZMachine),
	}
	r.readBibliography(result.IFID)
	r.gatherMedia()
	for _, request := range r.requests {
		r.gather(request)
	}
	return r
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
	content, err := fs.ReadFile(r.materials(), name)
	if err != nil {
		r.reportUnreadable(name, sentence)
	}
	return content, err == nil
}

func (r *Release) reportUnreadable(name string, sentence *sentences.Sentence) {
	r.report(problems.Error, "PM_ReleaseFileMissing", sentence,
		"The release needs '%s' in the folder %s, but I cannot read it there.",
		filepath.FromSlash(name), r.project.Materials)
}

func (r *Release) gather(request model.ReleaseRequest) {
	unavailable := func(what string) {
		r.report(problems.Warning, "PM_ReleaseUnavailable", request.Sentence,
			"nib cannot supply %s, so the release goes without it.", what)
	}
	switch request.Item {
	case model.AuxiliaryFile, model.StyleSheet, model.Script:
		r.gatherExtra(request)
	case model.ExistingStoryFile:
		r.existing, _ = r.read(cmp.Or(request.Name, "story.z8"), request.Sentence)
		r.format = formatFor(!bytes.HasPrefix(r.existing, []byte("Glul")))
	case model.Booklet:
		unavailable("the introductory booklet")
	case model.Postcard:
		unavailable("the introductory postcard")
	case model.Interpreter:
		unavailable("an interpreter for the web")
	case model.Solution:
		unavailable("a solution")
	case model.Website:
		if request.Name != "" {
			unavailable("the template '" + request.Name + "' for its web page")
		}
	}
}

// gatherExtra copies a file, or a folder with all that it holds.
func (r *Release) gatherExtra(request model.ReleaseRequest) {
	if request.Folder != "" && !filepath.IsLocal(request.Folder) {
		r.report(problems.Error, "PM_ReleaseFolderOutside", request.Sentence,
			"The folder '%s' is not inside the release.", request.Folder)
		return
	}
	err := fs.WalkDir(r.materials(), request.Name, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(r.materials(), name)
		r.extras = append(r.extras, extra{File{path.Join(request.Folder, name), content}, request})
		return err
	})
	if err != nil {
		r.reportUnreadable(request.Name, request.Sentence)
	}
}

func (r *Release) wants(item model.ReleaseItem) bool {
	_, wanted := r.requests.Find(item)
	return wanted
}

// BlorbName is the title, less any characters that some file system forbids.
func (r *Release) BlorbName() string {
	const longest = 60
	name := []rune(strings.Map(func(character rune) rune {
		if character < ' ' || strings.ContainsRune(`/\:*?"<>|`, character) {
			return -1
		}
		return character
	}, r.record.Title))
	return cmp.Or(strings.Trim(string(name[:min(len(name), longest)]), " ."), "story") + r.format.blorbEnding
}

// Files returns the whole release, with the blorb first.
func (r *Release) Files(storyFile []byte) []File {
	if r.existing != nil {
		storyFile = r.existing
	}
	files := []File{{r.BlorbName(), r.blorb(storyFile)}}
	if r.cover != nil {
		files = append(files, File{r.cover.path, r.cover.content})
	}
	for _, each := range r.media {
		if each.isSound() && r.wants(model.SeparateSounds) || !each.isSound() && r.wants(model.SeparateFigures) {
			files = append(files, File{each.path, each.content})
		}
	}
	for _, each := range r.extras {
		files = append(files, each.File)
	}
	if r.wants(model.LibraryCard) {
		files = append(files, File{cardName, r.Metadata()})
	}
	if r.wants(model.SourceText) {
		files = append(files, File{sourceName, []byte(r.project.Source.Content)})
	}
	if r.wants(model.Website) || r.wants(model.Interpreter) {
		files = append(files, r.website()...)
	}
	return files
}
