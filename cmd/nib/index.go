package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"nib"
	"nib/source"
	"nib/tools/index"
)

func indexCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "index PATH",
		Short: "Write a story's index as web pages",
		Long: "Write the map, kinds, actions, rules, phrases, scenes, relations and tables of a story as pages\n" +
			"that work offline.\n\nWithout -o, they go in Name.index beside the source, or in the project's Index folder.",
		Args: onePath,
	}
	flags := addCompileFlags(command)
	output := command.Flags().StringP("output", "o", "", "the `folder` to write")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		return writeIndex(paths[0], *output, flags)
	}
	return command
}

func writeIndex(path, folder string, flags *compileFlags) error {
	project, err := nib.Open(path)
	if err != nil {
		return err
	}
	result, err := flags.compile(project)
	if err != nil {
		return err
	}
	switch {
	case folder != "":
	case project.Folder != "":
		folder = filepath.Join(project.Folder, "Index")
	default:
		folder = filepath.Join(filepath.Dir(project.Source.Path), project.Name+".index")
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	for _, file := range index.Build(result.Story) {
		if err := source.WriteFile(filepath.Join(folder, file.Name), file.Content); err != nil {
			return err
		}
	}
	if flags.format == asText {
		fmt.Println(filepath.Join(folder, "index.html"))
	}
	return nil
}
