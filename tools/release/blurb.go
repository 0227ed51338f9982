package release

import (
	"bytes"
	"cmp"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"howett.net/plist"

	"nib/model"
)

// Manifest returns the list through which editors find the file of each figure and sound.
func (r *Release) Manifest() ([]byte, error) {
	lists := map[string]map[string]string{"Graphics": {}}
	for _, each := range r.allMedia() {
		list := "Graphics"
		if each.isSound() {
			list = "Sounds"
		}
		if lists[list] == nil {
			lists[list] = map[string]string{}
		}
		lists[list][strconv.Itoa(int(each.Number))] = each.path
	}
	return plist.MarshalIndent(lists, plist.XMLFormat, "\t")
}

// An Installation is the folders of an Inform application, from which inblorb takes templates and stock files.
type Installation struct {
	// Internal is the application's own, and may be "". Nests are the user's.
	Internal string
	Nests    []string
}

// stockFile gives the path of one of the application's files, or "" if it has none of that name.
func (i Installation) stockFile(name string) string {
	path := filepath.Join(i.Internal, filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil || i.Internal == "" {
		return ""
	}
	return path
}

// A Blurb is the instructions from which the tool inblorb makes the release of a project folder.
type Blurb struct {
	Text bytes.Buffer
	// Folders are those that inblorb writes in, but does not make.
	Folders []string

	release *Release
	Installation
}

// Blurb returns the blurb of a project folder.
func (r *Release) Blurb(installation Installation) *Blurb {
	b := &Blurb{release: r, Installation: installation}
	if page := b.stockFile("HTML/CblorbModel.html"); page != "" {
		b.line(`status "%s" "%s"`, page, b.inProject("Build/StatusCblorb.html"))
	}
	b.line(`project folder "%s"`, r.project.Folder)
	b.line(`release to "%s"`, b.needFolder(""))
	b.writeBlorb()
	b.writePlaceholders()
	b.writeExtras()
	if r.hasWebsite() {
		b.writeWebsite()
	}
	return b
}

func (b *Blurb) line(format string, texts ...string) {
	// A blurb has no way to put a quotation mark or a line ending inside a string.
	plain := strings.NewReplacer(`"`, "'", "\n", " ")
	arguments := make([]any, len(texts))
	for index, text := range texts {
		arguments[index] = plain.Replace(text)
	}
	fmt.Fprintf(&b.Text, format+"\n", arguments...)
}

func (b *Blurb) inProject(name string) string {
	return filepath.Join(b.release.project.Folder, filepath.FromSlash(name))
}

func (b *Blurb) inMaterials(name string) string {
	return filepath.Join(b.release.project.Materials, filepath.FromSlash(name))
}

func (b *Blurb) needFolder(name string) string {
	folder := b.inMaterials(FolderName + "/" + name)
	b.Folders = append(b.Folders, folder)
	return folder
}

func (b *Blurb) storyFile() string {
	if request, wanted := b.release.requests.Find(model.ExistingStoryFile); wanted {
		return b.inMaterials(existingName(request))
	}
	return b.inProject("Build/output" + b.release.format.storyEnding)
}

func (b *Blurb) writeBlorb() {
	r := b.release
	b.line(`storyfile leafname "%s"`, r.BlorbName())
	b.line(`storyfile "%s" include`, b.storyFile())
	b.line(`ifiction "%s" include`, b.inProject("Metadata.iFiction"))
	if r.cover != nil {
		b.line(`cover "%s"`, b.inMaterials(r.cover.path))
		b.line(`picture 1 "%s"`, b.inMaterials(r.cover.path))
	} else if stock := b.stockFile("Miscellany/DefaultCover.jpg"); stock != "" {
		b.line(`cover "%s"`, stock)
		b.line(`picture 1 "%s"`, stock)
		if small := b.stockFile("Miscellany/Small Cover.jpg"); small != "" && r.hasWebsite() {
			b.line(`release file "%s"`, stock)
			b.line(`release file "%s"`, small)
		}
	}
	for _, each := range r.media {
		command, number := "picture", strconv.Itoa(int(each.Number))
		if each.isSound() {
			command = "sound"
		}
		if each.description == "" {
			b.line(`%s %s "%s"`, command, number, b.inMaterials(each.path))
		} else {
			b.line(`%s %s "%s" "%s"`, command, number, b.inMaterials(each.path), each.description)
		}
	}
}

// markupOf escapes a text, which inblorb puts in web pages as it is. Square brackets would name other placeholders.
func markupOf(text string) string {
	return strings.NewReplacer("[", "&#91;", "]", "&#93;", "\n", "<br>").Replace(html.EscapeString(text))
}

func (b *Blurb) writePlaceholders() {
	record := b.release.record
	b.line(`placeholder [IFID] = "%s"`, record.ifid)
	b.line(`placeholder [RELEASE] = "%s"`, strconv.Itoa(record.release))
	b.line(`placeholder [YEAR] = "%s"`, strconv.Itoa(record.Year))
	b.line(`placeholder [TITLE] = "%s"`, markupOf(record.Title))
	b.line(`placeholder [AUTHOR] = "%s"`, markupOf(record.Author))
	b.line(`placeholder [BLURB] = "%s"`, markupOf(record.description))
}

func (b *Blurb) writeExtras() {
	for _, request := range b.release.requests {
		linked := ""
		if request.Public || request.Item == model.SourceText && !request.Private {
			linked = " public"
		}
		switch request.Item {
		case model.SourceText:
			b.line("source" + linked)
		case model.Solution:
			b.line("solution" + linked)
		case model.LibraryCard:
			b.line("ifiction" + linked)
		case model.AuxiliaryFile, model.StyleSheet, model.Script:
			b.auxiliary(b.inMaterials(request.Name), request.Description, request.Folder)
		case model.Booklet:
			b.auxiliary(b.stockFile("Miscellany/IntroductionToIF.pdf"), "Introduction to IF", "")
		case model.Postcard:
			b.auxiliary(b.stockFile("Miscellany/Postcard.pdf"), "IF Postcard", "")
			b.line(`placeholder [OTHERCREDITS] = "Postcard by Andrew Plotkin (text) and Lea Albaugh (design)."`)
		}
	}
	for _, each := range b.release.separateMedia() {
		b.auxiliary(b.inMaterials(each.path), "", filepath.Dir(each.path))
	}
}

func (b *Blurb) auxiliary(path, description, folder string) {
	if path == "" || folder != "" && !filepath.IsLocal(folder) {
		return
	}
	b.needFolder(folder)
	b.line(`auxiliary "%s" "%s" "%s"`, path, cmp.Or(description, "--"), cmp.Or(folder, "--"))
}

func (b *Blurb) writeWebsite() {
	r := b.release
	for _, folder := range b.templateFolders(r.project.Materials) {
		b.line(`template path "%s"`, folder)
	}
	if request, wanted := r.requests.Find(model.Interpreter); wanted {
		b.writeInterpreter(request)
	}
	request, _ := r.requests.Find(model.Website)
	template := cmp.Or(request.Name, "Standard")
	if template != "Classic" { // which has its styles in its markup
		b.line("css")
	}
	b.line(`website "%s"`, template)
}

func (b *Blurb) writeInterpreter(request model.ReleaseRequest) {
	r := b.release
	loads := " "
	for _, extra := range r.requests {
		switch name := markupOf(address(extra.Name)); extra.Item {
		case model.Script:
			loads += "<script src='" + name + "'></script>"
		case model.StyleSheet:
			loads += "<link rel='stylesheet' href='" + name + "'>"
		}
	}
	encoded := r.BlorbName() + ".js"
	b.line(`placeholder [ENCODEDSTORYFILE] = "%s"`, encoded)
	b.line(`placeholder [INTERPRETERSCRIPTS] = "%s"`, loads)
	b.line(`interpreter "%s" "%s"`, cmp.Or(request.Name, r.format.interpreter), r.format.name[:1])
	b.line(`base64 "%s" to "%s"`, b.storyFile(), filepath.Join(b.needFolder("interpreter"), encoded))
}
