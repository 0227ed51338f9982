package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"nib"
	"nib/model"
	"nib/problems"
	"nib/source"
	"nib/target/inform6"
	"nib/tools/output"
	"nib/tools/regress"
	"nib/tools/release"
	"nib/tools/skein"
	"nib/tools/trace"
	"nib/tools/verify"
)

type testFlags struct {
	runner                regress.Runner
	pattern, shard, junit string
	coverage              bool
}

func testCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "test PATH...",
		Short: "Run regression cases and show differences",
		Long: "Run the cases in some files and folders.\n\n" +
			"A case is name.ni with any of: name.out (its transcript, played from name.in or else TEST ME),\n" +
			"name.inf (its Inform 6), and comments such as [ERROR PM_TypeMismatch] on the lines at fault.\n" +
			"A story's Skein, an extension's examples and the tests of a regtest script are cases too.",
		Args: takes(1, unlimited, "one or more files or folders"),
	}
	compiling := addCompileFlags(command)
	testing := &testFlags{}
	flags := command.Flags()
	flags.BoolVar(&testing.runner.Update, "update", false, "write the expected files, and approve every reply in a Skein")
	flags.BoolVar(&testing.runner.WholeProgram, "whole-program", false, "expected Inform 6 covers the library too")
	flags.DurationVar(&testing.runner.TimeLimit, "time-limit", 30*time.Second, "how long one story may play")
	flags.StringVar(&testing.pattern, "run", "", "run only the cases whose names match this regular `expression`")
	flags.StringVar(&testing.shard, "shard", "1/1", "run only part `I/N` of the cases")
	flags.StringVar(&testing.junit, "junit", "", "also write the results to this JUnit XML `file`")
	flags.BoolVar(&testing.coverage, "coverage", false, "list the rules, phrases and texts that no case reached")
	watching := flags.Bool("watch", false, "run the cases again after each save")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		if *watching {
			job := func() error { return testing.run(paths, compiling) }
			return onEachSave(paths, compiling, job, ".in", ".out", ".inf", ".regtest", ".skein", skein.ProjectName)
		}
		return testing.run(paths, compiling)
	}
	return command
}

func (t *testFlags) run(paths []string, compiling *compileFlags) error {
	if _, err := compiling.prepared(); err != nil {
		return err
	}
	cases, err := t.find(paths)
	if err != nil {
		return err
	}
	guard := output.Guard{Inputs: paths}
	if err := guard.Check(t.junit, testReport); err != nil {
		return err
	}
	var coverage *trace.Coverage
	if t.coverage {
		coverage = &trace.Coverage{}
	}
	t.runner.Compile = func(story regress.Story) (regress.Compiled, error) { return compiling.compileCase(story, coverage) }
	if term.IsTerminal(int(os.Stderr.Fd())) {
		finished := 0
		t.runner.Finished = func(*regress.Result) {
			finished++
			fmt.Fprintf(os.Stderr, "\r%d/%d", finished, len(cases))
			if finished == len(cases) {
				fmt.Fprint(os.Stderr, "\r\x1b[K")
			}
		}
	}
	results := t.runner.Run(cases)
	failed := showResults(results)
	if t.coverage {
		coverage.Report(os.Stdout)
	}
	if t.junit != "" {
		report, err := regress.JUnit(results)
		if err == nil {
			err = guard.Write(t.junit, testReport, report)
		}
		if err != nil {
			return err
		}
	}
	if failed > 0 {
		return faultySource
	}
	return nil
}

func (t *testFlags) find(paths []string) ([]*regress.Case, error) {
	var shard, count int
	if _, err := fmt.Sscanf(t.shard, "%d/%d", &shard, &count); err != nil || shard < 1 || shard > count {
		return nil, fmt.Errorf("--shard takes I/N, with I from 1 to N, and not %q", t.shard)
	}
	cases, err := regress.Find(paths)
	if err != nil {
		return nil, err
	}
	if matching, err := regress.Select(cases, t.pattern, 1, 1); err == nil && len(matching) == 0 {
		return nil, errors.New("no cases were found in " + strings.Join(paths, ", "))
	}
	return regress.Select(cases, t.pattern, shard, count)
}

