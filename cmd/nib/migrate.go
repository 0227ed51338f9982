package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"nib"
	"nib/problems"
	"nib/source"
	"nib/tools/difference"
	"nib/tools/migrate"
	"nib/tools/output"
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
	target := command.Flags().StringP("output", "o", "", "write the new text to this new `file`")
	replace := command.Flags().Bool("write", false, "replace the source, and keep the old one as NAME.bak")
	command.MarkFlagsMutuallyExclusive("output", "write")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		return runMigration(paths[0], *target, *replace, flags)
	}
	return command
}

func runMigration(path, target string, replace bool, flags *compileFlags) error {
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
	saved, err := os.ReadFile(old.Path)
	if err != nil {
		return err
	}
	if source.Normalise(saved) != old.Content {
		return fmt.Errorf("%s changed while it was being migrated", old.Path)
	}
	revised, err := migrate.Retype(saved, result.Text)
	if err != nil {
		return fmt.Errorf("%s: %w", old.Path, err)
	}
	switch changed := result.Text != old.Content; {
	case target != "":
		unchanged := func(_ string, content []byte) bool { return bytes.Equal(content, revised) }
		err = output.Guard{Inputs: []string{old.Path}}.Write(target, unchanged, revised)
	case changed && replace:
		err = output.Revise(old.Path, revised)
	case changed:
		fmt.Print(difference.Patch(filepath.ToSlash(old.Path), patchable(saved), patchable(revised)))
	}
	if err != nil {
		return err
	}
	return flags.report(result.Problems)
}

// patchable keeps a file's very bytes, so that the patch command can apply the difference, if that command can read
// them as lines at all.
func patchable(saved []byte) string {
	if bytes.ContainsRune(saved, 0) || !bytes.ContainsRune(saved, '\n') {
		return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source.Decode(saved))
	}
	return string(saved)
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
