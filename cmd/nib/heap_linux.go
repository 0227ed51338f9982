package main

import (
	"runtime"
	"syscall"
)

// useLargePages arranges for the next part of the heap to come in pages of megabytes. Otherwise a third of a small
// compilation goes on faulting in pages of four kilobytes. The block is never touched, so it costs no memory; once it
// is collected, the allocator uses its addresses for everything else.
func useLargePages(size int) {
	if syscall.Madvise(make([]byte, size), syscall.MADV_HUGEPAGE) == nil {
		runtime.GC()
	}
}