func showResults(results []*regress.Result) (failed int) {
	for _, result := range results {
		for _, path := range result.Updated {
			fmt.Println("wrote", path)
		}
		for _, note := range result.Notes {
			fmt.Println(note)
		}
		if len(result.Failures) > 0 {
			failed++
			fmt.Printf("FAIL %s\n%s\n\n", result.Case.Name, strings.TrimSpace(strings.Join(result.Failures, "\n")))
		}
	}
	fmt.Printf("%d passed, %d failed\n", len(results)-failed, failed)
	return failed
}

// withFlags gives a copy of the flags, changed by those of a "[TEST ...]" comment.
func (f *compileFlags) withFlags(story regress.Story) (*compileFlags, error) {
	scratch := &cobra.Command{}
	changed := addCompileFlags(scratch)
	*changed = *f
	changed.options.ExtensionFolders = nil
	if err := scratch.Flags().Parse(story.Flags); err != nil {
		return nil, fmt.Errorf("in the [TEST ...] comment: %w", err)
	}
	for index, folder := range changed.options.ExtensionFolders {
		changed.options.ExtensionFolders[index] = filepath.Join(filepath.Dir(source.Locate(story.Path)), folder)
	}
	changed.options.ExtensionFolders = append(changed.options.ExtensionFolders, f.options.ExtensionFolders...)
	return changed, nil
}

func (f *compileFlags) compileCase(story regress.Story, coverage *trace.Coverage) (regress.Compiled, error) {
	flags, err := f.withFlags(story)
	if err != nil {
		return regress.Compiled{}, err
	}
	project, err := openCase(story, flags)
	if err != nil {
		return regress.Compiled{}, err
	}
	flags.options.StoryFile, flags.options.Mapped = true, !flags.options.Release || coverage != nil
	flags.options.PredictableChance = story.ForSkein && fixesChance(project, flags)
	options, err := flags.prepared()
	if err != nil {
		return regress.Compiled{}, err
	}
	options.Date = regress.Date()
	result := nib.Compile(project, options)
	compiled := regress.Compiled{Source: project.Source.Content}
	for _, problem := range result.Problems {
		found := regress.Problem{Warning: problem.Severity == problems.Warning, Code: problem.Code, Message: problem.Message}
		if problem.Range.File == project.Source {
			found.Line = problem.Range.Position().Line
		}
		compiled.Problems = append(compiled.Problems, found)
	}
	if result.Failed() {
		return compiled, nil
	}
	compiled.HasTest = slices.ContainsFunc(result.Story.Publication.Tests,
		func(test *model.TestScript) bool { return test.Name == "me" })
	compiled.StoryFile = func() ([]byte, error) {
		file, err := flags.storyFile(result)
		if err == nil && story.ForSkein {
			_, file, _ = release.ForPreview(project, result, file)
		}
		return file, err
	}
	compiled.Inform6 = func(whole bool) ([]byte, error) {
		return inform6.Print(result.Unit.Program.Program, inform6.Options{StoryOnly: !whole}), nil
	}
	compiled.Probe, err = probeForTest(project, result, coverage)
	return compiled, err
}

// openCase opens a story. An extension's example includes the very file that it is printed in.
func openCase(story regress.Story, flags *compileFlags) (*nib.Project, error) {
	if story.Text == nil {
		return nib.Open(story.Path)
	}
	extension, err := source.ReadFile(story.Extension)
	if err != nil {
		return nil, err
	}
	flags.options = verify.Including(extension, flags.options)
	return &nib.Project{Name: "example", Source: source.NewFile(story.Path, story.Text)}, nil
}
