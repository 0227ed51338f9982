package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"sync/atomic"

	"nib/source"
)

// Nearly all that a compilation allocates stays live to the end, so collecting garbage during one would cost time and
// free little. It is put off until the heap is larger than a story of this size should need.
const (
	heapForLibrary     = 7000 << 10
	heapForExtensions  = 40 << 20
	heapPerSourceByte  = 52
	heapPerWord        = 200
	leastUncollected   = 192 << 20
	uncollectedPerWord = 1 << 10
	mostUncollected    = 1 << 30
	// Assembling a story file takes one part in storyFileShare more than printing Inform 6 does.
	storyFileShare = 7
	// smallestHeap is the size at which the collector first runs when its percentage is 100.
	smallestHeap = 4 << 20
)

// readied is a part of the heap that the kernel has been asked to supply ahead of its use.
type readied struct {
	// What is ready begins at free, and what is idle at start.
	start, free uintptr
	// ready counts the bytes that are free, and idle those that were wasted to get them.
	ready, idle int
}

// deferCollection turns the collector off until the heap is large, unless the user has settings of their own. It comes
// before the story at a path is read. It gives what to call once the size of the extensions is known too, or nil.
//
// The collector belongs to the process, and is set up only for its first compilation.
func deferCollection(path string, storyFile bool) func(words int) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" || collectorSetUp.Swap(true) {
		return nil
	}
	usual := debug.SetGCPercent(mostUncollected / smallestHeap * 100)
	story := source.Foresee(path)
	expected := heapForLibrary + min(story.Bytes, mostUncollected/heapPerSourceByte)*heapPerSourceByte
	if storyFile {
		expected += expected / storyFileShare
	}
	possible := expected
	if story.HasExtensions {
		possible += heapForExtensions
	}
	pages := readyPages(possible)
	// Changing this later would stop the compilation until a page had been supplied, which only a large story can afford.
	debug.SetGCPercent((max(leastUncollected, possible) + pages.idle) / smallestHeap * 100)
	go pages.fill(expected, possible > expected)
	return func(words int) {
		if heapSized.Swap(true) {
			return
		}
		words = min(words, mostUncollected/uncollectedPerWord*2)
		switch uncollected := max(leastUncollected, words*uncollectedPerWord); {
		case words*heapPerWord > pages.ready:
			debug.SetGCPercent(uncollected / max(smallestHeap, pages.extend(words*heapPerWord)) * 100)
		case uncollected > leastUncollected:
			debug.SetGCPercent((uncollected + pages.idle) / smallestHeap * 100)
		}
		runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, usual)
	}
}

var collectorSetUp, heapSized atomic.Bool
