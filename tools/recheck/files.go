package recheck

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	"nib"
	"nib/source"
)

// A stamp tells whether a file or a folder has changed on disk. It is zero for one that is missing.
type stamp struct {
	size     int64
	modified time.Time
}

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime()}
}

// inputs is what a check read.
type inputs struct {
	// files has the story's source, and then its extensions.
	files []*source.File
	// unsaved has the paths of the files that came from the editor.
	unsaved map[string]bool
	stamps  map[string]stamp
}

// inputsOf gives nil if anything changed on disk while the check was reading it.
func inputsOf(project *nib.Project, result *nib.Result, began time.Time) *inputs {
	options := result.Options
	in := &inputs{files: []*source.File{project.Source}, unsaved: map[string]bool{}, stamps: map[string]stamp{}}
	paths := slices.Concat(project.Files()[1:], result.Kits.Paths, []string{source.Home(options.Home).OptionsPath()})
	for _, extension := range result.Outline.Extensions {
		file := extension.File
		if file.IsBuiltIn() {
			continue
		}
		in.files = append(in.files, file)
		if in.unsaved[file.Path] = file == options.Extension || file == options.Revised[file.Path]; !in.unsaved[file.Path] {
			paths = append(paths, file.Path)
		}
	}
	for _, path := range paths {
		if in.stamps[path] = stampOf(path); in.stamps[path].modified.After(began) && in.stamps[path].modified.Before(time.Now()) {
			return nil
		}
	}
	return in
}

// current gives today's version of each file, or nil if one that the editor does not hold has changed.
func (in *inputs) current(project *nib.Project, options nib.Options) []*source.File {
	files := slices.Clone(in.files)
	files[0] = project.Source
	for index, file := range files[1:] {
		held := options.Revised[file.Path]
		if extension := options.Extension; extension != nil && filepath.Clean(extension.Path) == filepath.Clean(file.Path) {
			held = extension
		}
		switch {
		case held != nil:
			files[index+1], in.unsaved[file.Path] = held, true
			delete(in.stamps, file.Path)
		case in.unsaved[file.Path]:
			return nil
		}
	}
	for path, was := range in.stamps {
		if now := stampOf(path); now.size != was.size || !now.modified.Equal(was.modified) {
			return nil
		}
	}
	return files
}
