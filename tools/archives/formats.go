package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"time"
)

// stamp is the date of every file, so that an archive does not depend on when it was made.
func stamp() time.Time { return time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC) }

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

func tarOf(top string, files []file) ([]byte, error) {
	var out bytes.Buffer
	compressor := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressor)
	for _, each := range files {
		header := tar.Header{Name: path.Join(top, each.path), Mode: int64(each.mode()), Size: int64(len(each.content)), ModTime: stamp()}
		if err := archive.WriteHeader(&header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(each.content); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), compressor.Close())
	return out.Bytes(), err
}

func zipOf(top string, files []file) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, each := range files {
		header := zip.FileHeader{Name: path.Join(top, each.path), Method: zip.Deflate, Modified: stamp()}
		header.SetMode(each.mode())
		member, err := archive.CreateHeader(&header)
		if err != nil {
			return nil, err
		}
		if _, err := member.Write(each.content); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
