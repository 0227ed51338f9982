package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"github.com/spf13/cobra"

	"nib"
	"nib/problems"
	"nib/source"
	"nib/tools/migrate"
	"nib/tools/regress"
	"nib/tools/verify"
)

func migrateCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "migrate PATH",
		Short: "Rewrite an old story or extension in today's language",
		Long: "Show the changes that bring an old story or extension up to date, or make them.\n\n" +
			"The text is taken to be of the newest dialect in which it compiles, unless --dialect says otherwise.\n" +
			"What has no faithful rewrite is left as it is and reported, at its line in the new text.",
		Args: onePath,
	}
	flags := addCompileFlags(command)
	output := command.Flags().StringP("output", "o", "", "write the new text to this `file`")
	replace := command.Flags().Bool("write", false, "replace the source, and keep the old one as NAME.bak")
	command.MarkFlagsMutuallyExclusive("output", "write")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		return runMigration(paths[0], *output, *replace, flags)
	}
	return command
}

func runMigration(path, output string, replace bool, flags *compileFlags) error {
	options, err := flags.prepared()
	if err != nil {
		return err
	}
	subject, err := migrationSubject(path, options, flags)
	if err != nil {
		return err
	}
	old := subject.File
	result, err := migrate.Migrate(subject, options.Dialect)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	switch changed := result.Text != old.Content; {
	case output != "":
		err = source.WriteFile(output, []byte(result.Text))
	case changed && replace:
		err = replaceKeepingBackup(old.Path, []byte(result.Text))
	case changed:
		fmt.Print(regress.Patch(filepath.ToSlash(old.Path), old.Content, result.Text))
	}
	if err != nil {
		return err
	}
	return flags.report(result.Problems)
}

func migrationSubject(path string, options nib.Options, flags *compileFlags) (migrate.Subject, error) {
	if !isExtension(path) {
		project, err := nib.Open(path)
		if err != nil {
			return migrate.Subject{}, err
		}
		return migrate.Subject{File: project.Source, Project: func(file *source.File) (*nib.Project, nib.Options) {
			version := *project
			version.Source = file
			return &version, options
		}}, nil
	}
	file, err := source.ReadFile(path)
	if err != nil {
		return migrate.Subject{}, err
	}
	host, options, fault := verify.Host(file, options)
	if fault != nil {
		return migrate.Subject{}, flags.report([]*problems.Problem{fault})
	}
	return migrate.Subject{File: file, Project: func(version *source.File) (*nib.Project, nib.Options) {
		return host, verify.Including(version, options)
	}}, nil
}

// replaceKeepingBackup saves the very bytes of the old file, and never over an earlier backup.
func replaceKeepingBackup(path string, content []byte) error {
	saved, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	backup := path + ".bak"
	for count := 2; ; count++ {
		if _, err := os.Lstat(backup); errors.Is(err, fs.ErrNotExist) {
			break
		} else if err != nil {
			return err
		}
		backup = path + ".bak" + strconv.Itoa(count)
	}
	if err := source.WriteFile(backup, saved); err != nil {
		return err
	}
	return source.WriteFile(path, content)
}
