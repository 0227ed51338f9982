package main

import (
	"runtime"
	"syscall"
	"unsafe"
)

// readyLargePages arranges for the next part of the heap to come in pages of megabytes. Otherwise a third of a
// compilation goes on faulting in pages of four kilobytes. It gives the bytes that are ready, and those that it wasted.
//
// Only memory that is mapped can be advised, and Go maps it a chunk at a time as it is needed. A block that is just over
// a whole number of chunks makes it map one more, which stays free. The blocks are never touched, and so cost only
// addresses. If Go ever differs, only time is lost.
func readyLargePages(expected int) (ready, idle int) {
	const chunk, page, leastReady, mostReady = 4 << 20, 8 << 10, 32 << 20, 64 << 20
	var start, end uintptr
	for ready < min(max(expected, leastReady), mostReady) {
		ready += chunk
		block := make([]byte, ready+page)
		idle += len(block)
		end = uintptr(unsafe.Pointer(unsafe.SliceData(block))) + uintptr(len(block))
		if start == 0 {
			start = end - uintptr(len(block))
		}
	}
	advise(start, end+uintptr(ready)+chunk, syscall.MADV_HUGEPAGE)
	// So much is sure to be used that another processor may as well have the kernel clear it.
	const populateForWriting = 23
	go advise(end, end+uintptr(min(expected, ready)/2), populateForWriting)
	return ready, idle
}

// moreLargePages does the same for any size, but takes milliseconds: once a block is collected, the allocator uses its
// addresses for everything else. It gives the bytes that are live.
func moreLargePages(expected int) int {
	if syscall.Madvise(make([]byte, expected), syscall.MADV_HUGEPAGE) != nil {
		return 0
	}
	runtime.GC()
	var heap runtime.MemStats
	runtime.ReadMemStats(&heap)
	return int(heap.HeapAlloc)
}

// advise changes no contents, so it does not matter if an older kernel refuses.
func advise(start, end uintptr, advice int) {
	_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, start, end-start, uintptr(advice))
}
