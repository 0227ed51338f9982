package lsp

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"nib"
	"nib/problems"
	"nib/sentences"
	"nib/source"
	"nib/tools/recheck"
	"nib/tools/verify"
)

// story is what is compiled for some documents: a source file, or an extension in the smallest story that includes it.
type story struct {
	path    string
	session recheck.Session
	latest  *check
	stale   bool
	// names outlives the check, since half-typed text seldom compiles. namesFrom counts the full checks before it.
	names     []candidate
	namesFrom int
	// codeProblems are those that only making the story's code shows. They stay through edits, so as not to flicker.
	codeProblems []*problems.Problem
}

// check is one check of a story.
type check struct {
	project *nib.Project
	options nib.Options
	result  *nib.Result
	// projectFault says why the story was compiled without its project's settings.
	projectFault error
	// open has the files that came from the editor.
	open map[*File]*document
	// deepened is set once making the code has begun.
	deepened bool

	// These are filled in for each file that is asked about.
	mentions map[*File][]mention
	uris     map[*File]string
	lines    map[*File][]string
	layouts  map[*File]*layout
}

// analyse checks the story that a document belongs to, if that is stale.
func (s *server) analyse(open *document) *analysis {
	if open.analysis != nil && !open.story.stale && open.story.latest == open.analysis.check {
		return open.analysis
	}
	for _, path := range s.likelyStories(open) {
		if s.stories[path] == nil {
			s.stories[path] = &story{path: path, stale: true}
		}
		owner := s.stories[path]
		if owner.stale {
			s.check(owner)
		}
		// A story that stops early may not have come to its Include sentences.
		file, keeps := owner.latest.fileOf(open), owner == open.story || path == projectOf(open.path)
		if path == open.path || owner.latest.includes(file) || keeps && owner.latest.result.Story == nil && file != nil {
			open.story, open.analysis = owner, &analysis{owner.latest, open, file}
			break
		}
	}
	return open.analysis
}

// likelyStories gives the stories that may include a document, and last of all the document itself.
func (s *server) likelyStories(open *document) (paths []string) {
	if !open.isExtension() {
		return []string{open.path}
	}
	if project := projectOf(open.path); project != "" {
		paths = append(paths, project)
	}
	for _, other := range s.inOrder() {
		if !other.isExtension() {
			paths = append(paths, other.path)
		}
	}
	return append(paths, open.path)
}

// projectOf gives the source of the story in whose materials a file lies, or "".
func projectOf(path string) string {
	for folder := filepath.Dir(path); folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		stem, isMaterials := strings.CutSuffix(folder, ".materials")
		if !isMaterials {
			stem, isMaterials = strings.CutSuffix(folder, " Materials")
		}
		for _, story := range []string{filepath.Join(stem+".inform", "Source", "story.ni"), stem + ".ni", stem + ".i7"} {
			if _, err := os.Stat(story); isMaterials && err == nil {
				return story
			}
		}
	}
	return ""
}

// check compiles a story with the editor's text in place of each open file's.
func (s *server) check(owner *story) {
	made := &check{options: s.options, open: map[*File]*document{},
		mentions: map[*File][]mention{}, uris: map[*File]string{}, lines: map[*File][]string{}, layouts: map[*File]*layout{}}
	var own *File
	for _, open := range s.documents {
		if open.path == owner.path {
			own = open.fileAt(open.path)
			made.open[own] = open
		}
	}
	if own != nil && made.open[own].isExtension() {
		var problem *problems.Problem
		if made.project, made.options, problem = verify.Host(own, s.options); problem != nil {
			made.result = &nib.Result{Problems: []*problems.Problem{problem}}
		}
	} else {
		made.openProject(owner.path, own)
	}
	if made.result == nil {
		made.useUnsaved(s.documents)
		made.result = owner.session.Check(made.project, made.options)
	}
	owner.latest, owner.stale = made, false
	owner.followCodeProblems()
	if result := made.result; result.Story != nil && owner.namesFrom != owner.session.Full && (owner.names == nil || !result.Failed()) {
		owner.names, owner.namesFrom = candidates(result.Story), owner.session.Full
	}
}

// openProject does without the project if that cannot be opened.
func (c *check) openProject(path string, own *File) {
	var err error
	if c.project, err = nib.Open(path); err != nil {
		c.project = &nib.Project{Name: filepath.Base(path), Source: &File{Path: path}}
	}
	// A file that is missing has not been saved yet.
	if !errors.Is(err, fs.ErrNotExist) {
		c.projectFault = err
	}
	if own != nil {
		c.project.Source = own
	}
}

// useUnsaved puts each open extension at the path by which the compiler would find it, which may go through links.
func (c *check) useUnsaved(documents map[string]*document) {
	nests := c.options.Nests(c.project)
	c.options.Revised = map[string]*File{}
	for _, open := range documents {
		saved, err := os.Stat(open.path)
		if err != nil || !open.isExtension() || c.fileOf(open) != nil {
			continue
		}
		author, name := filepath.Base(filepath.Dir(open.path)), filepath.Base(open.path)
		for _, nest := range nests {
			for _, folder := range []string{author, filepath.Join("Extensions", author), ""} {
				path := filepath.Join(nest.Path, folder, name)
				if found, err := os.Stat(path); err == nil && os.SameFile(saved, found) && c.fileOf(open) == nil {
					c.options.Revised[path] = open.fileAt(path)
					c.open[open.fileAt(path)] = open
				}
			}
		}
	}
}

func (c *check) fileOf(wanted *document) *File {
	for file, open := range c.open {
		if open == wanted {
			return file
		}
	}
	return nil
}

func (c *check) includes(file *File) bool {
	return c.result.Outline != nil &&
		slices.ContainsFunc(c.result.Outline.Extensions, func(extension *sentences.Extension) bool { return extension.File == file })
}

// authorsFiles gives the story's source and the extensions that are not built in.
func (c *check) authorsFiles() []*File {
	if c.result.Outline == nil {
		return nil
	}
	files := []*source.File{c.project.Source}
	for _, extension := range c.result.Outline.Extensions {
		if !extension.File.IsBuiltIn() {
			files = append(files, extension.File)
		}
	}
	return files
}

// storyPath answers an editor that wants to run nib on whatever a document is part of.
func (a *analysis) storyPath(parameters) string {
	if a.project != nil && a.project.Folder != "" {
		return a.project.Folder
	}
	return a.story.path
}
