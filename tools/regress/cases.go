package regress

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"nib/source"
	"nib/tools/skein"
)

// Case is one thing to test.
type Case struct {
	Name string
	// Story is what to compile or play.
	Story Story
	// Stem is the path of the expected files, without their endings.
	Stem string
	// script is set for a test in a regtest file.
	script *scriptTest
	// alone is set for a Skein whose story has no other expected files.
	alone bool
}

// Story is source text, or the path of a story file.
type Story struct {
	Path string
	// Text, if it is not nil, stands in for the file's contents.
	Text []byte
	// Extension is the file of the extension that the story is an example of.
	Extension string
	// Flags are those of a "[TEST ...]" comment in the source.
	Flags []string
	// ForSkein asks for the story file that the preview plays, with its pictures and its setting for chance.
	ForSkein bool
}

// A search is the cases found so far.
type search struct {
	cases []*Case
	// folders are those that have been entered, to which a link may lead again.
	folders []fs.FileInfo
	// stems are those of the stories found, each of which is one case however it is reached.
	stems map[string]bool
}

// Find gives the cases in some files and folders, in order of name within each folder. It follows links.
func Find(paths []string) ([]*Case, error) {
	s := &search{stems: map[string]bool{}}
	for _, path := range paths {
		if err := s.visit(path, true); err != nil {
			return nil, err
		}
	}
	return s.cases, nil
}

// visit reads one entry. Extensions, and scripts with other endings, count only if they were named.
func (s *search) visit(path string, named bool) error {
	ending := strings.ToLower(filepath.Ext(filepath.Clean(path)))
	isStory := ending == ".ni" || ending == ".i7" || ending == ".inform"
	info, err := os.Stat(path)
	var found []*Case
	switch {
	case !named && isHidden(path):
		return nil
	case err != nil && !named && !isStory && ending != ".regtest":
		return nil // a link that leads nowhere, and could not have led to a case
	case err != nil:
	case isStory, (named || info.IsDir()) && source.IsProjectName(source.Locate(path)):
		return s.addStory(path)
	case info.IsDir() && (named || ending != ".materials"):
		return s.enter(path, info)
	case info.IsDir():
	case named && (ending == ".skein" || filepath.Base(path) == skein.ProjectName):
		err = fmt.Errorf("%s is a Skein, which is tested by naming its story", path)
	case ending == ".i7x" && named:
		found, err = exampleCases(path, stemOf(path, ".tests"))
	case ending == ".regtest" || named:
		found, err = scriptCases(path)
	}
	s.cases = append(s.cases, found...)
	return err
}

func isHidden(path string) bool {
	return strings.HasPrefix(filepath.Base(path), ".")
}

func (s *search) enter(folder string, info fs.FileInfo) error {
	if slices.ContainsFunc(s.folders, func(entered fs.FileInfo) bool { return os.SameFile(entered, info) }) {
		return nil
	}
	s.folders = append(s.folders, info)
	if strings.Contains(folder, "..") {
		folder = source.Locate(folder)
	}
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if err := s.visit(filepath.Join(folder, entry.Name()), false); err != nil {
			return err
		}
	}
	return err
}

// stemOf says where a case's files are: beside the story, unless a link to it has files of its own.
func stemOf(path string, endings ...string) string {
	link := filepath.Clean(path)
	if _, err := os.Readlink(link); err == nil && !source.IsProjectName(filepath.Dir(filepath.Dir(link))) &&
		slices.ContainsFunc(endings, func(ending string) bool { return exists(source.Stem(link) + ending) }) {
		return source.Stem(link)
	}
	return source.Stem(source.Locate(path))
}

func (s *search) addStory(path string) error {
	stem := stemOf(path, ".in", ".out", ".inf")
	whole, err := filepath.Abs(stem + filepath.Ext(source.Locate(path)))
	if err != nil || s.stems[whole] {
		return err
	}
	s.stems[whole] = true
	story := Story{Path: path}
	// A story that cannot be read fails as a case, and does not stop the others.
	if project, err := source.OpenProject(path); err == nil {
		if _, rest, found := strings.Cut(project.Source.Content, "[TEST "); found {
			flags, _, _ := strings.Cut(rest, "]")
			story.Flags = strings.Fields(flags)
		}
	}
	if !s.addSkein(story, stem) {
		s.cases = append(s.cases, &Case{Name: filepath.ToSlash(stem), Story: story, Stem: stem})
	}
	return nil
}

// Select keeps the cases whose names match a pattern, and of those every count-th from the shard-th.
func Select(cases []*Case, pattern string, shard, count int) ([]*Case, error) {
	wanted, err := regexp.Compile(pattern)
	if err != nil {
		return nil, fmt.Errorf("the pattern %q is not a regular expression: %w", pattern, err)
	}
	var kept []*Case
	matched := 0
	for _, candidate := range cases {
		if !wanted.MatchString(candidate.Name) {
			continue
		}
		if matched%count == shard-1 {
			kept = append(kept, candidate)
		}
		matched++
	}
	return kept, nil
}
