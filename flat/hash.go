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
	for ; len(text) >= 8; text = text[8:] {
		h = h.And(Hash(binary.LittleEndian.Uint64([]byte(text[:8]))))
	}
	for index := range len(text) {
		rest = rest<<8 | Hash(text[index])
	}
	return h.And(rest)
}

// An Index finds the place of a hash among those that it was made from. The zero Index is empty.
type Index string

// slotSize is the bytes of a hash and of its place, counted from 1.
const slotSize = 12

// IndexOf makes an index. Of equal hashes, the first is found.
func IndexOf(hashes []Hash) Index {
	slots := 2 << bits.Len(uint(len(hashes)))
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
		if Hash(wordAt(slot, 0))|Hash(wordAt(slot, 1))<<32 == hash {
			return place - 1, true
		}
	}
	return 0, false
}
