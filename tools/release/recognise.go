package release

import (
	"bytes"
	"encoding/xml"
	"html"
	"io/fs"
	"net/url"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"nib/target/blorb"
	"nib/tools/web"
)

// A finding is the files of earlier releases that have been recognised in a folder.
type finding struct {
	folder, materials fs.FS
	names             []string
}

// Recognise names the files that nib released in a folder, going by what they hold. The blorb's record and the web
// pages bear nib's marks, and say which other files went with them.
func (r *Release) Recognise(folder fs.FS) []string {
	f := &finding{folder: folder, materials: r.materials()}
	for _, name := range f.glob("*.[gz]blorb") {
		f.findBlorb(name)
	}
	f.findPage(homePageName)
	f.findPage(sourcePageName)
	f.names = append(f.names, web.Recognise(folder, playPageName)...)
	if _, _, isNibs := readRecord(f.read(cardName)); isNibs {
		f.names = append(f.names, cardName)
	}
	if len(f.names) == 0 {
		return nil
	}
	// A source text that was released asks for just that.
	if regexp.MustCompile(`(?is)release\s+along\s+with.*source\s+text`).Match(f.read(sourceName)) {
		f.names = append(f.names, sourceName)
	}
	if r.solution != nil && bytes.Equal(f.read(solutionName), r.solution) {
		f.names = append(f.names, solutionName)
	}
	for _, each := range r.extras {
		if saved := f.read(each.Path); saved != nil && bytes.Equal(saved, each.Content) {
			f.names = append(f.names, each.Path)
		}
	}
	if here, err := fs.Stat(folder, "."); err == nil {
		if usual, err := fs.Stat(f.materials, FolderName); err == nil && os.SameFile(here, usual) {
			f.findCopies()
		}
	}
	return f.names
}

func (f *finding) glob(pattern string) []string {
	names, _ := fs.Glob(f.folder, pattern) // the patterns are well formed
	return names
}

// read gives nothing for a link, or for a file that cannot be read, which is then not recognised.
func (f *finding) read(name string) []byte {
	if info, err := fs.Lstat(f.folder, name); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	content, _ := fs.ReadFile(f.folder, name)
	return content
}

func readRecord(content []byte) (title string, extras []string, isNibs bool) {
	var record struct {
		Title     string   `xml:"story>bibliographic>title"`
		Extras    []string `xml:"story>resources>auxiliary>leafname"`
		Generator string   `xml:"story>colophon>generator"`
	}
	err := xml.Unmarshal(content, &record)
	return record.Title, record.Extras, err == nil && record.Generator == generator
}

// findBlorb passes over one that has been renamed, since the author means to keep it.
func (f *finding) findBlorb(name string) {
	file, err := blorb.Read(f.read(name))
	if err != nil {
		return
	}
	for _, chunk := range file.Others {
		title, extras, isNibs := readRecord(chunk.Data)
		if !isNibs || name != fileName(title)+path.Ext(name) {
			continue
		}
		f.names = append(f.names, name)
		for _, extra := range extras {
			f.findExtra(extra)
		}
		for _, medium := range slices.Concat(f.glob("Cover.*"), f.glob("Figures/*"), f.glob("Sounds/*")) {
			chunk, usage := blorb.Recognise(f.read(medium))
			if usage != "" && slices.ContainsFunc(file.Resources, func(resource blorb.Resource) bool {
				return bytes.Equal(resource.Chunk.Data, chunk.Data)
			}) {
				f.names = append(f.names, medium)
			}
		}
	}
}

// findPage takes a page only if it has nib's form from start to end.
func (f *finding) findPage(name string) {
	const loaded = `<link rel="stylesheet" href="([^"]*)">\n|<script src="([^"]*)"></script>\n`
	form := regexp.MustCompile(`^<!DOCTYPE html>\n<html lang="\w*">\n(<meta [^<]*>\n){3}<title>[^<]*</title>\n` +
		`<style>\n` + regexp.QuoteMeta(pageStyle) + `\n</style>\n(` + loaded + `)*<h1>[^<]*</h1>\n` +
		`(<pre>[^<]*</pre>|(<p>[^<]*</p>\n|<img [^<]*>\n)+<ul>\n(<li><a href="[^"]*">[^<]*</a></li>\n)+</ul>)\n$`)
	content := string(f.read(name))
	if !form.MatchString(content) {
		return
	}
	f.names = append(f.names, name)
	for _, match := range regexp.MustCompile(loaded).FindAllStringSubmatch(content, -1) {
		if extra, err := url.PathUnescape(html.UnescapeString(match[1] + match[2])); err == nil {
			f.findExtra(extra)
		}
	}
}

// findExtra takes a file or folder that a release lists, apart from what has been added to it or edited there.
func (f *finding) findExtra(listed string) {
	_ = fs.WalkDir(f.folder, listed, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return nil
		}
		original, missing := fs.Stat(f.materials, name)
		released, err := entry.Info()
		if missing != nil && name == listed ||
			missing == nil && err == nil && (original.ModTime().After(released.ModTime()) || f.isCopy(name, name)) {
			f.names = append(f.names, name)
		}
		return nil
	})
}

// findCopies takes the exact copies of materials, since a release does not list them all.
func (f *finding) findCopies() {
	_ = fs.WalkDir(f.folder, ".", func(name string, entry fs.DirEntry, err error) error {
		// The file may have been released "in" some folder.
		for original, more := name, err == nil && entry.Type().IsRegular(); more; _, original, more = strings.Cut(original, "/") {
			if f.isCopy(name, original) {
				f.names = append(f.names, name)
			}
		}
		return nil
	})
}

func (f *finding) isCopy(name, original string) bool {
	content, err := fs.ReadFile(f.materials, original)
	return err == nil && bytes.Equal(content, f.read(name))
}
