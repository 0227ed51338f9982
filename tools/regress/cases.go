package regress

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"nib/source"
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
}

// Find gives the cases in some files and folders, in order of name within each folder.
func Find(paths []string) ([]*Case, error) {
	var cases []*Case
	for _, root := range paths {
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil {
				return err
			}
			found, err := casesIn(path, entry, path == root)
			cases = append(cases, found...)
			if err == nil && entry.IsDir() && (len(found) > 0 || isSupportFolder(path) && path != root) {
				return filepath.SkipDir
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return cases, nil
}

// isSupportFolder recognises the folders that hold what stories use, and no cases.
func isSupportFolder(path string) bool {
	name := filepath.Base(path)
	return strings.HasSuffix(name, ".materials") || strings.HasPrefix(name, ".")
}

// casesIn reads one entry. Extensions, and scripts with other endings, count only if they were named.
func casesIn(path string, entry fs.DirEntry, named bool) ([]*Case, error) {
	ending := strings.ToLower(filepath.Ext(path))
	stem := strings.TrimSuffix(path, filepath.Ext(path))
	switch {
	case entry.IsDir() && ending == ".inform":
		return storyCase(path, filepath.Join(path, "Source", "story.ni"), stem)
	case entry.IsDir():
		return nil, nil
	case ending == ".ni" || ending == ".i7":
		return storyCase(path, path, stem)
	case ending == ".i7x" && named:
		return exampleCases(path, stem)
	case ending == ".regtest" || named:
		return scriptCases(path)
	}
	return nil, nil
}

func storyCase(path, sourcePath, stem string) ([]*Case, error) {
	saved, err := os.ReadFile(sourcePath)
	if err != nil {
		return nil, err
	}
	story := Story{Path: path}
	if _, rest, found := strings.Cut(source.Normalise(saved), "[TEST "); found {
		flags, _, _ := strings.Cut(rest, "]")
		story.Flags = strings.Fields(flags)
	}
	return []*Case{{Name: filepath.ToSlash(stem), Story: story, Stem: stem}}, nil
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
