// Package storage keeps the files that a story reads and writes: saved games, transcripts and data.
//
// This package is internal to nib and is not offered as an API.
package storage

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"nib/tools/output"
)

// A Store holds whole files by name.
type Store interface {
	Read(name string) ([]byte, error)
	// Check says why a file may not be written or deleted, if it may not.
	Check(name string) error
	Write(name string, data []byte) error
	Delete(name string) error
}

// A Folder is a Store on disk. The zero Folder is the current one, and protects source text.
type Folder struct {
	Path  string
	Guard output.Guard
}

func (f Folder) path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(f.Path, name)
}

// Read returns a file's contents.
func (f Folder) Read(name string) ([]byte, error) {
	return os.ReadFile(f.path(name))
}

// Check asks the guard.
func (f Folder) Check(name string) error {
	return f.Guard.Check(f.path(name), output.Anything)
}

// Write replaces a file in one step, so that a failure leaves the old one whole.
func (f Folder) Write(name string, data []byte) error {
	return f.Guard.Write(f.path(name), output.Anything, data)
}

// Delete removes a file.
func (f Folder) Delete(name string) error {
	return f.Guard.Remove(f.path(name), output.Anything)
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
