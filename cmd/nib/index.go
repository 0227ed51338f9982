package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"nib/tools/index"
	"nib/tools/output"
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
	folder := command.Flags().StringP("output", "o", "", "the `folder` to write")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		return writeIndex(paths[0], *folder, flags)
	}
	return command
}

func writeIndex(path, folder string, flags *compileFlags) error {
	project, err := flags.open(path)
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
	pages := output.Folder{Guard: guardFor(project, result), Path: folder, Set: "index", Recognise: index.Recognise}
	if err := replaceFolder(pages, index.Build(result.Story)); err != nil {
		return err
	}
	if flags.format == asText {
		fmt.Println(filepath.Join(folder, "index.html"))
	}
	return nil
}
