// Command nib compiles, checks and plays Inform 7 stories.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"nib"
)

// status is an exit status. As an error, it means that the failure has been explained already.
type status int

const (
	done          status = 0
	faultySource  status = 1
	wrongCall     status = 2
	internalError status = 3
)

func (s status) Error() string {
	return fmt.Sprintf("exit status %d", int(s))
}

func main() {
	os.Exit(int(execute(os.Args[1:])))
}

func execute(arguments []string) status {
	root := &cobra.Command{
		Use:           "nib",
		Short:         "A compiler for Inform 7",
		Version:       nib.Version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(
		buildCommand(),
		runCommand(),
		checkCommand(),
		explainCommand(),
		testCommand(),
		indexCommand(),
		lspCommand(),
		releaseCommand(),
		migrateCommand(),
	)
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return fmt.Errorf("%w; see '%s --help'", err, command.CommandPath())
	})
	root.SetArgs(arguments)
	run := root.Execute
	if isInform7Call(arguments) {
		run = func() error { return standInForInform7(arguments) }
	}
	err := run()
	if err == nil {
		return done
	}
	if explained, ok := errors.AsType[status](err); ok {
		return explained
	}
	fmt.Fprintln(os.Stderr, "nib:", err)
	return wrongCall
}
