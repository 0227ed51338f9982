package main

import (
	"cmp"
	"runtime"
	"syscall"
	"time"
	"unsafe"
)

const largePage = 2 << 20

// readyPages maps the next part of the heap, so that it can be supplied ahead of its use. Otherwise a third of a compilation goes on
// faulting in pages of four kilobytes.
//
// Only memory that is mapped can be advised, and Go maps it a chunk at a time as it is needed. A block that is just over
// a whole number of chunks makes it map one more, which stays free. The blocks are never touched, and so cost only
// addresses. If Go ever differs, only time is lost.
func readyPages(possible int) (pages readied) {
	const chunk, page, mostReady = 4 << 20, 8 << 10, 64 << 20
	waste := func(size int) {
		block := make([]byte, size)
		start := uintptr(unsafe.Pointer(unsafe.SliceData(block)))
		pages.start, pages.idle, pages.free = cmp.Or(pages.start, start), pages.idle+size, start+uintptr(size)
	}
	for pages.ready < min(possible+largePage, mostReady) {
		pages.ready += chunk
		waste(pages.ready + page)
	}
	return pages
}

// fill has the expected part of the pages supplied.
func (p readied) fill(expected int, mayBeMore bool) {
	if supply(p.free, min(expected, p.ready)) && mayBeMore {
		advise(p.free, p.free+uintptr(p.ready), syscall.MADV_HUGEPAGE)
	}
}

// extend does the same for any size, but takes milliseconds: once a block is collected, the allocator uses its
// addresses for everything else. It is given a low estimate, and gives the bytes that are live.
func (p readied) extend(atLeast int) int {
	const allowance = 3
	block := make([]byte, allowance*atLeast)
	start := uintptr(unsafe.Pointer(unsafe.SliceData(block)))
	runtime.GC()
	// The idle blocks have been freed too, and the lowest addresses are used first.
	go func() {
		quick := supply(p.start, min(atLeast, p.idle))
		if supply(start, atLeast-p.idle) && quick {
			advise(p.start, start+uintptr(allowance*atLeast), syscall.MADV_HUGEPAGE)
		}
	}()
	var heap runtime.MemStats
	runtime.ReadMemStats(&heap)
	return int(heap.HeapAlloc)
}

// supply has the kernel clear memory that is sure to be used, from the start onwards, while another processor compiles.
//
// Large pages are usually several times quicker. But a virtual machine may give its free ones back to its host, and they
// are then several times slower than small ones, which it keeps. So they are tried from the far end, where nothing is
// waiting for them, until one is slow. It reports whether none was.
func supply(start uintptr, size int) (quick bool) {
	const leastLead, slow = 2 * largePage, 1500 * time.Microsecond
	const smallPage = 4 << 10
	end := start + uintptr(max(size, 0))&^(smallPage-1)
	near := min(end, start+leastLead)
	populate(start, near)
	far := end &^ (largePage - 1)
	if far < near+leastLead+largePage {
		populate(near, end)
		return true
	}
	tail := far
	for quick = true; quick && far >= near+largePage; far -= largePage {
		began := time.Now()
		advise(far-largePage, far, syscall.MADV_HUGEPAGE)
		advise(far-largePage, far, populateForWriting)
		quick = time.Since(began) < slow
	}
	next := min(near+leastLead, far)
	populate(near, next)
	// Other goroutines have been kept waiting, and this one is far enough ahead.
	time.Sleep(100 * time.Microsecond)
	populate(next, far)
	populate(tail, end)
	return quick
}

const populateForWriting = 23

// populate goes in steps, since the process cannot map anything else during one. It rests now and then, since the
// kernel would let the next step go ahead of a thread that is waiting to.
func populate(start, end uintptr) {
	const step, stretch = 256 << 10, 1 << 20
	rest := syscall.NsecToTimespec(int64(40 * time.Microsecond))
	for ; start < end; start += step {
		if advise(start, min(start+step, end), populateForWriting); start%stretch < step {
			_, _, _ = syscall.RawSyscall(syscall.SYS_NANOSLEEP, uintptr(unsafe.Pointer(&rest)), 0, 0)
		}
	}
}

// advise changes no contents, so it does not matter if an older kernel refuses. It is kept from Go's scheduler, which
// would start other work meanwhile, on a thread that could only interrupt the compilation.
func advise(start, end uintptr, advice int) {
	_, _, _ = syscall.RawSyscall(syscall.SYS_MADVISE, start, end-start, uintptr(advice))
}
