// Package quetzal holds what the saved games of both virtual machines share: memory is stored as its
// difference from the story file, with runs of unchanged bytes counted rather than written.
//
// This package is internal to nib and is not offered as an API.
package quetzal

import "errors"

// FormType marks an IFF file as a saved game.
const FormType = "IFZS"

// Compress appends the difference between memory and original, which counts as zeros past its end.
func Compress(packed, memory, original []byte) []byte {
	unchanged := 0
	for i, value := range memory {
		if i < len(original) {
			value ^= original[i]
		}
		if value == 0 {
			unchanged++
			continue
		}
		for unchanged > 0 {
			run := min(unchanged, 256)
			packed = append(packed, 0, byte(run-1))
			unchanged -= run
		}
		packed = append(packed, value)
	}
	return packed
}

// Expand rebuilds size bytes of memory from their difference from original.
func Expand(packed, original []byte, size int) ([]byte, error) {
	memory := make([]byte, size)
	copy(memory, original)
	position := 0
	for i := 0; i < len(packed); i++ {
		switch {
		case position >= size:
			return nil, errors.New("the saved memory is too long")
		case packed[i] != 0:
			memory[position] ^= packed[i]
			position++
		case i+1 == len(packed):
			return nil, errors.New("the saved memory is cut short")
		default:
			i++
			position += int(packed[i]) + 1
		}
	}
	return memory, nil
}
