// Package extensions lists extensions, and installs them in a project: it is the work of "nib extensions".
//
// This package is internal to nib and is not offered as an API.
package extensions

import (
	"cmp"
	"io/fs"
	"path/filepath"
	"slices"

	"nib"
	"nib/problems"
	"nib/sentences"
	"nib/source"
)

// builtIn is the Place of an extension that comes with nib.
const builtIn = "built in"

// An Entry is one copy of an extension.
type Entry struct {
	Title, Author string
	// Version is as written, or "".
	Version string
	Place   string
}

// IsSame reports whether two entries are for one copy.
func (e Entry) IsSame(other Entry) bool {
	return e.Place == other.Place && e.isCalled(other.Title, other.Author)
}

func (e Entry) isCalled(title, author string) bool {
	return source.FoldName(e.Title) == source.FoldName(title) && source.FoldName(e.Author) == source.FoldName(author)
}

// Used gives the extensions that a story includes, directly or not, and the problems of those that cannot be had.
func Used(project *nib.Project, options nib.Options) ([]Entry, []*problems.Problem) {
	included, missing := includedBy(project, options)
	var entries []Entry
	for _, each := range included {
		entry := Entry{each.Title, each.Author, each.Version, each.File.Path}
		if title, author := source.ExtensionName(each.File); title != "" {
			entry.Title, entry.Author = title, author
		}
		if each.Bundled {
			entry.Place = builtIn
		}
		entries = append(entries, entry)
	}
	return sorted(entries), missing
}

// includedBy leaves other problems to "nib check", so that a story that is half written can still be looked at.
func includedBy(project *nib.Project, options nib.Options) ([]*sentences.Extension, []*problems.Problem) {
	outline := nib.Outline(project, options)
	isOther := func(problem *problems.Problem) bool {
		return !slices.Contains([]string{problems.BogusExtension, problems.ExtVersionTooLow, problems.ExtNoVersion}, problem.Code)
	}
	isLibrary := func(each *sentences.Extension) bool { return each.Library }
	return slices.DeleteFunc(slices.Clone(outline.Extensions), isLibrary), slices.DeleteFunc(outline.Text.Log.Problems(), isOther)
}

// Installed gives every extension in some nests, in the order in which they are searched.
func Installed(nests []source.Nest) []Entry {
	var all []Entry
	for _, nest := range nests {
		var entries []Entry
		for _, name := range filesIn(nest) {
			// A file that cannot be read, or is no extension, is reported if a story includes it.
			saved, _ := fs.ReadFile(nest.Files, name)
			file := source.NewFile(filepath.Join(nest.Path, filepath.FromSlash(name)), saved)
			entry := Entry{Version: source.ExtensionVersion(file), Place: file.Path}
			if nest.Bundled {
				entry.Place = builtIn
			}
			if entry.Title, entry.Author = source.ExtensionName(file); entry.Title != "" {
				entries = append(entries, entry)
			}
		}
		all = append(all, sorted(entries)...)
	}
	return all
}

func filesIn(nest source.Nest) (names []string) {
	if nest.Files == nil {
		return nil
	}
	for _, pattern := range []string{"*/*", "[Ee]xtensions/*/*"} {
		found, _ := fs.Glob(nest.Files, pattern) // the pattern is valid
		names = append(names, slices.DeleteFunc(found, func(name string) bool { return !isExtensionFile(name) && filepath.Ext(name) != "" })...)
	}
	return names
}

func sorted(entries []Entry) []Entry {
	slices.SortStableFunc(entries, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(source.FoldName(a.Author), source.FoldName(b.Author)), cmp.Compare(source.FoldName(a.Title), source.FoldName(b.Title)))
	})
	return entries
}
