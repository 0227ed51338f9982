package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"nib"
	"nib/source"
	"nib/tools/output"
	"nib/tools/starter"
)

func newCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "new NAME",
		Short: "Start a project",
		Long:  "Make NAME.inform and NAME.materials, with a small story and its test. Inform's applications open them too.",
		Args:  takes(1, 1, "the story's name, in quotation marks if it has spaces"),
	}
	author := command.Flags().String("author", "Anonymous", "the `name` to put on the story")
	command.RunE = func(_ *cobra.Command, names []string) error { return startProject(names[0], *author) }
	return command
}

func startProject(name, author string) error {
	stem := filepath.Clean(name)
	if source.IsProjectName(stem) {
		stem = source.Stem(stem)
	}
	if _, base := filepath.Split(stem); strings.Trim(base, ". ") == "" {
		return fmt.Errorf("%q is not a name for a story", name)
	}
	folder := stem + ".inform"
	if _, err := os.Lstat(folder); err == nil {
		return fmt.Errorf("%s already exists", folder)
	}
	files, err := starter.Files(stem, author)
	if err != nil {
		return err
	}
	for _, file := range files {
		// The materials may have been gathered first.
		if _, err := os.Lstat(file.Path); err == nil {
			continue
		}
		if err := (output.Guard{}).WriteInFolder(file.Path, output.Nothing, file.Content); err != nil {
			return err
		}
	}
	if err := ensureIFID(&nib.Project{Folder: folder}); err != nil {
		return err
	}
	fmt.Printf("Started %s. Its source text is %s.\nTo play as you write: nib run --web %s\n", folder, files[0].Path, asArgument(folder))
	return nil
}

// asArgument quotes a path, if need be, in the way that most shells understand.
func asArgument(path string) string {
	if strings.ContainsAny(path, " '&()[];") {
		return `"` + path + `"`
	}
	return path
}
