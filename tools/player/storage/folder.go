//go:build !wasm

package storage

import (
	"os"
	"path/filepath"

	"nib/tools/output"
)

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
