package main

import (
	"bytes"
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
		Long: "Compile a source file, a Name.inform folder, or a .intert file of textual Inter.\n\n" +
			"Without -o, the story file goes beside the source, or in the project's Build folder.",
		Args: onePath,
	}
	flags := addCompileFlags(command)
	output := command.Flags().StringP("output", "o", "", "the `file` to write: .inf, .intert, .ulx or .z8")
	command.Flags().BoolVar(&flags.options.StoryOnly, "story-only", false,
		"print only the story's own Inform 6, to standard output unless -o is given")
	watching := command.Flags().Bool("watch", false, "build again after each save")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		if *watching {
			return onEachSave(paths, flags, func() error { return build(paths[0], *output, flags) })
		}
		return build(paths[0], *output, flags)
	}
	return command
}

func build(path, output string, flags *compileFlags) error {
	ending := strings.ToLower(filepath.Ext(output))
	if err := chooseTarget(&flags.options, output, ending); err != nil {
		return err
	}
	options := &flags.options
	if options.StoryOnly && output != "" && ending != ".inf" {
		return fmt.Errorf("--story-only writes Inform 6, so the name of the output, %s, must end with .inf", output)
	}
	options.Inter = ending == ".intert"
	options.StoryFile = ending != ".inf" && !options.Inter && !options.StoryOnly
	options.Unjoined = !options.Inter && !options.StoryFile
	project, result, err := flags.compilePath(path)
	if err != nil {
		return err
	}
	guard, content := guardFor(project, result), result.Inter
	switch {
	case options.StoryOnly && output == "":
		_, err = result.Listing.WriteTo(os.Stdout)
		return err
	case options.Unjoined:
		return guard.WriteCompiled(output, compiledCode, result.Listing)
	case options.StoryFile:
		if content, err = flags.storyFile(result); err != nil {
			return err
		}
	}
	if output == "" {
		return guard.WriteInFolder(defaultOutput(project, "output", storyEnding(result.Options.Target)), compiledCode, content)
	}
	return guard.WriteCompiled(output, compiledCode, bytes.NewReader(content))
}

// compilePath compiles a story or a file of textual Inter, and shows its problems.
func (f *compileFlags) compilePath(path string) (*nib.Project, *nib.Result, error) {
	if !strings.EqualFold(filepath.Ext(path), ".intert") {
		project, err := f.open(path)
		if err != nil {
			return nil, nil, err
		}
		result, err := f.compile(project)
		return project, result, err
	}
	options, err := f.prepared()
	if err != nil {
		return nil, nil, err
	}
	text, err := source.ReadText(path)
	if err != nil {
		return nil, nil, err
	}
	result := nib.CompileInter(path, []byte(text), options)
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	return &nib.Project{Name: name, Source: &source.File{Path: path}}, result, f.report(result.Problems)
}

// chooseTarget lets the output's ending choose the virtual machine.
func chooseTarget(options *nib.Options, output, ending string) error {
	var implied nib.Target
	switch {
	case output == "", ending == ".inf", ending == ".intert":
		return nil
	case ending == ".ulx":
		implied = nib.Glulx
	case ending == ".z8":
		implied = nib.Z8
	default:
		return fmt.Errorf("the name of the output, %s, must end with .inf, .intert, .ulx or .z8", output)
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

// defaultOutput is beside a lone source and named after it, or else in the project's Build folder.
func defaultOutput(project *nib.Project, nameInProject, ending string) string {
	if project.Folder == "" {
		return filepath.Join(filepath.Dir(project.Source.Path), project.Name+ending)
	}
	return filepath.Join(project.Folder, "Build", nameInProject+ending)
}
