package main

import (
	"cmp"
	"runtime"
	"syscall"
	"time"
	"unsafe"
)

const largePage = 2 << 20

// readyPages has the next part of the heap supplied ahead of its use. Otherwise a third of a compilation goes on
// faulting in pages of four kilobytes.
//
// Only memory that is mapped can be advised, and Go maps it a chunk at a time as it is needed. A block that is just over
// a whole number of chunks makes it map one more, which stays free. The blocks are never touched, and so cost only
// addresses. If Go ever differs, only time is lost.
func readyPages(expected, possible int) (pages readied) {
	const chunk, page, mostReady = 4 << 20, 8 << 10, 64 << 20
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
	// What is used should begin where a large page does. Go would put a small block elsewhere.
	const smallestLarge = 16 * page
	if gap := int(-end % largePage); gap >= smallestLarge {
		waste(gap)
	}
	start := (end + smallestLarge) &^ (largePage - 1)
	go func() {
		// The first part is being used already, in small pages.
		var kernel supplier
		kernel.supply(start+largePage, largePage)
		populate(end, int(start+largePage-end))
		kernel.supply(start+2*largePage, min(expected, pages.ready)-2*largePage)
		if possible > expected && !kernel.isSlow() {
			advise(start, start+uintptr(pages.ready), syscall.MADV_HUGEPAGE)
		}
	}()
	return pages
}

// extend does the same for any size, but takes milliseconds: once a block is collected, the allocator uses its
// addresses for everything else. It is given a low estimate, and gives the bytes that are live.
func (p readied) extend(atLeast int) int {
	const allowance = 3
	block := make([]byte, allowance*atLeast)
	start := uintptr(unsafe.Pointer(unsafe.SliceData(block)))
	if syscall.Madvise(block, syscall.MADV_HUGEPAGE) != nil {
		return 0
	}
	runtime.GC()
	// The idle blocks have been freed too, and the lowest addresses are used first.
	advise(p.start, p.start+uintptr(p.idle), syscall.MADV_HUGEPAGE)
	go func() {
		var kernel supplier
		kernel.supply(p.start, min(atLeast, p.idle))
		kernel.supply(start, atLeast-p.idle)
	}()
	var heap runtime.MemStats
	runtime.ReadMemStats(&heap)
	return int(heap.HeapAlloc)
}

// A supplier has the kernel clear memory that is sure to be used, while another processor compiles.
//
// Large pages are usually several times quicker. But a virtual machine may give its free ones back to its host, and
// they are then several times slower than small ones, which it keeps. Only trying them tells.
type supplier struct {
	pages int
	taken time.Duration
}

// isSlow reports whether the large pages so far have taken longer than small ones would have.
func (s *supplier) isSlow() bool {
	const inSmallPages = time.Millisecond
	return s.taken > time.Duration(s.pages)*inSmallPages+inSmallPages/2
}

func (s *supplier) supply(start uintptr, size int) {
	end := start + uintptr(max(size, 0))
	// A large page costs the same however little of it is used.
	for start &^= largePage - 1; start+largePage/2 < end && !s.isSlow(); start += largePage {
		began := time.Now()
		advise(start, start+largePage, syscall.MADV_HUGEPAGE)
		advise(start, start+largePage, populateForWriting)
		s.pages, s.taken = s.pages+1, s.taken+time.Since(began)
	}
	if start < end {
		advise(start, end, syscall.MADV_NOHUGEPAGE)
		populate(start, int(end-start))
	}
}

const populateForWriting = 23

// populate goes in steps, since the process cannot map anything else during one.
func populate(start uintptr, size int) {
	const step = 256 << 10
	for end := start + uintptr(size); start < end; start += step {
		advise(start, min(start+step, end), populateForWriting)
	}
}

// advise changes no contents, so it does not matter if an older kernel refuses.
func advise(start, end uintptr, advice int) {
	_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, start, end-start, uintptr(advice))
}
