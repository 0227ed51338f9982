package main

import "github.com/spf13/cobra"

func explainCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "explain PATH LINE",
		Short: "Show how a line of a story or an extension is read",
		Args:  cobra.ExactArgs(2),
	}
	flags := addCompileFlags(command)
	command.RunE = func(_ *cobra.Command, arguments []string) error {
		return explainLine(arguments[0], arguments[1], flags)
	}
	return command
}
