package release

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"html"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"nib/model"
	"nib/problems"
	"nib/source"
	"nib/tools/output"
	"nib/tools/web"
)

const (
	manifestName   = "(manifest).txt"
	extrasName     = "(extras).txt"
	styleSheetName = "style.css"

	// barePlayPage holds a named interpreter when no template has a page for it.
	barePlayPage = `<!DOCTYPE html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>[TITLE]</title>
[INTERPRETERHEAD]
<div id="gameport" style="position: absolute; inset: 0">
[INTERPRETERBODY]
</div>
`
)

// A template is a folder from which a website or an interpreter is made, in the form that Inform's templates have.
type template struct {
	name, folder string
	// placeholders and listed are what its manifest or its list of extras holds.
	placeholders map[string]string
	listed       []output.File
}

// read takes a nil template to have nothing.
func (t *template) read(name string) ([]byte, bool) {
	if t == nil {
		return nil, false
	}
	content, err := fs.ReadFile(os.DirFS(t.folder), name)
	return content, err == nil
}

func (i Installation) templateFolders(materials string) []string {
	var folders []string
	for _, nest := range slices.Concat([]string{materials}, i.Nests, []string{i.Internal}) {
		if nest != "" {
			folders = append(folders, filepath.Join(nest, "Templates"))
		}
	}
	return folders
}

func findTemplate(name string, folders []string) *template {
	for _, folder := range folders {
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			if strings.EqualFold(entry.Name(), name) {
				return &template{name: name, folder: filepath.Join(folder, entry.Name()), placeholders: map[string]string{}}
			}
		}
	}
	return nil
}

// FindTemplates reads those that the story names, and reports any that are missing.
func (r *Release) FindTemplates(installation Installation) {
	folders := installation.templateFolders(r.project.Materials)
	open := func(item model.ReleaseItem, list, advice string) *template {
		request, _ := r.requests.Find(item)
		if request.Name == "" {
			return nil
		}
		found := findTemplate(request.Name, folders)
		if found == nil {
			r.report(problems.Error, problems.ReleaseFileMissing, request.Sentence,
				"There is no template called '%s' in %s. Put it in one of those, name Inform's own folder with --internal, or %s.",
				request.Name, strings.Join(folders, " or "), advice)
			return nil
		}
		if missing := found.readList(list, item == model.Interpreter); missing != "" {
			r.report(problems.Error, problems.ReleaseFileMissing, request.Sentence,
				"The template needs '%s' in the folder %s, but I cannot read it there.", missing, found.folder)
		}
		if machines, stated := found.placeholders["INTERPRETERVM"]; stated && !strings.Contains(machines, r.format.name[:1]) {
			r.report(problems.Error, problems.ReleaseFileFormat, request.Sentence,
				"The interpreter '%s' cannot play a %s file.", request.Name, r.format.storyEnding)
		}
		return found
	}
	r.site = open(model.Website, extrasName, "ask for just 'a website'")
	r.interpreter = open(model.Interpreter, manifestName, "use nib's interpreter with --web")
	r.standard = findTemplate("Standard", folders)
}

// readList reads a list of files, among which may be "! comments" and placeholders that run from "[NAME]" to "[]".
// It returns the name of a file that is missing, if there is one.
func (t *template) readList(name string, required bool) (missing string) {
	content, found := t.read(name)
	if !found && required {
		return name
	}
	var placeholder string
	var text []string
	for line := range strings.SplitSeq(source.Normalise(content), "\n") {
		switch line = strings.TrimSpace(line); {
		case line == "[]":
			t.placeholders[placeholder] = strings.Join(text, "\n")
			placeholder, text = "", nil
		case placeholder != "":
			text = append(text, line)
		case strings.HasPrefix(line, "[") && strings.HasSuffix(line, "]"):
			placeholder = line[1 : len(line)-1]
		case line != "" && line[0] != '!':
			file, found := t.read(line)
			if !found {
				return line
			}
			t.listed = append(t.listed, output.File{Path: line, Content: file})
		}
	}
	return ""
}

// fromTemplates gives a file from the first template that has it, or else from Inform's standard one.
func (r *Release) fromTemplates(name string, templates ...*template) ([]byte, bool) {
	for _, each := range append(templates, r.standard) {
		if content, found := each.read(name); found {
			return content, true
		}
	}
	return nil, false
}

