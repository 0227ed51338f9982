package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"nib"
	"nib/source"
)

func buildCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "build PATH",
		Short: "Compile a story",
		Long: "Compile a source file or a Name.inform folder.\n\n" +
			"Without -o, the story file goes beside the source, or in the project's Build folder.",
		Args: onePath,
	}
	flags := addCompileFlags(command)
	output := command.Flags().StringP("output", "o", "", "the `file` to write: .inf, .ulx or .z8")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		return build(paths[0], *output, flags)
	}
	return command
}

func onePath(command *cobra.Command, arguments []string) error {
	if len(arguments) != 1 {
		return fmt.Errorf("'%s' takes one path, but was given %d; see '%[1]s --help'", command.CommandPath(), len(arguments))
	}
	return nil
}

func build(path, output string, flags *compileFlags) error {
	ending := strings.ToLower(filepath.Ext(output))
	if err := chooseTarget(&flags.options, output, ending); err != nil {
		return err
	}
	project, err := nib.Open(path)
	if err != nil {
		return err
	}
	flags.options.StoryFile = ending != ".inf"
	result, err := flags.compile(project)
	if err != nil {
		return err
	}
	content := result.Inform6
	if ending != ".inf" {
		if content, err = flags.storyFile(result); err != nil {
			return err
		}
	}
	if output == "" {
		if output, err = defaultOutput(project, result.Options.Target); err != nil {
			return err
		}
	}
	return source.WriteFile(output, content)
}

// chooseTarget lets the output's ending choose the virtual machine.
func chooseTarget(options *nib.Options, output, ending string) error {
	var implied nib.Target
	switch {
	case output == "", ending == ".inf":
		return nil
	case ending == ".ulx":
		implied = nib.Glulx
	case ending == ".z8":
		implied = nib.Z8
	default:
		return fmt.Errorf("the name of the output, %s, must end with .inf, .ulx or .z8", output)
	}
	if options.Target != "" && options.Target != implied {
		return fmt.Errorf("%s is a file for %s, but --target asks for %s", output, implied, options.Target)
	}
	options.Target = implied
	return nil
}

func storyEnding(target nib.Target) string {
	if target == nib.Z8 {
		return ".z8"
	}
	return ".ulx"
}

func defaultOutput(project *nib.Project, target nib.Target) (string, error) {
	if project.Folder == "" {
		return filepath.Join(filepath.Dir(project.Source.Path), project.Name+storyEnding(target)), nil
	}
	folder := filepath.Join(project.Folder, "Build")
	return filepath.Join(folder, "output"+storyEnding(target)), os.MkdirAll(folder, 0o777)
}
