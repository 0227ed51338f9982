package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"nib"
)

func TestArchivesOpenIntoOneFolder(t *testing.T) {
	files := []file{{path: "nib", content: []byte("program"), executable: true}, {path: "docs/a.md", content: []byte("words")}}

	name, content, err := pack("windows", "arm64", files)
	if top := "nib-" + nib.Version + "-windows-arm64"; err != nil || name != top+".zip" {
		t.Fatal(name, err)
	} else if opened, err := zip.NewReader(bytes.NewReader(content), int64(len(content))); err != nil {
		t.Fatal(err)
	} else if page, err := fs.ReadFile(opened, top+"/docs/a.md"); string(page) != "words" {
		t.Errorf("the page has %q: %v", page, err)
	}

	name, content, err = pack("darwin", "amd64", files)
	top := "nib-" + nib.Version + "-macos-amd64"
	if err != nil || name != top+".tar.gz" {
		t.Fatal(name, err)
	}
	expanded, err := gzip.NewReader(bytes.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	opened := tar.NewReader(expanded)
	header, err := opened.Next()
	if err != nil {
		t.Fatal(err)
	}
	if program, _ := io.ReadAll(opened); header.Name != top+"/nib" || header.Mode != 0o755 || string(program) != "program" {
		t.Errorf("the first member is %+v, with %q", header, program)
	}
}

func TestTheManualIsFound(t *testing.T) {
	files, err := readManual(os.DirFS("../.."))
	for _, wanted := range []string{"LICENSE", "docs/commands.md", "examples/lighthouse.ni"} {
		if !slices.ContainsFunc(files, func(each file) bool { return each.path == wanted }) {
			t.Errorf("%s is missing: %v", wanted, err)
		}
	}
}

func TestEveryModuleNeedsALicence(t *testing.T) {
	folder := t.TempDir()
	modules := "example.org/a " + folder + "\n"
	if _, err := readLicences(modules); err == nil {
		t.Error("a module with no licence was let through")
	}
	if err := os.WriteFile(filepath.Join(folder, "LICENSE.txt"), []byte("terms"), 0o666); err != nil {
		t.Fatal(err)
	}
	if files, err := readLicences(modules + modules); len(files) != 1 || files[0].path != "licenses/example.org/a/LICENSE.txt" {
		t.Errorf("got %v, %v", files, err)
	}
}
