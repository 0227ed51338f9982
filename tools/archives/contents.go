package main

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A file is one member of an archive.
type file struct {
	path       string
	content    []byte
	executable bool
}

// readManual gives what goes beside the program. It leaves out any stories that were built from the examples.
func readManual(repository fs.FS) (files []file, err error) {
	for _, root := range []string{"README.md", "CHANGELOG.md", "LICENSE", "docs", "examples"} {
		err := fs.WalkDir(repository, root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || slices.Contains([]string{".ulx", ".z8", ".gblorb", ".zblorb"}, path.Ext(name)) {
				return err
			}
			content, err := fs.ReadFile(repository, name)
			files = append(files, file{path: name, content: content})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// readLicences is given lines that each have a module's path and its folder.
func readLicences(modules string) (files []file, err error) {
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(modules))) {
		module, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
		names, _ := fs.Glob(os.DirFS(folder), "LICEN[CS]E*")
		if len(names) == 0 {
			return nil, fmt.Errorf("there is no licence in %s, for %s", folder, module)
		}
		for _, name := range names {
			content, err := os.ReadFile(filepath.Join(folder, name))
			if err != nil {
				return nil, err
			}
			files = append(files, file{path: path.Join("licenses", module, name), content: content})
		}
	}
	return files, nil
}
