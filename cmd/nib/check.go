package main

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"nib"
	"nib/kits"
	"nib/source"
	"nib/tools/release"
	"nib/tools/verify"
)

func checkCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check PATH...",
		Short: "Report the problems of stories, extensions or kits, and write nothing",
		Long: "Report the problems of stories, extensions or kits, and write nothing.\n\n" +
			"Every definition is compiled, whether or not anything uses it, and a story's figures, sounds and other\n" +
			"materials are looked for. An extension (.i7x) needs no story:\n" +
			"it is checked for both virtual machines, along with the examples in its documentation.\n" +
			"Nor does a kit, which is named by its folder.",
	}
	flags := addCompileFlags(command)
	library := command.Flags().Bool("library", false, "check nib's own library and run-time")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		if len(paths) == 0 && !*library {
			return errors.New("name a story, an extension or a kit to check")
		}
		worst := done
		note := func(err error) {
			outcome, explained := errors.AsType[status](err)
			if err != nil && !explained {
				complain(err)
				outcome = wrongCall
			}
			worst = max(worst, outcome)
		}
		if *library {
			note(checkLibrary(flags))
		}
		for _, path := range paths {
			note(check(path, flags))
		}
		return worst
	}
	return command
}

func isExtension(path string) bool {
	return strings.EqualFold(filepath.Ext(path), ".i7x")
}

func check(path string, flags *compileFlags) error {
	if isExtension(path) {
		return checkExtension(path, flags)
	}
	if kits.IsKit(path) {
		return checkKit(path, flags)
	}
	project, err := flags.open(path)
	if err != nil {
		return err
	}
	flags.options.Audit = nib.AuditAuthors
	result, err := flags.compile(project)
	if err != nil {
		return err
	}
	return flags.report(release.Prepare(project, result).Faults())
}

func checkExtension(path string, flags *compileFlags) error {
	options, err := flags.prepared()
	if err != nil {
		return err
	}
	file, err := source.ReadFile(path)
	if err != nil {
		return err
	}
	return flags.report(verify.Extension(file, options))
}

func checkKit(folder string, flags *compileFlags) error {
	options, err := flags.prepared()
	if err != nil {
		return err
	}
	return flags.report(verify.Kit(folder, options))
}

func checkLibrary(flags *compileFlags) error {
	options, err := flags.prepared()
	if err != nil {
		return err
	}
	return flags.report(verify.Library(options))
}
