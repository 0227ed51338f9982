package quetzal

import (
	"bytes"
	"testing"
)

func TestMemoryIsRebuiltFromItsDifference(t *testing.T) {
	original := bytes.Repeat([]byte{7}, 700)
	memory := append(bytes.Clone(original), 0, 0, 9)
	memory[1], memory[600] = 0, 8
	packed := Compress(nil, memory, original)
	if len(packed) > 20 {
		t.Errorf("three changes took %d bytes", len(packed))
	}
	if rebuilt, err := Expand(packed, original, len(memory)); err != nil || !bytes.Equal(rebuilt, memory) {
		t.Errorf("the memory came back changed, with error %v", err)
	}
	if _, err := Expand(packed, original, 10); err == nil {
		t.Error("a difference longer than the memory was accepted")
	}
}
