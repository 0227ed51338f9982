// Package slab makes many small values from a few large allocations. A compilation keeps nearly all that it makes until
// it ends, so it would gain nothing from their being freed one by one, and Go's allocator costs many times as much.
//
// The zero value of each type is ready. Each goroutine needs its own, and a copy of one must not be used.
//
// This package is internal to nib and is not offered as an API.
package slab

import (
	"math/bits"
	"unsafe"
)

// Of is a supply of values of one type.
type Of[T any] struct {
	block  []T
	used   int
	blocks int
}

// New gives a zero value.
func (s *Of[T]) New() *T {
	if s.used == len(s.block) {
		s.refill(1)
	}
	s.used++
	return &s.block[s.used-1]
}

// With gives a copy of a value.
func (s *Of[T]) With(value T) *T {
	made := s.New()
	*made = value
	return made
}

// Make gives a list of zero values, or nil for none. It has no spare capacity, so appending to it is safe.
func (s *Of[T]) Make(count int) []T {
	if count == 0 {
		return nil
	}
	if len(s.block)-s.used < count {
		s.refill(count)
	}
	s.used += count
	return s.block[s.used-count : s.used : s.used]
}

// List gives a list of some values, as Make does.
func (s *Of[T]) List(values ...T) []T {
	list := s.Make(len(values))
	copy(list, values)
	return list
}

// Append is append, for the many lists that stay short.
func (s *Of[T]) Append(list []T, value T) []T {
	const longest = 16
	if len(list) == cap(list) && len(list) < longest {
		larger := s.Make(max(1, 2*len(list)))
		list = larger[:copy(larger, list)]
	}
	return append(list, value)
}

// refill starts with small blocks, since a small story has few of most things. A block is then never more than a
// fraction of all that have been used.
func (s *Of[T]) refill(least int) {
	// Go puts a header before a block, and the two should come to a size that it has a class for.
	const header, smallest, largest = 8, 2 << 10, 32 << 10
	s.blocks++
	bytes := min(smallest<<(bits.Len(uint(s.blocks))-1), largest) - header
	var value T
	s.block, s.used = make([]T, max(least, bytes/int(unsafe.Sizeof(value)))), 0
}

// Strings is a supply of strings.
type Strings struct {
	bytes Of[byte]
}

// From gives a copy of some bytes.
func (s *Strings) From(bytes []byte) string { return asString(s.bytes.List(bytes...)) }

// Join gives some strings as one.
func (s *Strings) Join(parts ...string) string {
	length := 0
	for _, part := range parts {
		length += len(part)
	}
	joined := s.bytes.Make(length)[:0]
	for _, part := range parts {
		joined = append(joined, part...)
	}
	return asString(joined)
}

// asString is given only bytes that nothing else can reach.
func asString(bytes []byte) string { return unsafe.String(unsafe.SliceData(bytes), len(bytes)) }
