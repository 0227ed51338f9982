// Package iff reads and writes the Interchange File Format that blorbs and saved games share: a FORM
// holding named chunks, each padded to an even length.
//
// This package is internal to nib and is not offered as an API.
package iff

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// FormHeaderSize is the offset of a form's first chunk.
const FormHeaderSize = 12

const chunkHeaderSize = 8

// A Chunk is one named block of a form.
type Chunk struct {
	Name   string
	Data   []byte
	Offset int // where the chunk's header stood in the file that was read
}

// Size is the room that the chunk takes in a file.
func (c Chunk) Size() int {
	return chunkHeaderSize + len(c.Data) + len(c.Data)&1
}

// AppendTo adds the chunk's header, data and padding to a file.
func (c Chunk) AppendTo(file []byte) []byte {
	file = append(file, c.Name...)
	file = binary.BigEndian.AppendUint32(file, uint32(len(c.Data)))
	file = append(file, c.Data...)
	if len(c.Data)&1 != 0 {
		file = append(file, 0)
	}
	return file
}

// A Form is a whole file.
type Form struct {
	Type   string
	Chunks []Chunk
}

// IsForm reports whether a file begins as a form of the given type.
func IsForm(file []byte, formType string) bool {
	return len(file) >= FormHeaderSize && string(file[:4]) == "FORM" && string(file[8:12]) == formType
}

// Read splits a file of the given type into chunks, which share its memory.
func Read(file []byte, formType string) (Form, error) {
	if !IsForm(file, formType) {
		return Form{}, fmt.Errorf("it does not begin as an %s file does", formType)
	}
	end := chunkHeaderSize + int(binary.BigEndian.Uint32(file[4:]))
	if end > len(file) {
		return Form{}, fmt.Errorf("it is cut short: %d bytes of %d", len(file), end)
	}
	form := Form{Type: formType}
	for offset := FormHeaderSize; offset < end; {
		start := offset + chunkHeaderSize
		if start > end {
			return Form{}, errors.New("it ends inside the header of a chunk")
		}
		name := string(file[offset : offset+4])
		length := int(binary.BigEndian.Uint32(file[offset+4:]))
		if length > end-start {
			return Form{}, fmt.Errorf("its %q chunk runs past the end", name)
		}
		chunk := Chunk{Name: name, Data: file[start : start+length], Offset: offset}
		form.Chunks = append(form.Chunks, chunk)
		offset += chunk.Size()
	}
	return form, nil
}

// Find returns the data of the first chunk with a name.
func (f Form) Find(name string) ([]byte, bool) {
	for _, chunk := range f.Chunks {
		if chunk.Name == name {
			return chunk.Data, true
		}
	}
	return nil, false
}

// Bytes is the form as a file.
func (f Form) Bytes() []byte {
	body := []byte(f.Type)
	for _, chunk := range f.Chunks {
		body = chunk.AppendTo(body)
	}
	return Chunk{Name: "FORM", Data: body}.AppendTo(nil)
}
