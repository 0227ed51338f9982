// Package blorb reads and writes blorbs: IFF files that bundle a story with its pictures, sounds, data
// and bibliographic record, behind an index of offsets.
//
// This package is internal to nib and is not offered as an API.
package blorb

import (
	"encoding/binary"
	"errors"
	"fmt"

	"nib/target/iff"
)

const (
	formType       = "IFRS"
	indexEntrySize = 12
)

// Usage says what a resource is for.
type Usage string

// The usages that the format defines.
const (
	Executable Usage = "Exec"
	Picture    Usage = "Pict"
	Sound      Usage = "Snd "
	Data       Usage = "Data"
)

// A Resource is a chunk that a story can ask for by number.
type Resource struct {
	Usage  Usage
	Number uint32
	Chunk  iff.Chunk
}

// A File is the contents of a blorb.
type File struct {
	Resources []Resource
	Others    []iff.Chunk // the chunks that the index does not list, such as the metadata
}

// Is reports whether data begins as a blorb does.
func Is(data []byte) bool {
	return iff.IsForm(data, formType)
}

// Read takes a blorb apart.
func Read(data []byte) (*File, error) {
	form, err := iff.Read(data, formType)
	if err != nil {
		return nil, err
	}
	index, found := form.Find("RIdx")
	if !found || len(index) < 4 {
		return nil, errors.New("it has no index of resources")
	}
	count := int(binary.BigEndian.Uint32(index))
	if count > (len(index)-4)/indexEntrySize {
		return nil, errors.New("its index of resources is cut short")
	}
	byOffset := make(map[int]iff.Chunk, len(form.Chunks))
	for _, chunk := range form.Chunks {
		byOffset[chunk.Offset] = chunk
	}
	file := &File{}
	listed := map[int]bool{}
	for i := range count {
		entry := index[4+i*indexEntrySize:]
		resource := Resource{Usage: Usage(entry[:4]), Number: binary.BigEndian.Uint32(entry[4:])}
		resource.Chunk, found = byOffset[int(binary.BigEndian.Uint32(entry[8:]))]
		if !found {
			return nil, fmt.Errorf("its index places %q %d where no chunk begins", resource.Usage, resource.Number)
		}
		listed[resource.Chunk.Offset] = true
		file.Resources = append(file.Resources, resource)
	}
	for _, chunk := range form.Chunks {
		if !listed[chunk.Offset] && chunk.Name != "RIdx" {
			file.Others = append(file.Others, chunk)
		}
	}
	return file, nil
}

// Find returns a resource's chunk. A nil File has none.
func (f *File) Find(usage Usage, number uint32) (iff.Chunk, bool) {
	if f == nil {
		return iff.Chunk{}, false
	}
	for _, resource := range f.Resources {
		if resource.Usage == usage && resource.Number == number {
			return resource.Chunk, true
		}
	}
	return iff.Chunk{}, false
}

// Bytes is the blorb as a file.
func (f *File) Bytes() []byte {
	indexSize := iff.Chunk{Data: make([]byte, 4+indexEntrySize*len(f.Resources))}.Size()
	offset := iff.FormHeaderSize + indexSize
	index := binary.BigEndian.AppendUint32(nil, uint32(len(f.Resources)))
	chunks := []iff.Chunk{{Name: "RIdx"}}
	for _, resource := range f.Resources {
		index = append(index, resource.Usage...)
		index = binary.BigEndian.AppendUint32(index, resource.Number)
		index = binary.BigEndian.AppendUint32(index, uint32(offset))
		chunks = append(chunks, resource.Chunk)
		offset += resource.Chunk.Size()
	}
	chunks[0].Data = index
	return iff.Form{Type: formType, Chunks: append(chunks, f.Others...)}.Bytes()
}
