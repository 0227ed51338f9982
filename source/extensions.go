package source

import (
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Nest is a place for extensions. It holds Author/Title.i7x or Extensions/Author/Title.i7x.
type Nest struct {
	// Path names the nest in messages, and prefixes the paths of its files.
	Path  string
	Files fs.FS
	// Bundled marks the extensions that come with nib. They stand in for every version of the original.
	Bundled bool

	// Revised has texts, by their paths, that are read in place of what is saved there.
	Revised map[string]*File

	// only takes the place of Files in a nest of one file.
	only *File
	// loose marks a folder that has the files themselves, whoever wrote them.
	loose bool
	// listings has the folders that have been listed, if the nest remembers them.
	listings map[string][]listed
}

// listed is an entry of a folder.
type listed struct{ name, folded string }

// Remembering gives copies of some nests that list each folder only once. They are for one compilation, on one goroutine.
func Remembering(nests []Nest) []Nest {
	copies := slices.Clone(nests)
	for index := range copies {
		copies[index].listings = map[string][]listed{}
	}
	return copies
}

// FolderNest is the nest in a folder on disk.
func FolderNest(folder string) Nest {
	return Nest{Path: folder, Files: os.DirFS(folder)}
}

// LooseNest is a folder that holds Title.i7x, with no folders for authors.
func LooseNest(folder string) Nest {
	return Nest{Path: folder, Files: os.DirFS(folder), loose: true}
}

// FoundExtension is the result of a search. Its File is nil if there is no such extension.
type FoundExtension struct {
	File    *File
	Bundled bool
	Fit     Fit
	version Version
}

// FindExtension searches nests in order, and stops at the first that has a compatible version. Failing that, it gives
// the nearest version that it saw. Names are only ever compared with folder listings, so none can lead outside a nest.
func FindExtension(nests []Nest, title, author string, wanted Version) (FoundExtension, error) {
	var best FoundExtension
	for _, nest := range nests {
		if nest.holdsOnly(title, author) {
			return FoundExtension{File: nest.only, Fit: declaredVersion(nest.only).Fit(wanted)}, nil
		}
		if nest.Files == nil {
			continue
		}
		for _, name := range nest.candidates(title, author) {
			found, err := nest.read(name, wanted)
			if err != nil {
				return FoundExtension{}, err
			}
			if nest.loose && !isExtension(found.File, title, author) {
				continue
			}
			if best.File == nil || found.Fit > best.Fit || found.Fit == best.Fit && found.version.Compare(best.version) > 0 {
				best = found
			}
		}
		if best.Fit == Compatible {
			break
		}
	}
	return best, nil
}

func (n Nest) read(name string, wanted Version) (FoundExtension, error) {
	location := filepath.Join(n.Path, filepath.FromSlash(name))
	found := FoundExtension{File: n.Revised[location], Bundled: n.Bundled, Fit: Compatible}
	if found.File == nil {
		text, err := readText(n.Files.Open(name))
		if err != nil {
			return FoundExtension{}, named(location, err)
		}
		found.File = &File{Path: location, Content: normalForm(text)}
	}
	if !n.Bundled {
		found.version = declaredVersion(found.File)
		found.Fit = found.version.Fit(wanted)
	}
	return found, nil
}

func (n Nest) candidates(title, author string) []string {
	if n.loose {
		return n.entries(".", isFileOf(title))
	}
	var names []string
	for _, root := range append([]string{"."}, n.entries(".", sameName("Extensions"))...) {
		for _, folder := range n.entries(root, sameName(author)) {
			names = append(names, n.entries(folder, isFileOf(title))...)
		}
	}
	return names
}

// Extensions gives the title and the author of each file in a nest.
func (n Nest) Extensions() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		if n.Files == nil {
			return
		}
		for _, pattern := range []string{"*/*.i7x", "[Ee]xtensions/*/*.i7x"} {
			names, _ := fs.Glob(n.Files, pattern)
			for _, name := range names {
				if !yield(strings.TrimSuffix(path.Base(name), ".i7x"), path.Base(path.Dir(name))) {
					return
				}
			}
		}
	}
}

// entries lists the entries of a folder that have wanted names.
func (n Nest) entries(folder string, wanted func(folded string) bool) []string {
	var names []string
	for _, entry := range n.list(folder) {
		if wanted(entry.folded) {
			names = append(names, path.Join(folder, entry.name))
		}
	}
	return names
}

// list gives all that is in a folder. A nest need not exist, so errors mean "nothing".
func (n Nest) list(folder string) []listed {
	listing, known := n.listings[folder]
	if known {
		return listing
	}
	entries, _ := fs.ReadDir(n.Files, folder)
	for _, entry := range entries {
		listing = append(listing, listed{entry.Name(), FoldName(entry.Name())})
	}
	if n.listings != nil {
		n.listings[folder] = listing
	}
	return listing
}

func sameName(name string) func(string) bool {
	name = FoldName(name)
	return func(folded string) bool { return folded == name }
}

// isFileOf accepts Title.i7x, Title-v8.i7x, Title-v8_1.i7x, and the bare Title of the earliest extensions.
func isFileOf(title string) func(string) bool {
	title = FoldName(title)
	return func(folded string) bool {
		rest, found := strings.CutPrefix(strings.TrimSuffix(folded, ".i7x"), title)
		versioned := len(rest) > 2 && strings.HasPrefix(rest, "-v") && rest[2] >= '0' && rest[2] <= '9'
		return found && (rest == "" || versioned && strings.HasSuffix(folded, ".i7x"))
	}
}

// FoldName gives the form in which titles and authors are compared.
func FoldName(name string) string {
	return strings.ToLower(strings.Map(plainCharacter, norm.NFC.String(name)))
}

func declaredVersion(file *File) Version {
	opening, _, _ := strings.Cut(strings.TrimSpace(file.Content), "\n")
	words := strings.Fields(opening)
	if len(words) < 2 || !strings.EqualFold(words[0], "version") {
		return Version{}
	}
	version, _ := ParseVersion(words[1])
	return version
}
