package main

import (
	"runtime"
	"syscall"
	"unsafe"
)

// useLargePages arranges for the next part of the heap to come in pages of megabytes. Otherwise a third of a small
// compilation goes on faulting in pages of four kilobytes.
//
// Only memory that is mapped can be advised, and Go maps it a chunk at a time as it is needed. A block that is just over
// a whole number of chunks makes it map one more, which stays free. The blocks are never touched, and so cost nothing;
// collecting them, which takes milliseconds, frees their addresses too. If Go ever differs, only time is lost.
func useLargePages(expected int) {
	const chunk, page = 4 << 20, 8 << 10
	var start, end uintptr
	for chunks := 1; chunks <= spareChunks; chunks++ {
		block := make([]byte, chunks*chunk+page)
		end = uintptr(unsafe.Pointer(unsafe.SliceData(block))) + uintptr(len(block))
		if start == 0 {
			start = end - uintptr(len(block))
		}
	}
	advise(start, end+(spareChunks+1)*chunk, syscall.MADV_HUGEPAGE)
	if expected > spareChunks*chunk {
		block := make([]byte, expected)
		_ = syscall.Madvise(block, syscall.MADV_HUGEPAGE)
		runtime.GC()
		end = start
	}
	// Every compilation uses this much, so another processor may as well have the kernel clear it.
	const alwaysUsed, populateForWriting = 8 << 20, 23
	go advise(end, end+alwaysUsed, populateForWriting)
}

// advise changes no contents, so it does not matter if an older kernel refuses.
func advise(start, end uintptr, advice int) {
	_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, start, end-start, uintptr(advice))
}
