package iff

import "testing"

func TestAFormIsReadAsItWasWritten(t *testing.T) {
	file := Form{Type: "TEST", Chunks: []Chunk{{Name: "ODD ", Data: []byte("abc")}, {Name: "NEXT", Data: []byte("de")}}}.Bytes()
	form, err := Read(file, "TEST")
	if err != nil {
		t.Fatal(err)
	}
	if odd, _ := form.Find("ODD "); string(odd) != "abc" {
		t.Errorf("the padded chunk holds %q", odd)
	}
	if next := form.Chunks[1]; string(next.Data) != "de" || next.Offset != FormHeaderSize+12 {
		t.Errorf("the chunk after the padding holds %q at %d", next.Data, next.Offset)
	}
	if _, err := Read(file, "ELSE"); err == nil {
		t.Error("a form of another type was accepted")
	}
	for length := range len(file) {
		if _, err := Read(file[:length], "TEST"); err == nil {
			t.Errorf("a file cut to %d bytes was accepted", length)
		}
	}
}
