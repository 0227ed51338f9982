package output

import (
	"os"
	"syscall"
)

// reserve finds room on the disk for a file. Otherwise ext4 starts to write it there when it replaces another, which
// takes longer than all the rest. If this fails, so be it: writing will meet any real fault.
func reserve(file *os.File, size int) {
	const keepSize = 1
	_ = syscall.Fallocate(int(file.Fd()), keepSize, 0, int64(size))
}