// templateWebsite puts the pages of a named template in place of nib's own.
func (r *Release) templateWebsite(own []output.File) []output.File {
	for index, page := range own {
		if content, found := r.fromTemplates(page.Path, r.site); found {
			own[index].Content = content
			own[index] = r.filled(own[index])
		}
	}
	for _, file := range r.site.listed {
		own = append(slices.DeleteFunc(own, func(made output.File) bool { return made.Path == file.Path }), r.filled(file))
	}
	return own
}

// templateStyleSheet is there only for pages that come from templates.
func (r *Release) templateStyleSheet() []output.File {
	if content, found := r.fromTemplates(styleSheetName, r.site); found && (r.site != nil || r.interpreter != nil) {
		return []output.File{{Path: styleSheetName, Content: content}}
	}
	return nil
}

func (r *Release) templatePlayer(storyFile []byte) []output.File {
	page, found := r.fromTemplates(playPageName, r.interpreter, r.site)
	if !found {
		page = []byte(barePlayPage)
	}
	placeholders := r.interpreter.placeholders
	encoded := base64.StdEncoding.AppendEncode([]byte(placeholders["BASESIXTYFOURTOP"]), storyFile)
	files := []output.File{
		r.filled(output.File{Path: playPageName, Content: page}),
		{Path: web.Folder + r.BlorbName() + ".js", Content: append(encoded, placeholders["BASESIXTYFOURTAIL"]...)},
	}
	for _, file := range r.interpreter.listed {
		files = append(files, r.filled(output.File{Path: web.Folder + file.Path, Content: file.Content}))
	}
	return files
}

// filled replaces the placeholders in a web page. An interpreter's may hold others, but the author's text is final.
func (r *Release) filled(file output.File) output.File {
	if path.Ext(file.Path) != ".html" {
		return file
	}
	placeholder := regexp.MustCompile(`\[[A-Z]+\]`)
	replace := func(text string, values map[string]string) string {
		return placeholder.ReplaceAllStringFunc(text, func(name string) string {
			if value, known := values[name[1:len(name)-1]]; known {
				return value
			}
			return name
		})
	}
	text := string(file.Content)
	if r.interpreter != nil {
		text = replace(text, r.interpreter.placeholders)
	}
	return output.File{Path: file.Path, Content: []byte(replace(text, r.placeholders()))}
}

func (r *Release) placeholders() map[string]string {
	record := r.record
	var download, cover, links page
	download.line(`<a href="%s">Story File</a>`, address(r.BlorbName()))
	r.linkPlayer(&links)
	r.linkCompanions(&links)
	values := map[string]string{
		"TITLE": markupOf(record.Title), "AUTHOR": markupOf(record.Author), "BLURB": markupOf(record.description),
		"YEAR": strconv.Itoa(record.Year), "RELEASE": strconv.Itoa(record.release), "IFID": markupOf(record.ifid),
		"DATESTAMP": r.date.Format("Monday 2 January 2006"), "TIMESTAMP": r.date.Format("15:04.05"),
		"STORYFILE": markupOf(r.BlorbName()), "ENCODEDSTORYFILE": markupOf(url.PathEscape(r.BlorbName() + ".js")),
		"DOWNLOAD": download.String(), "AUXILIARY": links.String(), "INTERPRETERSCRIPTS": r.loadedExtras(),
		"SOURCE":      `<div style="white-space: pre-wrap; tab-size: 4">` + html.EscapeString(r.project.Source.Content) + "</div>",
		"SOURCELINKS": fmt.Sprintf(`<li><a href="%s">Home page</a></li><li><a href="%s">Plain text</a></li>`, homePageName, sourceName),
		"PAGENUMBER":  "1", "PAGEEXTENT": "1", "TEMPLATE": markupOf(cmp.Or(r.site, &template{name: "Standard"}).name),
		"SOURCENOTES": "", "OTHERCREDITS": "", "INBROWSERPLAY": "", "COVER": "", "SMALLCOVER": "", "BIGCOVER": "",
	}
	if r.cover != nil {
		name := address(r.cover.path)
		cover.line(`<a href="%s"><img src="%s" alt="%s" width="120"></a>`, name, name, r.cover.description)
		values["COVER"], values["SMALLCOVER"], values["BIGCOVER"] = cover.String(), name, name
	}
	if r.interpreter != nil {
		values["INTERPRETER"] = markupOf(r.interpreter.name)
	}
	return values
}
