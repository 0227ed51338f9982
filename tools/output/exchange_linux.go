package output

import "golang.org/x/sys/unix"

// exchange has two files change names, and reports whether it could. When one is renamed over the other, ext4 first
// starts to put it on the disk, which takes longer than writing it did.
func exchange(one, other string) bool {
	return unix.Renameat2(unix.AT_FDCWD, one, unix.AT_FDCWD, other, unix.RENAME_EXCHANGE) == nil
}
