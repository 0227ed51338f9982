package release

import (
	"archive/zip"
	"bytes"
	"path"
	"slices"

	"nib"
	"nib/model"
	"nib/problems"
	"nib/tools/output"
	"nib/tools/web"
)

const (
	playPageName  = "play.html"
	aboutPageName = "about.html"
)

// UseOwnPlayer gives the release nib's interpreter, whether or not the story asks for one or names another.
func (r *Release) UseOwnPlayer() {
	r.requests = append(slices.Clip(r.requests), model.ReleaseRequest{Item: model.Interpreter})
}

// HasPlayer reports whether the release can be played in a browser.
func (r *Release) HasPlayer() bool {
	return r.wants(model.Interpreter)
}

func (r *Release) player(storyFile, blorb []byte) []output.File {
	if r.interpreter != nil {
		return r.templatePlayer(storyFile)
	}
	page := web.Page{
		Name: playPageName, Title: r.record.Title, Language: r.record.Language,
		Head: r.loadedExtras(), Links: `<a href="` + homePageName + `">About</a>`,
	}
	return page.Release(r.record.ifid, blorb)
}

// ForPreview packs a story with its pictures and sounds. Any that cannot be read are left out, with a warning.
func ForPreview(project *nib.Project, result *nib.Result, storyFile []byte) (title string, blorb []byte, warnings []*problems.Problem) {
	r := Describe(project, result)
	for _, each := range r.media {
		r.readMedium(each)
	}
	r.media = slices.DeleteFunc(r.media, func(each *medium) bool { return each.Chunk.Name == "" })
	for _, problem := range r.Problems {
		problem.Severity = problems.Warning
	}
	return r.record.Title, r.blorb(storyFile), r.Problems
}

// ArchiveName is the name of the release's zip file.
func (r *Release) ArchiveName() string {
	return fileName(r.record.Title) + ".zip"
}

// Archive packs a release for a site that shows index.html to its visitors. There that page is the player, unless the
// author has supplied one, and the home page is about.html. What the author has not made public stays out.
func (r *Release) Archive(files []output.File) (output.File, error) {
	files = slices.DeleteFunc(slices.Clone(files), func(file output.File) bool { return r.isPrivate(file.Path) })
	find := func(name string) int {
		return slices.IndexFunc(files, func(file output.File) bool { return file.Path == name })
	}
	if home, play := find(homePageName), find(playPageName); home >= 0 && play >= 0 && find(aboutPageName) < 0 && !r.isExtra(homePageName) {
		for index, file := range files {
			if path.Ext(file.Path) == ".html" {
				files[index].Content = bytes.ReplaceAll(file.Content, []byte(`href="`+homePageName+`"`), []byte(`href="`+aboutPageName+`"`))
			}
		}
		files[home].Path = aboutPageName
		files = append(files, output.File{Path: homePageName, Content: files[play].Content})
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, file := range files {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: file.Path, Method: zip.Deflate, Modified: r.date})
		if err == nil {
			_, err = entry.Write(file.Content)
		}
		if err != nil {
			return output.File{}, err
		}
	}
	err := archive.Close()
	return output.File{Path: r.ArchiveName(), Content: packed.Bytes()}, err
}

func (r *Release) isExtra(name string) bool {
	return slices.ContainsFunc(r.extras, func(each extra) bool { return each.displaces(output.File{Path: name}) })
}

func (r *Release) isPrivate(name string) bool {
	source, _ := r.requests.Find(model.SourceText)
	solution, _ := r.requests.Find(model.Solution)
	return !r.isExtra(name) && (name == sourceName && source.Private || name == solutionName && !solution.Public)
}
