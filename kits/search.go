package kits

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"nib/problems"
	"nib/source"
)

const metadataName = "kit_metadata.json"

// IsKit reports whether a folder holds a kit.
func IsKit(folder string) bool {
	_, err := os.Lstat(filepath.Join(folder, metadataName))
	return err == nil
}

// titleOf drops the version from a folder's name, such as BellKit-v2_1.
func titleOf(folder string) string {
	if located, err := filepath.Abs(folder); err == nil {
		folder = located
	}
	return regexp.MustCompile(`-v\d[\w.+-]*$`).ReplaceAllString(filepath.Base(folder), "")
}

// shelves gives the folders that hold kits, in the order in which they are searched.
func (s *Set) shelves() []string {
	var shelves []string
	if s.request.Extra != "" {
		shelves = append(shelves, filepath.Join(s.request.Extra, ".."))
	}
	for _, nest := range append([]string{s.request.Project.Materials}, s.request.Nests...) {
		if shelf := filepath.Join(nest, "Inter"); nest != "" && !slices.Contains(shelves, shelf) {
			shelves = append(shelves, shelf)
		}
	}
	return shelves
}

func kitsOn(shelf string) []string {
	listing, _ := os.ReadDir(shelf) // which need not exist
	var folders []string
	for _, entry := range listing {
		if folder := filepath.Join(shelf, entry.Name()); IsKit(folder) {
			folders = append(folders, folder)
		}
	}
	return folders
}

// find stops at the first shelf that has a compatible version, and takes the newest there. A title is only ever compared
// with folder listings, so none can lead elsewhere.
func (s *Set) find(wanted identity, asker *metadata) {
	if isInformsOwn(wanted.Title) {
		return
	}
	var best *kit
	fit := func(k *kit) source.Fit { return k.Is.version().Fit(wanted.version()) }
	for _, shelf := range s.shelves() {
		for _, folder := range kitsOn(shelf) {
			if titleOf(folder) != wanted.Title {
				continue
			}
			found := s.open(folder)
			if found == nil {
				return
			}
			if best == nil || fit(found) > fit(best) || fit(found) == fit(best) && found.Is.version().Compare(best.Is.version()) > 0 {
				best = found
			}
		}
		if best != nil && fit(best) == source.Compatible {
			break
		}
	}
	if best != nil {
		s.kits = append(s.kits, best)
		return
	}
	problem := s.log.Report(problems.KitMissing, asker.at(wanted.Title), "The kit %s is not installed. It would be a folder of "+
		"that name, with a %s in it.", wanted.Title, metadataName)
	for _, shelf := range s.shelves() {
		problem.Note(source.Range{}, "It is not in %s.", shelf)
	}
}

func (s *Set) open(folder string) *kit {
	m := s.readMetadata(filepath.Join(folder, metadataName), "kit")
	if m == nil {
		return nil
	}
	if title := titleOf(folder); m.Is.Title != title {
		s.log.Report(problems.MetadataDisagrees, m.at("title"), "This kit's folder is called %s, so that must be its title, and "+
			"not '%s'.", title, m.Is.Title)
		return nil
	}
	return &kit{metadata: m, folder: folder}
}

func (s *Set) useExtra() {
	if isInformsOwn(titleOf(s.request.Extra)) {
		s.refuseReplacement(s.request.Extra)
	} else if extra := s.open(s.request.Extra); extra != nil {
		s.use(extra.Is.Title, source.Range{})
		s.kits = append(s.kits, extra)
	}
}

// Needing gives the folder of a kit in some nests that needs an extension, or "". Such an extension is written for
// that kit, and means nothing without it.
func Needing(nests []string, title, author string) string {
	quiet := &Set{log: &problems.Log{}, request: Request{Project: &source.Project{}, Nests: nests}}
	isExtension := func(each need) bool {
		return each.Need.Type == "extension" && sameName(each.Need.Title, title) && sameName(each.Need.Author, author)
	}
	for _, shelf := range quiet.shelves() {
		for _, folder := range kitsOn(shelf) {
			if isInformsOwn(titleOf(folder)) {
				continue
			}
			if found := quiet.open(folder); found != nil && slices.ContainsFunc(found.Needs, isExtension) {
				return folder
			}
		}
	}
	return ""
}

func sameName(a, b string) bool {
	return source.FoldName(a) == source.FoldName(b)
}

// readFile reads one of the files in a folder of a kit, under the first of some names that is there.
func (s *Set) readFile(folder string, askedAt source.Range, names ...string) *source.File {
	listing, _ := os.ReadDir(folder)
	for _, name := range names {
		at := slices.IndexFunc(listing, func(entry os.DirEntry) bool { return sameName(entry.Name(), name) })
		if at < 0 {
			continue
		}
		file, err := source.ReadFile(filepath.Join(folder, listing[at].Name()))
		if err != nil {
			s.log.Report(problems.KitSource, askedAt, "This part of the kit cannot be read: %v.", err)
			return nil
		}
		s.Paths = append(s.Paths, file.Path)
		return file
	}
	s.log.Report(problems.KitSource, askedAt, "There is no file '%s' in %s. nib compiles a kit from its source.", names[0], folder)
	return nil
}
