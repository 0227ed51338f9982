package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"sync"

	"nib"
)

// Nearly all that a compilation allocates stays live to the end, so collecting garbage during one would cost time and
// free little. It is put off until the heap is larger than a story of this size should need.
const (
	heapPerSourceByte = 128
	leastUncollected  = 192 << 20
	mostUncollected   = 1 << 30
	// spareChunks is how many of the heap's chunks of 4 MB are made ready for a small story, and idleBytes what that
	// adds to the size of the heap as the collector sees it.
	spareChunks = 6
	idleBytes   = spareChunks * (spareChunks + 1) / 2 * 4 << 20
)

// The collector belongs to the process, and is set up only for its first compilation.
var collectorSetUp sync.Once

// deferCollection turns the collector off until the heap is large, unless the user has settings of their own.
func deferCollection(project *nib.Project) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	collectorSetUp.Do(func() {
		const smallestHeap = 4 << 20 // at which the collector first runs when its percentage is 100
		expected := min(len(project.Source.Content), mostUncollected/heapPerSourceByte) * heapPerSourceByte
		usual := debug.SetGCPercent((max(leastUncollected, expected) + idleBytes) / smallestHeap * 100)
		useLargePages(expected)
		runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, usual)
	})
}
