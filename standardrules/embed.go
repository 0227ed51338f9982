// Package standardrules holds the source that is built into nib: the library in Inform 7 (basic, story), the run-time
// in Inform 6 (runtime), and the bundled extensions.
//
// This package is internal to nib and is not offered as an API.
package standardrules

import (
	"embed"
	"io/fs"
	"path"
	"strings"

	"nib/sentences"
	"nib/source"
)

//go:embed basic story legacy runtime extensions
var files embed.FS

//go:generate go run ./list

// A content is one of the files that every story needs. Those are embedded a second time, at no cost in size, in a form
// that can be read without being copied.
type content struct {
	name string
	text *string
}

// libraryAuthor is the name under which stories and extensions refer to the library's three parts.
const libraryAuthor = "Graham Nelson"

// Library gives Basic Inform, English Language and, unless basicOnly is set, the Standard Rules.
func Library(basicOnly bool) []sentences.LibraryPart {
	basic := sentences.LibraryPart{Title: "Basic Inform", Author: libraryAuthor, Version: "1"}
	english := sentences.LibraryPart{Title: "English Language", Author: libraryAuthor, Version: "1"}
	for _, file := range read("basic") {
		if strings.Contains(path.Base(file.Path), "english") {
			english.Files = append(english.Files, file)
		} else {
			basic.Files = append(basic.Files, file)
		}
	}
	if basicOnly {
		return []sentences.LibraryPart{basic, english}
	}
	story := sentences.LibraryPart{Title: "Standard Rules", Author: libraryAuthor, Version: "6", Files: read("story")}
	return []sentences.LibraryPart{basic, english, story}
}

// Withdrawn gives the files that the old dialects add to the Standard Rules: those for 6M62, and perhaps all.
func Withdrawn(legacy bool) []*source.File {
	if legacy {
		return readCopies("legacy/*.ni")
	}
	return readCopies("legacy/*6M62.ni")
}

// WithdrawnExtensions gives stand-ins for the extensions that Inform once came with.
func WithdrawnExtensions() source.Nest {
	folder, _ := fs.Sub(files, "legacy")
	return source.Nest{Path: "standardrules/legacy", Files: folder, Bundled: true}
}

// Runtime gives the Inform 6 files of the run-time, in name order within each layer.
func Runtime(basicOnly bool) []*source.File {
	runtime := read("runtime/basic")
	if !basicOnly {
		runtime = append(runtime, read("runtime/story")...)
		runtime = append(runtime, read("runtime/parser")...)
	}
	return runtime
}

// WithdrawnRuntime gives the Inform 6 files that the old dialects add to the run-time.
func WithdrawnRuntime() []*source.File {
	return readCopies("legacy/runtime/*.i6")
}

// Extensions gives the bundled extensions.
func Extensions() source.Nest {
	return source.Nest{Path: "standardrules", Files: files, Bundled: true}
}

// read takes the files as they are: they are kept in normal form, and a test sees to that.
func read(folder string) (found []*source.File) {
	for _, each := range contents {
		if strings.HasPrefix(each.name, folder) && each.name[len(folder)] == '/' {
			found = append(found, &source.File{Path: source.BuiltInFolder + each.name, Content: *each.text})
		}
	}
	return found
}

// readCopies is read for the files that few stories need.
func readCopies(pattern string) (found []*source.File) {
	names, _ := fs.Glob(files, pattern)
	for _, name := range names {
		content, err := files.ReadFile(name)
		if err != nil {
			panic(err)
		}
		found = append(found, &source.File{Path: source.BuiltInFolder + name, Content: string(content)})
	}
	return found
}
