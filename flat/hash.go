package flat

import (
	"encoding/binary"
	"math/bits"
)

// A Hash sums up some facts. It is the same in every process, and is wide enough to stand for them.
type Hash uint64

// Int adds a number.
func (h Hash) Int(value int) Hash { return h.And(Hash(value)) }

// Bool adds a truth value.
func (h Hash) Bool(value bool) Hash {
	if value {
		return h.And(1)
	}
	return h.And(0)
}

// And adds another hash.
func (h Hash) And(other Hash) Hash {
	const offset, multiplier = 0x243F6A8885A308D3, 0x9E3779B97F4A7C15
	high, low := bits.Mul64(uint64(h^offset)+uint64(other), multiplier)
	return Hash(high ^ low)
}

// Text adds a text.
func (h Hash) Text(text string) Hash {
	rest := Hash(len(text))
	if len(text) >= 64 {
		h, text = h.long(text)
	}
	for ; len(text) >= 8; text = text[8:] {
		h = h.And(Hash(Eight(text)))
	}
	for index := range len(text) {
		rest = rest<<8 | Hash(text[index])
	}
	return h.And(rest)
}

// long adds all but the end of a text, in two sums that the processor can work on at once.
func (h Hash) long(text string) (sum Hash, rest string) {
	other := h + 1
	for ; len(text) >= 32; text = text[32:] {
		h = h.And(Hash(Eight(text))).And(Hash(Eight(text[8:16])))
		other = other.And(Hash(Eight(text[16:24]))).And(Hash(Eight(text[24:32])))
	}
	return h.And(other), text
}

// An Index finds the place of a hash among those that it was made from. The zero Index is empty.
type Index string

// slotSize is the bytes of a hash and of its place, counted from 1.
const slotSize = 12

// IndexOf makes an index. Of equal hashes, the first is found.
func IndexOf(hashes []Hash) Index {
	slots := max(2, 1<<bits.Len(uint(len(hashes)*3/2)))
	data := make([]byte, slots*slotSize)
	for place, hash := range hashes {
		at := int(hash) & (slots - 1)
		for binary.LittleEndian.Uint32(data[at*slotSize+8:]) != 0 {
			at = (at + 1) & (slots - 1)
		}
		binary.LittleEndian.PutUint64(data[at*slotSize:], uint64(hash))
		binary.LittleEndian.PutUint32(data[at*slotSize+8:], uint32(place+1))
	}
	return Index(data)
}

// Find gives the place of a hash.
func (x Index) Find(hash Hash) (place int, found bool) {
	mask := len(x)/slotSize - 1
	for at := int(hash); mask > 0; at++ {
		slot := string(x[at&mask*slotSize:])
		if place = int(wordAt(slot, 2)); place == 0 {
			break
		}
		if Hash(Eight(slot)) == hash {
			return place - 1, true
		}
	}
	return 0, false
}

// Sketch is a poor but very quick hash, for a small cache in front of something slower.
func Sketch(text string) byte {
	if text == "" {
		return 0
	}
	last := len(text) - 1
	return byte(last*37) + text[0]*7 + text[last/2]*3 + text[last]
}
