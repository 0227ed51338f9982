package source

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Links gives a path and, while that is a link, what it leads to. The last need not exist.
func Links(path string) []string {
	const longestChain = 40
	chain := []string{path}
	for range longestChain {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			// Join would cancel a ".." against a folder that may itself be a link.
			folder, _ := filepath.Split(path)
			target = folder + target
		}
		path = target
		chain = append(chain, path)
	}
	return chain
}

// Locate gives the file or folder that a path means, under its own name. Links are followed, and a project's Source
// folder and its story.ni both mean the project. As much of the path's spelling is kept as can be.
func Locate(path string) string {
	actual := enclosingProject(path)
	if actual == "" {
		actual = resolved(path)
	}
	info, err := os.Stat(actual)
	if err != nil {
		return path
	}
	for spelt := filepath.Clean(path); spelt != filepath.Dir(spelt); spelt = filepath.Dir(spelt) {
		if own, err := os.Lstat(spelt); err == nil && os.SameFile(own, info) && filepath.Base(spelt) != ".." {
			return spelt
		}
	}
	if folder, err := filepath.Rel(resolved("."), filepath.Dir(actual)); err == nil && !filepath.IsAbs(path) {
		return filepath.Join(folder, filepath.Base(actual))
	}
	return actual
}

// enclosingProject gives the Name.inform whose Source or Source/story.ni is at a path, or else "". Either of those may
// be a link out of the project, so each step of the way is tried, both as it is spelt and as it really is.
func enclosingProject(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	for _, step := range append(Links(path), resolved(path)) {
		folder, name := filepath.Split(step)
		spelt, _ := filepath.Abs(step)
		for _, whole := range []string{spelt, filepath.Join(resolved(folder+"."), name)} {
			project, inner := filepath.Dir(whole), "Source"
			if !info.IsDir() {
				project, inner = filepath.Dir(project), filepath.Join(inner, "story.ni")
			}
			if isFile(filepath.Join(project, inner), info) && (IsProjectName(project) || IsProjectName(resolved(project))) {
				return resolved(project)
			}
		}
	}
	return ""
}

// resolved gives a path from the root with no links in it, or the path itself if it leads nowhere.
func resolved(path string) string {
	actual, err := filepath.EvalSymlinks(path)
	if err != nil {
		return path
	}
	if current, err := os.Getwd(); err == nil && !filepath.IsAbs(actual) {
		return filepath.Join(resolved(current), actual)
	}
	return actual
}

// IsProjectName reports whether a path ends as a project folder's does.
func IsProjectName(path string) bool {
	return strings.EqualFold(filepath.Ext(path), ".inform")
}

// Stem gives a path without its ending.
func Stem(path string) string {
	return strings.TrimSuffix(path, filepath.Ext(path))
}

func isFile(path string, file fs.FileInfo) bool {
	info, err := os.Stat(path)
	return err == nil && os.SameFile(info, file)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// isAbsent tells a file that is not there from one that cannot be read, such as a link that leads nowhere.
func isAbsent(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist)
}
