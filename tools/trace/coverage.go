package trace

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"nib"
	"nib/inter"
	"nib/source"
	"nib/tools/player/probe"
)

// Coverage adds up what any number of runs, of any number of stories, have reached. The zero Coverage is ready, and
// safe for concurrent use.
type Coverage struct {
	mutex sync.Mutex
	items map[identity]*item
}

// An identity is the same for an item in each story that includes its file.
type identity struct {
	path   string
	offset int
	sort   itemSort
}

type itemSort string

const (
	ruleItem   itemSort = "rule"
	phraseItem itemSort = "phrase"
	textItem   itemSort = "text"
)

// An item is a rule, a phrase or a text that a test ought to reach.
type item struct {
	path, wording string
	line          int
	// within is the rule or phrase that a text is in, if any.
	within  *item
	reached atomic.Bool
}

// Watch lists the items in those files of a story that are wanted, and makes the story's probe note which are reached.
func (c *Coverage) Watch(with *probe.Probe, result *nib.Result, wanted func(*source.File) bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	found := &finder{Coverage: c, result: result, text: result.Story.Text, wanted: wanted,
		paths: map[*source.File]string{}, atPlace: map[inter.Place][]*item{}, atAddress: map[uint32][]*item{}}
	found.definitions()
	found.storedTexts()
	for _, stretch := range stretches(result.Map) {
		if items := found.atPlace[stretch.Place]; items != nil {
			found.atAddress[stretch.Address] = items
		}
	}
	for address, items := range found.atAddress {
		with.Points[address] = func(probe.Stack) string {
			for _, each := range items {
				each.reached.Store(true)
			}
			return ""
		}
	}
}

// itemAt gives nil for a place in a file that is not wanted.
func (f *finder) itemAt(place source.Range, sort itemSort, wording string) *item {
	path, known := f.paths[place.File]
	if !known && place.File != nil && f.wanted(place.File) {
		// If there is no telling where a file is, its own path will do.
		path, _ = filepath.Abs(place.File.Path)
		path = cmp.Or(path, place.File.Path)
	}
	if f.paths[place.File] = path; path == "" {
		return nil
	}
	key := identity{path, place.Start, sort}
	if f.items == nil {
		f.items = map[identity]*item{}
	}
	if f.items[key] == nil {
		f.items[key] = &item{path: place.File.Path, wording: shortened(wording), line: place.Position().Line}
	}
	return f.items[key]
}

// Report lists what was not reached, in order, and then counts what was. A rule or a phrase speaks for its texts.
func (c *Coverage) Report(out io.Writer) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	all, reached := map[itemSort]int{}, map[itemSort]int{}
	for _, key := range slices.SortedFunc(maps.Keys(c.items), func(a, b identity) int {
		return cmp.Or(cmp.Compare(a.path, b.path), a.offset-b.offset)
	}) {
		all[key.sort]++
		switch each := c.items[key]; {
		case each.reached.Load():
			reached[key.sort]++
		case each.within == nil || each.within.reached.Load():
			fmt.Fprintf(out, "%s:%d: %s not reached: %s\n", each.path, each.line, key.sort, each.wording)
		}
	}
	fmt.Fprintf(out, "reached: rules %d of %d, phrases %d of %d, texts %d of %d\n",
		reached[ruleItem], all[ruleItem], reached[phraseItem], all[phraseItem], reached[textItem], all[textItem])
}
