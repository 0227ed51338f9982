package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"nib"
	"nib/source"
	"nib/tools/extensions"
)

func extensionsCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "extensions [PATH]",
		Short: "List extensions, or install some in a project",
		Long:  "List the extensions that are installed, with their versions and places. With a PATH, those that the story uses come first.",
		Args:  takes(0, 1, "one story at most"),
	}
	flags := addCompileFlags(command)
	command.RunE = func(_ *cobra.Command, paths []string) error { return listExtensions(paths, flags) }
	command.AddCommand(installCommand())
	return command
}

func listExtensions(paths []string, flags *compileFlags) error {
	options, err := flags.prepared()
	if err != nil {
		return err
	}
	if len(paths) == 0 {
		return showExtensions("Installed:", extensions.Installed(options.Nests(&nib.Project{})))
	}
	project, err := nib.Open(paths[0])
	if err != nil {
		return err
	}
	used, missing := extensions.Used(project, options)
	others := slices.DeleteFunc(extensions.Installed(options.Nests(project)), func(entry extensions.Entry) bool {
		return slices.ContainsFunc(used, entry.IsSame)
	})
	return cmp.Or(showExtensions("Used by "+paths[0]+":", used), showExtensions("\nAlso installed:", others), flags.report(missing))
}

func showExtensions(heading string, entries []extensions.Entry) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, heading)
	for _, entry := range entries {
		fmt.Fprintf(table, "  %s by %s\t%s\t%s\n", entry.Title, entry.Author, cmp.Or(entry.Version, "-"), entry.Place)
	}
	if len(entries) == 0 {
		fmt.Fprintln(table, "  none")
	}
	return table.Flush()
}

func installCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "install PATH FILE|FOLDER...",
		Short: "Copy extensions into a story's materials, with those that they include",
		Long: "Copy an extension, or every extension in a folder, into the materials of the story at PATH.\n\n" +
			"Those that it includes are sought beside it, in the folders of other authors beside its own, in --extensions\n" +
			"and among your installed extensions. If one cannot be found, nothing is installed.",
		Args: takes(2, unlimited, "a story, and then the files or folders to install in it"),
	}
	flags := addCompileFlags(command)
	replace := command.Flags().Bool("replace", false, "replace a different copy that the story has, keeping it as a backup")
	command.RunE = func(_ *cobra.Command, paths []string) error { return install(paths[0], paths[1:], flags, *replace) }
	return command
}

func install(story string, paths []string, flags *compileFlags, replace bool) error {
	options, err := flags.prepared()
	if err != nil {
		return err
	}
	project, err := nib.Open(story)
	if err != nil {
		return err
	}
	if title, _ := source.ExtensionName(project.Source); title != "" {
		return fmt.Errorf("%s is an extension; name the story first, and then what to install in it", story)
	}
	plan, err := extensions.Prepare(project, paths, options)
	if err != nil {
		return err
	}
	if err := flags.report(plan.Problems); err != nil {
		fmt.Fprintln(os.Stderr, "nib: nothing was installed; --extensions names another folder to look in")
		return err
	}
	for _, each := range plan.Copies {
		if each.Replaces && !replace {
			return fmt.Errorf("%s differs from %s, so nothing was installed; --replace replaces it, and keeps a backup", each.Place, each.From)
		}
	}
	if err := plan.Install(); err != nil {
		return err
	}
	for _, each := range plan.Copies {
		if each.Present {
			fmt.Printf("%s by %s is already in %s\n", each.Title, each.Author, each.Place)
		} else {
			fmt.Printf("installed %s by %s in %s\n", each.Title, each.Author, each.Place)
		}
	}
	return nil
}
