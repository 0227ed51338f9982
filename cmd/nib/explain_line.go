package main

import (
	"fmt"
	"os"
	"strconv"

	"nib"
	"nib/problems"
	"nib/source"
	"nib/tools/explain"
	"nib/tools/verify"
)

// explainLine shows how a line of a story or an extension is read.
func explainLine(path, lineNumber string, flags *compileFlags) error {
	line, err := strconv.Atoi(lineNumber)
	if err != nil {
		return fmt.Errorf("%q is not a line number", lineNumber)
	}
	options, err := flags.prepared()
	if err != nil {
		return err
	}
	var project *nib.Project
	var file *source.File
	if isExtension(path) {
		if file, err = source.ReadFile(path); err != nil {
			return err
		}
		var fault *problems.Problem
		if project, options, fault = verify.Host(file, options); fault != nil {
			return flags.report([]*problems.Problem{fault})
		}
	} else {
		if project, err = nib.Open(path); err != nil {
			return err
		}
		file = project.Source
	}
	found, err := explain.Line(os.Stdout, project, options, file, line)
	if err != nil {
		return err
	}
	return flags.report(found)
}
