package main

import (
	"runtime"
	"syscall"
	"unsafe"
)

// useLargePages arranges for the next part of the heap to come in pages of megabytes. Otherwise a third of a small
// compilation goes on faulting in pages of four kilobytes. The block is mostly untouched, and so is free; once it
// is collected, the allocator uses its addresses for everything else.
func useLargePages(size int) {
	block := make([]byte, size)
	if syscall.Madvise(block, syscall.MADV_HUGEPAGE) != nil {
		return
	}
	// Every compilation uses this much, so another processor may as well have the kernel clear it. The advice changes
	// no contents, and older kernels just refuse it.
	const alwaysUsed, populateForWriting = 16 << 20, 23
	start := uintptr(unsafe.Pointer(unsafe.SliceData(block)))
	go func() { _, _, _ = syscall.Syscall(syscall.SYS_MADVISE, start, alwaysUsed, populateForWriting) }()
	runtime.GC()
}
