package main

import (
	"os"

	"github.com/spf13/cobra"
)

func explainCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "explain {PATH LINE | CODE}",
		Short: "Show how a line of a story or an extension is read, or explain a problem code",
		Args:  takes(1, 2, "one problem code, or a path and a line number"),
	}
	flags := addCompileFlags(command)
	command.RunE = func(_ *cobra.Command, arguments []string) error {
		if len(arguments) == 1 {
			return explainCode(os.Stdout, arguments[0])
		}
		return explainLine(arguments[0], arguments[1], flags)
	}
	return command
}
