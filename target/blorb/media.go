package blorb

import (
	"encoding/binary"

	"nib/target/iff"
)

// PictureSize reads a picture's width and height from its header, or gives zeros.
func PictureSize(picture iff.Chunk) (width, height int) {
	data := picture.Data
	if picture.Name == "PNG " && len(data) >= 24 {
		return int(binary.BigEndian.Uint32(data[16:])), int(binary.BigEndian.Uint32(data[20:]))
	}
	// A JPEG is a run of segments, of which the "start of frame" has the size.
	for at := 2; at+9 <= len(data) && data[at] == 0xFF; at += 2 + int(binary.BigEndian.Uint16(data[at+2:])) {
		if marker := data[at+1]; marker&0xF0 == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC {
			return int(binary.BigEndian.Uint16(data[at+7:])), int(binary.BigEndian.Uint16(data[at+5:]))
		}
	}
	return 0, 0
}

// Description gives the words that stand for a picture or a sound, if the blorb has any.
func (f *File) Description(resource Resource) string {
	const countSize, entrySize = 4, 12
	entries, _ := iff.Form{Chunks: f.Others}.Find("RDes")
	for entries = entries[min(countSize, len(entries)):]; len(entries) >= entrySize; {
		end := entrySize + min(uint64(binary.BigEndian.Uint32(entries[8:])), uint64(len(entries)-entrySize))
		if Usage(entries[:4]) == resource.Usage && binary.BigEndian.Uint32(entries[4:]) == resource.Number {
			return string(entries[entrySize:end])
		}
		entries = entries[end:]
	}
	return ""
}
