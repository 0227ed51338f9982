package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"nib"
	"nib/tools/skein"
)

func skeinCommand() *cobra.Command {
	importing := &cobra.Command{
		Use:   "import PATH [FILE]",
		Short: "Read the Skein that Inform's applications kept",
		Long: "Add the threads, labels and blessed transcripts of a project's Skein.skein, or of another such FILE,\n" +
			"to the Skein that nib keeps for the story at PATH. Nothing that is there already is changed.",
		Args: takes(1, 2, "a project, and perhaps the file to read"),
		RunE: func(_ *cobra.Command, paths []string) error { return importSkein(paths[0], paths[1:]) },
	}
	command := &cobra.Command{
		Use:   "skein",
		Short: "Work with a story's tree of commands and approved replies",
		Long:  "A story's Skein grows under 'nib run --web', and is checked by 'nib test'.",
		Args:  cobra.NoArgs,
		RunE:  func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(importing)
	return command
}

func importSkein(story string, named []string) error {
	if filepath.Base(story) == skein.ApplicationsName && len(named) == 0 {
		story = filepath.Dir(story)
	}
	project, err := nib.Open(story)
	if err != nil {
		return err
	}
	from := filepath.Join(project.Folder, skein.ApplicationsName)
	if len(named) > 0 {
		from = named[0]
	} else if project.Folder == "" {
		return fmt.Errorf("%s is not in a project, so name the file to import as well", story)
	}
	imported, err := skein.Import(from)
	if err != nil {
		return err
	}
	file := skein.FileOf(story)
	var turns, approved int
	changed, err := file.Change(func(root *skein.Knot) error {
		oldTurns, oldApproved := root.Count()
		root.Absorb(imported)
		turns, approved = root.Count()
		turns, approved = turns-oldTurns, approved-oldApproved
		return nil
	})
	switch {
	case err != nil:
	case changed:
		fmt.Printf("wrote %s (new turns: %d, new approved replies: %d)\n", file, turns, approved)
	default:
		fmt.Printf("%s has nothing new for %s\n", from, file)
	}
	return err
}
