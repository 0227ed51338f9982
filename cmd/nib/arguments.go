package main

import (
	"fmt"
	"math"

	"github.com/spf13/cobra"
)

const unlimited = math.MaxInt

// takes checks how many arguments a command was given, and says what it wanted in words.
func takes(least, most int, wanted string) cobra.PositionalArgs {
	return func(command *cobra.Command, arguments []string) error {
		if len(arguments) < least || len(arguments) > most {
			return fmt.Errorf("'%s' takes %s, but was given %d; see '%[1]s --help'", command.CommandPath(), wanted, len(arguments))
		}
		return nil
	}
}

func onePath(command *cobra.Command, arguments []string) error {
	return takes(1, 1, "one path")(command, arguments)
}
