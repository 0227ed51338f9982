package watch

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"nib/source"
)

// A survey is the state of the watched files at one time.
type survey struct {
	*Watcher
	files map[string]fs.FileInfo
	// entered has the folders that have been gone through, by their own names, since links may lead in a circle.
	entered  map[string]bool
	listings map[string][]fs.DirEntry
}

func unchanged(before, now fs.FileInfo) bool {
	return os.SameFile(before, now) && before.Size() == now.Size() && before.ModTime().Equal(now.ModTime())
}

func (w *Watcher) survey() *survey {
	s := &survey{Watcher: w, files: map[string]fs.FileInfo{}, entered: map[string]bool{}, listings: map[string][]fs.DirEntry{}}
	for _, path := range w.paths {
		s.addStory(path, true)
	}
	return s
}

// list listens to a folder and gives its entries. Whatever fails now is tried again in the next survey.
func (s *survey) list(folder string) []fs.DirEntry {
	if _, listed := s.listings[folder]; !listed {
		_ = s.notifier.Add(folder)
		s.listings[folder], _ = os.ReadDir(folder)
	}
	return s.listings[folder]
}

// addStory adds what a path means, with the materials and the expected files that go with it. A file that was named
// may be a script, which can play any story beside it.
func (s *survey) addStory(path string, named bool) {
	home := source.Locate(path)
	s.add(home)
	for _, story := range []string{home, filepath.Clean(path)} {
		folder, stem := filepath.Dir(story), source.Stem(story)
		info, err := os.Stat(story)
		isLone := named && err == nil && !info.IsDir() && s.counts(story)
		for _, entry := range s.list(folder) {
			beside := filepath.Join(folder, entry.Name())
			if beside == stem+".materials" || beside == stem+" Materials" || beside == stem+".tests" ||
				s.counts(beside) && (isLone || source.Stem(beside) == stem) {
				s.add(beside)
			}
		}
	}
}

// add adds a file, or a folder with all that counts in it.
func (s *survey) add(path string) {
	actual, err := filepath.EvalSymlinks(path)
	if err != nil {
		return
	}
	info, err := os.Stat(actual)
	switch {
	case err != nil, s.entered[actual]:
	case !info.IsDir():
		if actual != path {
			_ = s.notifier.Add(filepath.Dir(actual))
		}
		s.files[actual] = info
	default:
		s.entered[actual] = true
		for _, entry := range s.list(actual) {
			s.addEntry(filepath.Join(actual, entry.Name()), entry)
		}
	}
}

func (s *survey) addEntry(path string, entry fs.DirEntry) {
	switch inProject := source.IsProjectName(filepath.Dir(path)); {
	case strings.HasPrefix(entry.Name(), "."), inProject && (entry.Name() == "Build" || entry.Name() == "Index"):
	case inProject && entry.Name() == "manifest.plist": // which is an output
	case entry.Type() == fs.ModeSymlink:
		if info, err := os.Stat(path); err == nil && (info.IsDir() || s.counts(path)) {
			s.addStory(path, false)
		}
	case entry.IsDir(), s.counts(path), inProject && entry.Name() == "uuid.txt":
		s.add(path)
	}
}
