package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"sync"
)

// uncollectedHeap is how far the heap may grow before garbage is first collected. Nearly all that a compilation
// allocates stays live to the end, so collecting sooner would cost time and free little.
const uncollectedHeap = 192 << 20

// deferCollection turns the collector off until the heap is large, unless the user has settings of their own. Only the
// first call does anything.
var deferCollection = sync.OnceFunc(func() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	const smallestHeap = 4 << 20 // at which the collector first runs when its percentage is 100
	usual := debug.SetGCPercent(100 * uncollectedHeap / smallestHeap)
	useLargePages(uncollectedHeap - 4*smallestHeap)
	runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, usual)
})
