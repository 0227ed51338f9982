package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"nib"
	"nib/tools/output"
	"nib/tools/player"
	"nib/tools/player/probe"
	"nib/tools/player/storage"
)

func runCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "run PATH",
		Short: "Play a source file, a project, a story file or a blorb",
		Args:  onePath,
	}
	flags := addCompileFlags(command)
	options := player.Options{Input: os.Stdin, Output: os.Stdout}
	command.Flags().BoolVar(&options.Plain, "plain", false, "one window, with no wrapping, styles or echo: for pipes")
	command.Flags().Uint32Var(&options.Seed, "seed", 0, "make chance repeatable")
	stats := command.Flags().Bool("stats", false, "end with the number of instructions run, on standard error")
	watching := command.Flags().Bool("watch", false, "after each save, compile again and replay the commands so far")
	inBrowser := command.Flags().Bool("web", false, "play in a browser, which follows each save; prints the address")
	port := command.Flags().Uint16("port", 0, "the loopback `port` for --web (default: any that is free)")
	command.MarkFlagsMutuallyExclusive("web", "plain")
	command.MarkFlagsMutuallyExclusive("web", "stats")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		if *inBrowser {
			return playInBrowser(paths[0], flags, *port, options.Seed)
		}
		if *port != 0 {
			return errors.New("--port is for use with --web")
		}
		if *watching {
			return playWatching(paths[0], flags, options)
		}
		story, guard, tracer, err := playable(paths[0], flags, options.Seed != 0)
		if err != nil {
			return err
		}
		options.Files, options.Probe = storage.Folder{Guard: guard}, tracer
		played, err := player.Play(story, options)
		if errors.Is(err, player.ErrBadFile) {
			return fmt.Errorf("%s: %w", paths[0], err)
		}
		if *stats {
			fmt.Fprintln(os.Stderr, "ops", played.Instructions)
		}
		if err != nil {
			fmt.Fprintln(os.Stderr, "nib: the story stopped:", err)
			return faultySource
		}
		return nil
	}
	return command
}

// playable reads a story file, or else compiles one.
func playable(path string, flags *compileFlags, seeded bool) (story []byte, guard output.Guard, tracer *probe.Probe, err error) {
	if story, isStoryFile, err := readStoryFile(path); isStoryFile || err != nil {
		return story, output.Guard{Inputs: []string{path}}, nil, err
	}
	flags.options.Mapped = !flags.options.Release
	project, result, err := compileForPlay(path, flags, seeded)
	if err != nil {
		return nil, guard, nil, err
	}
	story, err = flags.storyFile(result)
	return story, guardFor(project, result), probeForPlay(result), err
}

func readStoryFile(path string) (content []byte, isStoryFile bool, err error) {
	ending := strings.ToLower(filepath.Ext(path))
	if info, err := os.Stat(path); err != nil || info.IsDir() || ending == ".ni" || ending == ".i7" {
		return nil, false, nil
	}
	content, err = os.ReadFile(path)
	storyEndings := []string{".ulx", ".z3", ".z5", ".z8", ".gblorb", ".zblorb", ".blorb", ".glb", ".zlb", ".blb"}
	return content, slices.Contains(storyEndings, ending) || player.IsStoryFile(content), err
}

// compileForPlay lets a seed overrule a project's setting for fixed chance.
func compileForPlay(path string, flags *compileFlags, seeded bool) (*nib.Project, *nib.Result, error) {
	project, err := flags.open(path)
	if err != nil {
		return nil, nil, err
	}
	flags.options.StoryFile = true
	flags.options.PredictableChance = fixesChance(project, flags) && !seeded
	result, err := flags.compile(project)
	return project, result, err
}

func fixesChance(project *nib.Project, flags *compileFlags) bool {
	return project.Settings["IFSettingNobbleRng"] == "true" && !flags.options.Release
}
