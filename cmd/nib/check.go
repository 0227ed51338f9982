package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"nib"
)

func checkCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check PATH...",
		Short: "Report the problems of stories, and write nothing",
		Args:  cobra.MinimumNArgs(1),
	}
	flags := addCompileFlags(command)
	command.RunE = func(_ *cobra.Command, paths []string) error {
		worst := done
		for _, path := range paths {
			err := check(path, flags)
			outcome, explained := errors.AsType[status](err)
			if err != nil && !explained {
				fmt.Fprintln(os.Stderr, "nib:", err)
				outcome = wrongCall
			}
			worst = max(worst, outcome)
		}
		return worst
	}
	return command
}

func check(path string, flags *compileFlags) error {
	project, err := nib.Open(path)
	if err != nil {
		return err
	}
	_, err = flags.compile(project)
	return err
}
