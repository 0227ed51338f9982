// Package flat stores lists and tables in strings that are read where they lie, with nothing to decode first. The
// precompiled library is made of them. They come only from nib's own generator, so a reader does not check them.
//
// This package is internal to nib and is not offered as an API.
package flat

import "encoding/binary"

// A Writer makes a record of numbers and texts.
type Writer []byte

// Int adds a number. Small ones take one byte.
func (w *Writer) Int(value int) { *w = binary.AppendUvarint(*w, uint64(uint32(value))) }

// Bool adds a truth value.
func (w *Writer) Bool(value bool) {
	if value {
		w.Int(1)
	} else {
		w.Int(0)
	}
}

// Ints adds some numbers, after their count.
func (w *Writer) Ints(values []int) {
	w.Int(len(values))
	for _, value := range values {
		w.Int(value)
	}
}

// Text adds a text.
func (w *Writer) Text(text string) {
	w.Int(len(text))
	*w = append(*w, text...)
}

// Hash adds a hash.
func (w *Writer) Hash(hash Hash) { *w = binary.LittleEndian.AppendUint64(*w, uint64(hash)) }

// Pair adds two numbers at their full size, which is the quickest form to read.
func (w *Writer) Pair(first, second uint32) {
	*w = binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(*w, first), second)
}

// A Reader is the unread part of a record.
type Reader string

// Int reads a number, which has 32 bits and a sign.
func (r *Reader) Int() int {
	if first := (*r)[0]; first < 0x80 {
		*r = (*r)[1:]
		return int(first)
	}
	return r.longInt()
}

func (r *Reader) longInt() int {
	rest := *r
	value := uint32(0)
	for index := 0; ; index++ {
		value |= uint32(rest[index]&0x7F) << (7 * index)
		if rest[index] < 0x80 {
			*r = rest[index+1:]
			return int(int32(value))
		}
	}
}

// Bool reads a truth value.
func (r *Reader) Bool() bool { return r.Int() != 0 }

// Ints reads some numbers, and appends them to room.
func (r *Reader) Ints(room []int) []int {
	for range r.Int() {
		room = append(room, r.Int())
	}
	return room
}

// Text reads a text, without copying it.
func (r *Reader) Text() string {
	length := r.Int()
	text := (*r)[:length]
	*r = (*r)[length:]
	return string(text)
}

// Hash reads a hash.
func (r *Reader) Hash() Hash {
	low, high := r.Pair()
	return Hash(low) | Hash(high)<<32
}

// Pair reads two numbers of full size.
func (r *Reader) Pair() (first, second uint32) {
	both := Eight(string(*r))
	*r = (*r)[8:]
	return uint32(both), uint32(both >> 32)
}

func wordAt(data string, index int) uint32 {
	word := data[4*index : 4*index+4]
	return uint32(word[0]) | uint32(word[1])<<8 | uint32(word[2])<<16 | uint32(word[3])<<24
}

// Eight gives the first eight bytes of a text as a number, with the first lowest. Go makes it one instruction.
func Eight(text string) uint64 {
	_ = text[7]
	return uint64(text[0]) | uint64(text[1])<<8 | uint64(text[2])<<16 | uint64(text[3])<<24 |
		uint64(text[4])<<32 | uint64(text[5])<<40 | uint64(text[6])<<48 | uint64(text[7])<<56
}

// A List is a sequence of texts: their count, where each ends, and their bytes. The zero List is empty.
type List string

// ListOf makes a list.
func ListOf[T ~string | ~[]byte](items []T) List {
	data := binary.LittleEndian.AppendUint32(nil, uint32(len(items)))
	end := 4 * (len(items) + 2)
	data = binary.LittleEndian.AppendUint32(data, uint32(end))
	for _, item := range items {
		end += len(item)
		data = binary.LittleEndian.AppendUint32(data, uint32(end))
	}
	for _, item := range items {
		data = append(data, item...)
	}
	return List(data)
}

// Len gives the number of items.
func (l List) Len() int {
	if l == "" {
		return 0
	}
	return int(wordAt(string(l), 0))
}

// At gives an item.
func (l List) At(index int) string {
	return string(l[wordAt(string(l), index+1):wordAt(string(l), index+2)])
}

// Record gives an item that a Writer made.
func (l List) Record(index int) Reader { return Reader(l.At(index)) }

// List gives an item that is itself a list.
func (l List) List(index int) List { return List(l.At(index)) }

// Prefetch reads through lists that are about to be read all over the place. The processor fetches memory in order many
// times quicker than it does at random. The result is only to keep the reading from being left out.
//
//go:noinline
func Prefetch(lists ...List) (sum byte) {
	const cacheLine = 64
	for _, list := range lists {
		for at := 0; at < len(list); at += cacheLine {
			sum += list[at]
		}
	}
	return sum
}

// A Numbering gives each different text the next number. Its zero value is ready.
type Numbering struct {
	Items   []string
	numbers map[string]int
}

// Of gives the number of a text, which it adds if need be.
func (n *Numbering) Of(text string) int {
	number, found := n.numbers[text]
	if !found {
		if n.numbers == nil {
			n.numbers = map[string]int{}
		}
		number = len(n.Items)
		n.numbers[text] = number
		n.Items = append(n.Items, text)
	}
	return number
}
