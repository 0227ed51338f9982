package i6

import (
	"slices"
	"strings"
)

// Clashes gives new names, keyed by the old in lower case, for what a story's files define and the library happens to
// define or the compiler to generate as well. An author cannot know those names, so only a definition that says that it
// replaces one does so. A name that either side tests, or gives a default for, is meant to be shared.
func Clashes(library, own []*File, isGenerated func(name string) bool) map[string]string {
	defined := map[string]string{}
	var outlines outlineSet
	for _, file := range own {
		for _, d := range file.directives {
			if d.defines() {
				defined[strings.ToLower(d.name)] = d.name
				outlines.add(d.name)
			}
		}
	}
	if len(defined) == 0 {
		return nil
	}
	clashes := map[string]string{}
	var shared []string
	for _, file := range slices.Concat(library, own) {
		shared = append(shared, file.Replacing...)
		for _, d := range file.directives {
			if !outlines.mayHave(d.name) {
				continue
			}
			folded := strings.ToLower(d.name)
			switch name, found := defined[folded]; {
			case !found:
			case !d.defines():
				shared = append(shared, name)
			case file.Source.Library || isGenerated(name):
				clashes[folded] = name[:min(len(name), longestName-len(ownSuffix))] + ownSuffix
			}
		}
	}
	for _, name := range shared {
		delete(clashes, strings.ToLower(name))
	}
	return clashes
}

// An outlineSet knows names only by their lengths and first letters, which saves folding most that are not in it.
type outlineSet [longestName]uint32

func (s *outlineSet) add(name string) { s[len(name)%len(s)] |= 1 << (name[0] % 32) }

func (s *outlineSet) mayHave(name string) bool {
	return name != "" && s[len(name)%len(s)]&(1<<(name[0]%32)) != 0
}

const (
	longestName = 32
	ownSuffix   = "__own"
)

// defines reports whether a directive gives a name its only meaning. Attributes and properties are left out, since
// source text shares them with the run-time by name.
func (d directive) defines() bool {
	switch d.keyword {
	case "[", "constant", "global", "array", "class", "object", "":
		return d.name != ""
	}
	return false
}
