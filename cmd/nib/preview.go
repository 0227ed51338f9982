package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/term"

	"nib/problems"
	"nib/tools/index"
	"nib/tools/output"
	"nib/tools/release"
	"nib/tools/skein"
	"nib/tools/trace"
	"nib/tools/web/preview"
)

// playInBrowser serves a story, and compiles it again after each save, until the user interrupts.
func playInBrowser(path string, flags *compileFlags, port uint16, seed uint32) error {
	watcher, err := startWatching([]string{path}, flags, ".png", ".jpg", ".jpeg", ".ogg", ".aiff")
	if err != nil {
		return err
	}
	defer watcher.Close()
	name, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	// The Skein's replies depend on its own seed, and a story file has no project to keep one in.
	var skeinFile skein.File
	if _, isStoryFile, _ := readStoryFile(path); !isStoryFile && seed == 0 {
		skeinFile = skein.FileOf(path)
	}
	server, err := preview.Start(port, name, seed, skeinFile)
	if err != nil {
		return err
	}
	defer server.Close()
	fmt.Println(server.Address())
	if term.IsTerminal(int(os.Stderr.Fd())) {
		fmt.Fprintln(os.Stderr, "nib: open that address in a browser; the page follows each save, until Control-C")
	}
	for ; ; <-watcher.Saved {
		story, found, err := buildPreview(path, flags, seed != 0)
		var text strings.Builder
		_ = problems.WriteText(&text, found, false) // a Builder cannot fail
		if showFailure(err) {
			fmt.Fprintln(os.Stderr, "nib: failed; waiting for a change")
			if _, explained := err.(status); !explained {
				text.WriteString(err.Error())
			}
		}
		server.Show(story, text.String())
	}
}

func buildPreview(path string, flags *compileFlags, seeded bool) (*preview.Story, []*problems.Problem, error) {
	if file, isStoryFile, err := readStoryFile(path); err != nil {
		return nil, nil, err
	} else if isStoryFile {
		return &preview.Story{Title: filepath.Base(path), File: file}, nil, nil
	}
	flags.options.Mapped = !flags.options.Release
	project, result, err := compileForPlay(path, flags, seeded)
	if result == nil {
		return nil, nil, err
	} else if err != nil {
		return nil, result.Problems, err
	}
	file, err := flags.storyFile(result)
	if err != nil {
		return nil, result.Problems, err
	}
	title, blorb, warnings := release.ForPreview(project, result, file)
	story := &preview.Story{Title: title, File: blorb, Index: func() []output.File { return index.Build(result.Story) }}
	story.Probe = trace.Probe(result)
	return story, slices.Concat(result.Problems, warnings), flags.report(warnings)
}
