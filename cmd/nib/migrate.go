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
		Short: "Rewrite an old story, project or extension in today's language",
		Long: "Show the changes that bring an old story or extension up to date, or make them.\n\n" +
			"The extensions that a story includes from its materials are migrated with it. With -o NAME.inform, the\n" +
			"whole project is copied, and the copy also gets any other extension that has to change.\n\n" +
			"The text is taken to be of the newest dialect in which it compiles, unless --dialect says otherwise.\n" +
			"What has no faithful rewrite is left as it is and reported, at its line in the new text.",
		Args: onePath,
	}
	flags := addCompileFlags(command)
	target := command.Flags().StringP("output", "o", "", "write a copy of the project to this new `path`, if it ends in .inform, or else the one new text")
	replace := command.Flags().Bool("write", false, "replace each file that changes, and keep the old one as NAME.bak")
	command.MarkFlagsMutuallyExclusive("output", "write")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		return runMigration(paths[0], *target, *replace, flags)
	}
	return command
}

func runMigration(path, target string, replace bool, flags *compileFlags) error {
	subject, err := migrationSubject(path, flags)
	if err != nil {
		return err
	}
	whole := !isExtension(path) && (target == "" || source.IsProjectName(filepath.Clean(target)))
	switch {
	case whole && target == "":
		subject.Takes = subject.Project.Owns
	case whole:
		subject.Takes, subject.Installs = func(string) bool { return true }, true
		if err := migrate.CheckVacant(target); err != nil {
			return err
		}
	}
	result, err := migrate.Migrate(subject)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	changes, err := result.Changes(subject.Project)
	if err != nil {
		return err
	}
	switch own := changes[0]; {
	case target != "" && whole:
		err = result.Copy(subject.Project, changes, target)
	case target != "":
		err = output.Guard{Inputs: []string{own.Path}}.Write(target, sortFor(target, own.Content), own.Content)
	default:
		err = applyChanges(changes, replace)
	}
	if err != nil {
		return err
	}
	return flags.report(result.Problems)
}

// sortFor lets a migrated text replace only itself.
func sortFor(target string, text []byte) output.Sort {
	if info, err := os.Stat(target); err == nil && info.Mode().IsRegular() {
		if saved, _ := os.ReadFile(target); bytes.Equal(saved, text) {
			return output.Anything
		}
	}
	return output.Nothing
}

// applyChanges makes some changes in place, or else shows them.
func applyChanges(changes []migrate.Change, replace bool) error {
	var files []output.File
	for _, change := range changes {
		switch {
		case bytes.Equal(change.Saved, change.Content):
		case replace:
			files = append(files, change.File)
		case bytes.HasPrefix(change.Saved, []byte("bplist")):
			fmt.Printf("Binary file %s would name the latest compiler\n", filepath.ToSlash(change.Path))
		default:
			fmt.Print(difference.Patch(filepath.ToSlash(change.Path), patchable(change.Saved), patchable(change.Content)))
		}
	}
	return output.Revise(files...)
}

// patchable keeps a file's very bytes, so that the patch command can apply the difference, if that command can read
// them as lines at all.
func patchable(saved []byte) string {
	if bytes.ContainsRune(saved, 0) || !bytes.ContainsRune(saved, '\n') {
		return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source.Decode(saved))
	}
	return string(saved)
}

func migrationSubject(path string, flags *compileFlags) (migrate.Subject, error) {
	options, err := flags.prepared()
	if err != nil {
		return migrate.Subject{}, err
	}
	if !isExtension(path) {
		project, err := nib.Open(path)
		return migrate.Subject{Project: project, Options: options}, err
	}
	file, err := source.ReadFile(path)
	if err != nil {
		return migrate.Subject{}, err
	}
	host, options, fault := verify.Host(file, options)
	if fault != nil {
		return migrate.Subject{}, flags.report([]*problems.Problem{fault})
	}
	return migrate.Subject{Project: host, Options: options}, nil
}
