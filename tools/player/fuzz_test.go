package player

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
	"testing"
	"time"

	"nib/target/blorb"
	"nib/target/iff"
	"nib/tools/player/storage"
)

// FuzzLoad plays damaged story files and blorbs. Each must be refused before it runs, or else run and stop: never
// panic or hang.
func FuzzLoad(f *testing.F) {
	const program = `Array cells --> 1 2 3; [ Main i; for (i = 0 : i < 3 : i++) cells-->i = Twice(i); ]; [ Twice n; return 2 * n; ];`
	glulx := compile(f, program, "G")
	wrapped := blorb.File{Resources: []blorb.Resource{{Usage: blorb.Executable, Chunk: iff.Chunk{Name: "GLUL", Data: glulx}}}}
	f.Add(glulx)
	f.Add(compile(f, program, "v8"))
	f.Add(wrapped.Bytes())
	f.Fuzz(func(t *testing.T, story []byte) {
		options := Options{Input: strings.NewReader("look\n"), Files: storage.Memory{}, InstructionLimit: 10_000, TimeLimit: time.Second}
		result, err := Play(withChecksum(story), options)
		if errors.Is(err, ErrBadFile) && result.Instructions > 0 {
			t.Fatalf("the file ran for %d instructions, and was then refused: %v", result.Instructions, err)
		}
	})
}

// withChecksum mends a story's checksum, which would otherwise stop nearly every damaged file at the door.
func withChecksum(story []byte) []byte {
	const headerSize, glulxSum, zSum = 64, 32, 0x1C
	if len(story) < headerSize || blorb.Is(story) {
		return story
	}
	story = bytes.Clone(story)
	var sum uint32
	if !bytes.HasPrefix(story, []byte("Glul")) {
		for _, b := range story[headerSize:] {
			sum += uint32(b)
		}
		binary.BigEndian.PutUint16(story[zSum:], uint16(sum))
		return story
	}
	clear(story[glulxSum : glulxSum+4])
	for at := 0; at+4 <= len(story); at += 4 {
		sum += binary.BigEndian.Uint32(story[at:])
	}
	binary.BigEndian.PutUint32(story[glulxSum:], sum)
	return story
}
