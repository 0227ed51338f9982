package model

import "nib/sentences"

// Publication is the bibliographic data, release instructions and test scripts.
// The title, author, headline and so on are the initial values of the library's variables.
type Publication struct {
	// Language is from "(in French)" after the title, and is otherwise empty.
	Language string
	// Episode and Series are from `This is episode 2 of "Series"`.
	Episode int
	Series  string
	// Modest holds the extensions that "Use authorial modesty", and nil if the story itself does.
	Modest map[*sentences.Extension]bool

	Tests   []*TestScript
	Release Release
	// MapHints affect only the map in the index.
	MapHints []MapHint
	// MemorySettings are Inform 6's, from such as "Use MAX_STACK_SIZE of 8192".
	MemorySettings []MemorySetting
}

// TestScript is a "Test ... with" sentence.
type TestScript struct {
	Sentence *sentences.Sentence
	// Name is in lower case.
	Name string
	// Script is the commands as written, divided by "/", except that "[']" has
	// become an apostrophe. "[/]" stands for a slash that divides nothing.
	Script string
	// Place is nil unless the test is "in" somewhere.
	Place       *Instance
	Possessions []*Instance
}

// MemorySetting is a limit of the Inform 6 compiler.
type MemorySetting struct {
	Name  string
	Value int
}

// ReleaseItem is something that a story can be released along with.
type ReleaseItem uint8

// The items of a release.
const (
	CoverArt ReleaseItem = iota
	ExistingStoryFile
	AuxiliaryFile
	Booklet
	Postcard
	Website
	Interpreter
	Solution
	SourceText
	LibraryCard
	SeparateFigures
	SeparateSounds
	StyleSheet
	Script
)

// Release is what "Release along with" sentences ask for.
type Release []ReleaseRequest

// ReleaseRequest is one item of a "Release along with" sentence.
type ReleaseRequest struct {
	Item     ReleaseItem
	Sentence *sentences.Sentence
	// Name is a file or a template, and Folder is where a file is to go.
	Name, Description, Folder string
	// Public and Private say whether a web page links to the item. Neither need be set.
	Public, Private bool
}

// Find returns the last request for an item.
func (r Release) Find(item ReleaseItem) (ReleaseRequest, bool) {
	for index := len(r) - 1; index >= 0; index-- {
		if r[index].Item == item {
			return r[index], true
		}
	}
	return ReleaseRequest{}, false
}

// MapHint is one item of an "Index map with" sentence.
type MapHint struct {
	// Subject is drawn in Direction from Other; with no Other, it is a direction drawn as Direction.
	Subject, Direction, Other *Instance
	// Setting, if any, names a matter of style, which is given Value for Subject or else for the whole map.
	Setting, Value string
}
