// Command nib compiles, checks and plays Inform 7 stories.
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"nib/slab"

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

var commands = map[string]func() *cobra.Command{
	"new":        newCommand,
	"build":      buildCommand,
	"run":        runCommand,
	"check":      checkCommand,
	"explain":    explainCommand,
	"test":       testCommand,
	"skein":      skeinCommand,
	"extensions": extensionsCommand,
	"index":      indexCommand,
	"lsp":        lspCommand,
	"release":    releaseCommand,
	"migrate":    migrateCommand,
}

func main() {
	slab.ReserveStack()
	os.Exit(int(execute(os.Args[1:])))
}

func execute(arguments []string) status {
	root := &cobra.Command{
		Use:   "nib",
		Short: "A compiler for Inform 7",
		Long: "A compiler for Inform 7.\n\n" +
			"A PATH is a source file or a Name.inform folder. nib also takes the flags of inform7, in its place.",
		Example: "  nib new Harbour\n" +
			"  nib run --web Harbour.inform\n" +
			"  nib build story.ni -o story.z8\n" +
			"  nib -project Story.inform -format=Inform6/32d",
		Version:       nib.Version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	if len(arguments) > 0 && commands[arguments[0]] != nil {
		// Setting up the flags of all the others would slow a small compilation.
		root.AddCommand(commands[arguments[0]]())
	} else {
		for _, command := range commands {
			root.AddCommand(command())
		}
	}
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
	complain(err)
	return wrongCall
}

// complain shows an error, without the name of the system call that met it.
func complain(err error) {
	message := err.Error()
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		message = strings.Replace(message, failure.Error(), failure.Path+": "+failure.Err.Error(), 1)
	}
	fmt.Fprintln(os.Stderr, "nib:", message)
}
