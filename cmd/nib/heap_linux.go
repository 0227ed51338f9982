package main

import (
	"cmp"
	"runtime"
	"syscall"
	"unsafe"
)

const largePage = 2 << 20

// readyLargePages arranges for the next part of the heap to come in pages of megabytes. Otherwise a third of a
// compilation goes on faulting in pages of four kilobytes.
//
// Only memory that is mapped can be advised, and Go maps it a chunk at a time as it is needed. A block that is just over
// a whole number of chunks makes it map one more, which stays free. The blocks are never touched, and so cost only
// addresses. If Go ever differs, only time is lost.
func readyLargePages(expected, possible int) (pages largePages) {
	const chunk, page, foreseeable, mostReady = 4 << 20, 8 << 10, 16 << 20, 64 << 20
	var end uintptr
	waste := func(size int) {
		block := make([]byte, size)
		start := uintptr(unsafe.Pointer(unsafe.SliceData(block)))
		pages.start, pages.idle, end = cmp.Or(pages.start, start), pages.idle+size, start+uintptr(size)
	}
	for pages.ready < min(possible+largePage, mostReady) {
		pages.ready += chunk
		waste(pages.ready + page)
	}
	// A large page costs the same however little of it is used. Go would put a small block elsewhere.
	const smallestLarge = 16 * page
	if gap := int(-end % largePage); gap >= smallestLarge {
		waste(gap)
	}
	advise(pages.start, end+uintptr(pages.ready)+chunk, syscall.MADV_HUGEPAGE)
	// A small story's end can be foreseen, and a little of a last large page would cost more than small ones do.
	if last := (end + uintptr(expected) + smallestLarge) &^ (largePage - 1); possible <= foreseeable && expected%largePage < largePage/2 {
		advise(last, last+largePage, syscall.MADV_NOHUGEPAGE)
	}
	// The first large page is needed at once, and two processors would each clear one for it.
	go populate(end+largePage, min(expected, pages.ready)*7/8-largePage)
	return pages
}

// extend does the same for any size, but takes milliseconds: once a block is collected, the allocator uses its
// addresses for everything else. It is given a low estimate, and gives the bytes that are live.
func (p largePages) extend(atLeast int) int {
	const allowance = 3
	block := make([]byte, allowance*atLeast)
	start := uintptr(unsafe.Pointer(unsafe.SliceData(block)))
	if syscall.Madvise(block, syscall.MADV_HUGEPAGE) != nil {
		return 0
	}
	runtime.GC()
	// The idle blocks have been freed too, and the lowest addresses are used first.
	go func() {
		populate(p.start, min(atLeast, p.idle))
		populate(start, atLeast-p.idle)
	}()
	var heap runtime.MemStats
	runtime.ReadMemStats(&heap)
	return int(heap.HeapAlloc)
}

// advise changes no contents, so it does not matter if an older kernel refuses.
func advise(start, end uintptr, advice int) {
	_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, start, end-start, uintptr(advice))
}

// populate has the kernel clear some memory that is sure to be used, while another processor compiles. It goes in steps,
// since the process cannot map anything else during one.
func populate(start uintptr, size int) {
	const populateForWriting = 23
	for end := start + uintptr(size); start < end; start += largePage {
		advise(start, min(start+largePage, end), populateForWriting)
	}
}
