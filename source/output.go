package source

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// WriteFile replaces a file all at once, so that a failure leaves the last good one in place.
func WriteFile(path string, content []byte) error {
	name := fmt.Sprintf(".%s.%d.tmp", filepath.Base(path), os.Getpid())
	temporary := filepath.Join(filepath.Dir(path), name)
	err := os.WriteFile(temporary, content, 0o666)
	if err == nil {
		err = os.Rename(temporary, path)
	}
	if err == nil {
		return nil
	}
	os.Remove(temporary)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	} else if failure, ok := errors.AsType[*os.LinkError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
