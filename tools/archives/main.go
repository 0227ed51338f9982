// Command archives builds nib for every system that it is released for, and packs each build with the manual and the
// licences. Run it from the root of the repository:
//
//	go run ./tools/archives [-o folder] [system/processor...]
//
// It writes one archive for each, and SHA256SUMS. The same source and Go release give the same bytes.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"nib"
)

func allPlatforms() []string {
	return []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}
}

func main() {
	log.SetFlags(0)
	folder := flag.String("o", "dist", "the `folder` to write in")
	flag.Parse()
	platforms := flag.Args()
	if len(platforms) == 0 {
		platforms = allPlatforms()
	}
	if err := release(*folder, platforms); err != nil {
		log.Fatalf("archives: %v", err)
	}
}

func release(folder string, platforms []string) error {
	manual, err := readManual(os.DirFS("."))
	if err != nil {
		return fmt.Errorf("%w; run this from the root of the repository", err)
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	var sums []byte
	for _, platform := range platforms {
		system, processor, _ := strings.Cut(platform, "/")
		files, err := build(system, processor)
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		name, content, err := pack(system, processor, append(files, manual...))
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o666); err != nil {
			return err
		}
		fmt.Println(filepath.Join(folder, name))
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(content), name)
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), sums, 0o666)
}

// pack gives an archive of the sort that a system opens by itself, with its name.
func pack(system, processor string, files []file) (name string, content []byte, err error) {
	top := fmt.Sprintf("nib-%s-%s-%s", nib.Version, strings.Replace(system, "darwin", "macos", 1), processor)
	if system == "windows" {
		content, err = zipOf(top, files)
		return top + ".zip", content, err
	}
	content, err = tarOf(top, files)
	return top + ".tar.gz", content, err
}

// build gives the program, and the licences of what is linked into it.
func build(system, processor string) ([]file, error) {
	goTool := func(arguments ...string) (string, error) {
		command := exec.Command("go", arguments...)
		command.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=0")
		command.Stderr = os.Stderr
		printed, err := command.Output()
		return string(printed), err
	}
	scratch, err := os.MkdirTemp("", "nib-archives")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	program := file{path: "nib", executable: true}
	if system == "windows" {
		program.path += ".exe"
	}
	built := filepath.Join(scratch, program.path)
	// Debugging information is left out, and not making it saves time.
	if _, err := goTool("build", "-trimpath", "-buildvcs=false", "-gcflags=all=-dwarf=false", "-ldflags=-s -w", "-o", built, mainPackage); err != nil {
		return nil, err
	}
	if program.content, err = os.ReadFile(built); err != nil {
		return nil, err
	}
	modules, err := goTool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", mainPackage)
	if err != nil {
		return nil, err
	}
	root, err := goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	licences, err := readLicences(modules + "go " + root)
	return append([]file{program}, licences...), err
}

const mainPackage = "./cmd/nib"
