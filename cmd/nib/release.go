package main

import (
	"crypto/rand"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"nib"
	"nib/source"
	"nib/tools/output"
	"nib/tools/release"
)

type releaseOptions struct {
	folder, internal string
	web, zip         bool
}

func releaseCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "release PATH",
		Short: "Make a story's blorb, and whatever it is released along with",
		Long: "Compile a story without its testing commands, and pack it with its cover, figures, sounds and\n" +
			"bibliographic record. The release goes in Name.materials/Release, unless -o names another folder.",
		Args: onePath,
	}
	flags := addCompileFlags(command)
	var options releaseOptions
	command.Flags().StringVarP(&options.folder, "output", "o", "", "the `folder` to write the release in")
	command.Flags().BoolVar(&options.web, "web", false, "add a page that plays the story in a browser, with nib's interpreter")
	command.Flags().BoolVar(&options.zip, "zip", false, "also pack a playable website as one archive, for sites such as itch.io")
	command.Flags().StringVar(&options.internal, "internal", "", "Inform's Internal `folder`, for the templates that a story names")
	testing := command.Flags().Bool("for-testing", false,
		"keep the testing commands and 'not for release' headings, and write in '"+release.TestingFolderName+"'")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		flags.options.Release = !*testing
		flags.options.StoryFile = true
		return makeRelease(paths[0], options, flags)
	}
	return command
}

func makeRelease(path string, options releaseOptions, flags *compileFlags) error {
	project, err := flags.open(path)
	if err != nil {
		return err
	}
	if err := ensureIFID(project); err != nil {
		return err
	}
	result, err := flags.compile(project)
	if err != nil {
		return err
	}
	prepared := release.Prepare(project, result)
	if options.web || options.zip && !prepared.HasPlayer() {
		prepared.UseOwnPlayer()
	}
	prepared.FindSolution()
	prepared.FindTemplates(release.Installation{Internal: options.internal, Nests: []string{source.Home(result.Options.Home).Folder()}})
	if err := flags.report(prepared.Problems); err != nil {
		return err
	}
	storyFile, err := flags.storyFile(result)
	if err != nil {
		return err
	}
	files, chief := prepared.Files(storyFile), prepared.BlorbName()
	if options.zip {
		archive, err := prepared.Archive(files)
		if err != nil {
			return err
		}
		files, chief = append(files, archive), archive.Path
	}
	folder, trial := options.folder, !flags.options.Release
	switch {
	case folder != "":
	case trial:
		folder = filepath.Join(project.Materials, release.TestingFolderName)
	default:
		folder = filepath.Join(project.Materials, release.FolderName)
	}
	guard := guardFor(project, result)
	guard.Inputs = append(guard.Inputs, prepared.Inputs...)
	set := output.Folder{Guard: guard, Path: folder, Set: "release", Trial: trial, Recognise: prepared.Recognise}
	if err := replaceFolder(set, files); err != nil {
		return err
	}
	if flags.format == asText {
		fmt.Println(filepath.Join(folder, chief))
	}
	return nil
}

// ensureIFID gives a project folder that has no identifier a random one, which it then keeps.
func ensureIFID(project *nib.Project) error {
	if project.Folder == "" || project.IFID != "" {
		return nil
	}
	var uuid [16]byte
	if _, err := rand.Read(uuid[:]); err != nil {
		return err
	}
	// These bits mark a UUID as the random sort.
	uuid[6] = uuid[6]&0x0F | 0x40
	uuid[8] = uuid[8]&0x3F | 0x80
	project.IFID = fmt.Sprintf("%X-%X-%X-%X-%X", uuid[:4], uuid[4:6], uuid[6:8], uuid[8:10], uuid[10:])
	return output.Guard{}.Write(filepath.Join(project.Folder, "uuid.txt"), blank, []byte(project.IFID))
}
