package blorb

import (
	"bytes"
	"path"
	"slices"

	"nib/target/iff"
)

// Recognise gives the chunk for a picture or a sound, or no Usage if a blorb cannot hold it. It goes by the contents,
// since a file's name may be wrong.
func Recognise(content []byte) (iff.Chunk, Usage) {
	const screamTrackerMark = 44
	switch {
	case has(content, 0, "\x89PNG\r\n\x1a\n"):
		return iff.Chunk{Name: "PNG ", Data: content}, Picture
	case has(content, 0, "\xff\xd8\xff"):
		return iff.Chunk{Name: "JPEG", Data: content}, Picture
	case has(content, 0, "OggS"):
		return iff.Chunk{Name: "OGGV", Data: content}, Sound
	case iff.IsForm(content, "AIFF"):
		// The chunk's own header takes the place of the file's.
		return iff.Chunk{Name: "FORM", Data: content[8:]}, Sound
	case has(content, 0, "IMPM"), has(content, 0, "Extended Module"), has(content, screamTrackerMark, "SCRM"),
		isAmigaModule(content):
		return iff.Chunk{Name: "MOD ", Data: content}, Sound
	}
	return iff.Chunk{}, ""
}

func has(content []byte, offset int, mark string) bool {
	return len(content) > offset && bytes.HasPrefix(content[offset:], []byte(mark))
}

// isAmigaModule knows the marks of the trackers that write MOD files, some of which give the number of channels.
func isAmigaModule(content []byte) bool {
	const start, end = 1080, 1084
	marks := []string{"M.K.", "M!K!", "M&K!", "FLT[48]", "[1-9]CHN", "[1-9][0-9]C[HN]", "CD81", "O[CK]TA"}
	return len(content) >= end && slices.ContainsFunc(marks, func(mark string) bool {
		matched, _ := path.Match(mark, string(content[start:end]))
		return matched
	})
}
