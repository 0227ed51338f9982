package slab

// ReserveStack gives a goroutine at once the stack that compiling needs. Otherwise Go doubles it several times, and each
// time must look up every function on it in tables that nothing else would bring into memory.
func ReserveStack() { withLargeFrame(-1) }

//go:noinline
func withLargeFrame(index int) byte {
	if index < 0 {
		return 0
	}
	var frame [48 << 10]byte
	frame[index] = 1
	return frame[index/2]
}
