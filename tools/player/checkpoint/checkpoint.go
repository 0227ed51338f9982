// Package checkpoint packs the whole state of a run into bytes, so that another run of the same story, in the same
// player, can carry on from there. A saved game would not do: it leaves out the windows, the files that are open, chance
// and undo, and the story can tell that it has been restored.
//
// Each part of the player lists its fields once, in a method that serves for both writing and reading.
//
// This package is internal to nib and is not offered as an API.
package checkpoint

import (
	"bytes"
	"encoding/binary"
	"errors"
	"maps"
	"math"
	"slices"
)

// ErrDamaged is the error for bytes that Write did not make from the same fields.
var ErrDamaged = errors.New("its checkpoint is damaged")

// pageSize is the unit in which memory is compared.
const pageSize = 128

// A Coder either writes the fields that it is shown, or reads into them.
type Coder struct {
	data             []byte
	reading, damaged bool
}

// Write packs the fields that a function shows.
func Write(fields func(*Coder)) []byte {
	c := &Coder{}
	fields(c)
	return c.data
}

// Read sets the fields that a function shows.
func Read(data []byte, fields func(*Coder)) error {
	c := &Coder{data: data, reading: true}
	if fields(c); c.damaged || len(c.data) > 0 {
		return ErrDamaged
	}
	return nil
}

// Reading reports whether the fields are being set.
func (c *Coder) Reading() bool {
	return c.reading
}

func (c *Coder) number(value int64) int64 {
	if !c.reading {
		c.data = binary.AppendVarint(c.data, value)
		return value
	}
	value, size := binary.Varint(c.data)
	c.data, c.damaged = c.data[max(size, 0):], c.damaged || size <= 0
	return value
}

// count is for the number of some things, each of which takes a byte at least.
func (c *Coder) count(count int) int {
	if count = int(c.number(int64(count))); c.reading && (count < 0 || count > len(c.data)) {
		c.damaged = true
		return 0
	}
	return count
}

type integer interface {
	~int | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// Numbers codes integers.
func Numbers[T integer](c *Coder, fields ...*T) {
	for _, field := range fields {
		*field = T(c.number(int64(*field)))
	}
}

// Floats codes real numbers.
func (c *Coder) Floats(fields ...*float64) {
	for _, field := range fields {
		*field = math.Float64frombits(uint64(c.number(int64(math.Float64bits(*field)))))
	}
}

// Flags codes truth values.
func (c *Coder) Flags(fields ...*bool) {
	for _, field := range fields {
		value := int64(0)
		if *field {
			value = 1
		}
		*field = c.number(value) != 0
	}
}

// Bytes codes data.
func (c *Coder) Bytes(field *[]byte) {
	if size := c.count(len(*field)); c.reading {
		*field, c.data = bytes.Clone(c.data[:size]), c.data[size:]
	} else {
		c.data = append(c.data, *field...)
	}
}

// Texts codes strings.
func Texts[T ~string](c *Coder, fields ...*T) {
	for _, field := range fields {
		data := []byte(*field)
		if c.Bytes(&data); c.reading {
			*field = T(data)
		}
	}
}

// List codes a slice, given how to code an entry.
func List[S ~[]T, T any](c *Coder, field *S, entry func(*T)) {
	if count := c.count(len(*field)); c.reading {
		*field = slices.Grow(S(nil), count)[:count]
	}
	for index := range *field {
		entry(&(*field)[index])
	}
}

// Words codes a slice of integers.
func Words[T integer](c *Coder, field *[]T) {
	List(c, field, func(word *T) { Numbers(c, word) })
}

// Files codes named data. Reading replaces what the map holds.
func (c *Coder) Files(files map[string][]byte) {
	names := slices.Sorted(maps.Keys(files))
	if c.reading {
		clear(files)
	}
	List(c, &names, func(name *string) {
		Texts(c, name)
		data := files[*name]
		c.Bytes(&data)
		files[*name] = data
	})
}

// Memory codes only the pages that differ from those of some base, which the reader must have too.
func (c *Coder) Memory(field *[]byte, base []byte) {
	size := len(*field)
	Numbers(c, &size)
	var changed []int
	if c.reading {
		*field = make([]byte, max(size, 0))
		copy(*field, base)
	} else {
		for start := 0; start < size; start += pageSize {
			if !bytes.Equal(page(*field, start), page(base, start)) {
				changed = append(changed, start)
			}
		}
	}
	List(c, &changed, func(start *int) {
		Numbers(c, start)
		data := page(*field, *start)
		if c.Bytes(&data); c.reading {
			copy(page(*field, *start), data)
		}
	})
}

func page(memory []byte, start int) []byte {
	rest := memory[max(0, min(start, len(memory))):]
	return rest[:min(pageSize, len(rest))]
}
