// Package random is the source of chance for both virtual machines: Blackman and Vigna's xoshiro128**,
// seeded by SplitMix32. Other Glulx interpreters use the same pair, so a story that seeds the
// generator plays alike in them.
//
// This package is internal to nib and is not offered as an API.
package random

import (
	"math/bits"
	"math/rand/v2"

	"nib/tools/player/checkpoint"
)

// A Generator yields a story's random numbers.
type Generator struct {
	state      [4]uint32
	repeatable bool
}

// New returns a generator. With a seed other than zero, the whole of play is repeatable.
func New(seed uint32) *Generator {
	generator := &Generator{}
	generator.Seed(seed)
	generator.repeatable = seed != 0
	return generator
}

// Seed starts a sequence. Zero asks for one that the story cannot predict.
func (g *Generator) Seed(seed uint32) {
	if seed == 0 && g.repeatable {
		seed = g.Next()
	} else if seed == 0 {
		seed = rand.Uint32()
	}
	for i := range g.state {
		seed += 0x9E3779B9
		mixed := (seed ^ seed>>15) * 0x85EBCA6B
		mixed = (mixed ^ mixed>>13) * 0xC2B2AE35
		g.state[i] = mixed ^ mixed>>16
	}
}

// Checkpoint codes the place in the sequence.
func (g *Generator) Checkpoint(c *checkpoint.Coder) {
	checkpoint.Numbers(c, &g.state[0], &g.state[1], &g.state[2], &g.state[3])
	c.Flags(&g.repeatable)
}

// Next returns 32 random bits.
func (g *Generator) Next() uint32 {
	state := &g.state
	result := bits.RotateLeft32(state[1]*5, 7) * 9
	shifted := state[1] << 9
	state[2] ^= state[0]
	state[3] ^= state[1]
	state[1] ^= state[2]
	state[0] ^= state[3]
	state[2] ^= shifted
	state[3] = bits.RotateLeft32(state[3], 11)
	return result
}
