// Package storage keeps the files that a story reads and writes: saved games, transcripts and data.
//
// This package is internal to nib and is not offered as an API.
package storage

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
)

// A Store holds whole files by name.
type Store interface {
	Read(name string) ([]byte, error)
	// Check says why a file may not be written or deleted, if it may not.
	Check(name string) error
	Write(name string, data []byte) error
	Delete(name string) error
}

// Memory is a Store that leaves nothing behind.
type Memory map[string][]byte

// Read returns a file's contents.
func (m Memory) Read(name string) ([]byte, error) {
	data, found := m[name]
	if !found {
		return nil, fs.ErrNotExist
	}
	return slices.Clone(data), nil
}

// Check has nothing to protect.
func (Memory) Check(string) error {
	return nil
}

// Write replaces a file.
func (m Memory) Write(name string, data []byte) error {
	m[name] = slices.Clone(data)
	return nil
}

// Delete removes a file.
func (m Memory) Delete(name string) error {
	delete(m, name)
	return nil
}

// ChosenByStory makes a name that a story supplied safe: it cannot leave the folder or choose its suffix.
func ChosenByStory(name, suffix string) string {
	name, _, _ = strings.Cut(name, ".")
	name = strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/\<>:|?*"`, r) {
			return -1
		}
		return r
	}, name)
	if name == "" {
		name = "null"
	}
	return name + suffix
}

// ChosenByPlayer completes a name that was typed. It returns "" if none was.
func ChosenByPlayer(name, suffix string) string {
	name = strings.TrimSpace(name)
	if name == "" || filepath.Ext(name) != "" {
		return name
	}
	return name + suffix
}
