package main

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"slices"

	"nib"
	"nib/source"
	"nib/target/inform6"
	"nib/tools/output"
)

// guardFor protects the files that a compilation read.
func guardFor(project *nib.Project, result *nib.Result) output.Guard {
	inputs := append(project.Files(), source.Home(result.Options.Home).OptionsPath())
	if result.Kits != nil {
		inputs = append(inputs, result.Kits.Paths...)
	}
	if result.Outline != nil {
		for _, extension := range result.Outline.Extensions {
			if extension.File != nil && !extension.File.IsBuiltIn() {
				inputs = append(inputs, extension.File.Path)
			}
		}
	}
	return output.Guard{Inputs: inputs}
}

// compiledCode is the Sort of what a compilation makes. A generated program includes no other file, and is full of
// names with two underscores, which tells it from Inform 6 that an author wrote.
func compiledCode(ending string, read output.Content) bool {
	if slices.Contains([]string{".ulx", ".z8", ".intert"}, ending) {
		return true
	}
	if start := read(inform6.LongestHeader); bytes.HasPrefix(start, []byte("package main")) || inform6.IsOutput(start) {
		return true
	}
	content := read.Whole()
	if bytes.Contains(content, []byte("Include \"")) && regexp.MustCompile(`(?m)^\s*Include "`).Match(content) {
		return false
	}
	isGenerated, named := bytes.Contains(content, []byte("__")), ending == ".inf" || ending == ".i6"
	if isGenerated && named {
		return true
	}
	if regexp.MustCompile(`(?i)\[\s*Main\b`).Match(content) {
		return isGenerated
	}
	return named
}

// testReport is the Sort of JUnit files.
func testReport(ending string, content output.Content) bool {
	if ending == ".xml" {
		return true
	}
	whole := content.Whole()
	return bytes.HasPrefix(whole, []byte("<?xml")) && bytes.Contains(whole, []byte("<testsuite"))
}

func blank(_ string, content output.Content) bool {
	return len(bytes.TrimSpace([]byte(source.Normalise(content.Whole())))) == 0
}

func replaceFolder(folder output.Folder, files []output.File) error {
	left, err := folder.Replace(files)
	for _, path := range left {
		fmt.Fprintf(os.Stderr, "nib: %s is no longer part of the %s, but has been edited, so it is still there\n", path, folder.Set)
	}
	return err
}
