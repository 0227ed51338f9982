package output

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"

	"nib/source"
)

// write puts content at a path, with the permissions of the file at model, if there is one.
func write(path string, content io.WriterTo, model string) error {
	file, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = replace(destination(path), content, model)
	case err != nil:
	case standardStream(file) != nil:
		_, err = content.WriteTo(standardStream(file))
	case !file.Mode().IsRegular():
		// A pipe is opened for writing alone, and so waits for its reader.
		err = writeTo(path, 0, 0, content)
	default:
		if err = checkWritable(path); err == nil {
			err = replace(destination(path), content, model)
		}
	}
	return cannotWrite(path, err)
}

// destination gives the end of a chain of links, which need not exist yet.
func destination(path string) string {
	chain := source.Links(path)
	return chain[len(chain)-1]
}

// standardStream recognises names such as /dev/stdout, which may stand for a file that the shell is appending to.
func standardStream(file fs.FileInfo) *os.File {
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if info, err := stream.Stat(); err == nil && os.SameFile(info, file) {
			return stream
		}
	}
	return nil
}

// checkWritable honours a read-only file, which renaming would not.
func checkWritable(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

// compiled marks content that can be made again, and so need not reach the disk before the file that it replaces is gone.
type compiled struct{ io.WriterTo }

func writeTo(path string, flags int, permissions fs.FileMode, content io.WriterTo) error {
	file, err := os.OpenFile(path, os.O_WRONLY|flags, permissions)
	if err != nil {
		return err
	}
	_, err = content.WriteTo(file)
	return errors.Join(err, file.Close())
}

func replace(path string, content io.WriterTo, model string) error {
	permissions := fs.FileMode(0o666)
	old, missing := os.Stat(model)
	if missing == nil {
		permissions = old.Mode().Perm()
	}
	folder, _ := filepath.Split(path)
	temporary := folder + ".nib-" + strconv.FormatUint(rand.Uint64(), 36)
	return uninterrupted(func(context.Context) error {
		defer os.Remove(temporary)
		if err := writeTo(temporary, os.O_CREATE|os.O_EXCL, permissions, content); err != nil {
			return err
		}
		if missing == nil {
			// This undoes the umask. It fails only where the file system keeps no permissions.
			_ = os.Chmod(temporary, permissions)
		}
		if _, isCompiled := content.(compiled); isCompiled && exchange(temporary, path) {
			return nil
		}
		return os.Rename(temporary, path)
	})
}

func writeInFolder(path string, content []byte) error {
	// Split, unlike Dir, leaves alone a ".." that follows a link.
	if folder, _ := filepath.Split(path); folder != "" {
		if err := os.MkdirAll(folder, 0o777); err != nil {
			return cannotWrite(path, err)
		}
	}
	return write(path, bytes.NewReader(content), path)
}

// cannotWrite words an error with the path that the user knows, and not that of a temporary file.
func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	} else if failure, ok := errors.AsType[*os.LinkError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
