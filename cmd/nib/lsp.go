package main

import (
	"os"

	"github.com/spf13/cobra"

	"nib/tools/lsp"
)

func lspCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "lsp",
		Short: "Serve editors, on standard input and output",
		Args:  cobra.NoArgs,
	}
	flags := addCompileFlags(command)
	command.Flags().Bool("stdio", true, "accepted because some editors pass it")
	command.RunE = func(*cobra.Command, []string) error {
		options, err := flags.prepared()
		if err != nil {
			return err
		}
		return lsp.Serve(os.Stdin, os.Stdout, options)
	}
	return command
}
