package random

import "testing"

func TestOnlyTheSameSeedRepeatsASequence(t *testing.T) {
	draw := func(generator *Generator) [3]uint32 {
		return [3]uint32{generator.Next(), generator.Next(), generator.Next()}
	}
	generator := New(5)
	first := draw(generator)
	if draw(generator) == first || draw(New(6)) == first {
		t.Error("the numbers repeat")
	}
	if generator.Seed(5); draw(generator) != first {
		t.Error("seeding again gave other numbers")
	}
}
