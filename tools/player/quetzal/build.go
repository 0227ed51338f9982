package quetzal

import (
	"bytes"
	"crypto/sha256"
	"errors"

	"nib/target/iff"
)

// ErrOtherBuild is the error for a sound saved game whose addresses mean nothing to the story being played.
var ErrOtherBuild = errors.New("that game was saved from another build of this story, or from another story")

// ErrDamaged is the error for a file that is not a whole saved game.
var ErrDamaged = errors.New("that is not a saved game")

const digestChunk = "nibD"

// Digest is a chunk that tells one build from another, given the story file without its date. The standard header
// cannot: its checksum is a plain sum, which stays the same when two values change places.
func Digest(undated ...[]byte) iff.Chunk {
	digest := sha256.New()
	for _, part := range undated {
		digest.Write(part)
	}
	return iff.Chunk{Name: digestChunk, Data: digest.Sum(nil)}
}

// Agrees reports whether a saved game has the given digest, or has none, as when another interpreter made it.
func Agrees(saved iff.Form, digest iff.Chunk) bool {
	found, present := saved.Find(digestChunk)
	return !present || bytes.Equal(found, digest.Data)
}
