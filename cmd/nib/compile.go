package main

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"nib"
	"nib/problems"
	"nib/source"
)

// choice is a flag that takes one of a few words.
type choice[T ~string] struct {
	value   *T
	allowed []T
}

func (c choice[T]) String() string {
	return string(*c.value)
}

func (c choice[T]) Type() string {
	words := make([]string, len(c.allowed))
	for i, word := range c.allowed {
		words[i] = string(word)
	}
	return strings.Join(words, "|")
}

func (c choice[T]) Set(word string) error {
	at := slices.IndexFunc(c.allowed, func(allowed T) bool { return strings.EqualFold(string(allowed), word) })
	if at < 0 {
		return fmt.Errorf("choose one of %s", c.Type())
	}
	*c.value = c.allowed[at]
	return nil
}

// addChoice adds a flag whose words the shell can complete.
func addChoice[T ~string](command *cobra.Command, value *T, allowed []T, name, usage string) {
	flag := choice[T]{value, allowed}
	command.Flags().Var(flag, name, usage)
	// This fails only for a flag that does not exist.
	_ = command.RegisterFlagCompletionFunc(name,
		cobra.FixedCompletions(strings.Split(flag.Type(), "|"), cobra.ShellCompDirectiveNoFileComp))
}

// problemFormat is how problems are shown.
type problemFormat string

const (
	asText problemFormat = "text"
	asJSON problemFormat = "json"
)

// backEnd is what makes the story file.
type backEnd string

const (
	ownBackEnd     backEnd = "nib"
	inform6BackEnd backEnd = "inform6"
)

// compileFlags are the flags of every command that compiles.
type compileFlags struct {
	options nib.Options
	format  problemFormat
	via     backEnd
	timings bool
	strict  bool
}

func addCompileFlags(command *cobra.Command) *compileFlags {
	f := &compileFlags{format: asText, via: ownBackEnd}
	flags := command.Flags()
	addChoice(command, &f.options.Target, []nib.Target{nib.Glulx, nib.Z8}, "target",
		"the virtual machine (default: from -o, then the project's settings, then glulx)")
	addChoice(command, &f.options.Dialect, []nib.Dialect{nib.Modern, nib.Dialect6M62, nib.Legacy}, "dialect",
		"also accept older forms of the language (default: from the project's settings, then modern)")
	addChoice(command, &f.format, []problemFormat{asText, asJSON}, "problems",
		"show problems as text on standard error, or as JSON on standard output")
	addChoice(command, &f.via, []backEnd{ownBackEnd, inform6BackEnd}, "via", "what makes the story file")
	flags.BoolVar(&f.timings, "timings", false, "show how long each stage takes, on standard error")
	flags.BoolVar(&f.options.Basic, "basic", false, "Basic Inform: no world model or command parser")
	flags.BoolVar(&f.options.Release, "release", false, "leave out testing commands and 'not for release' headings")
	flags.BoolVar(&f.strict, "strict", false, "refuse what Inform 10.1.2 refuses, and offer a wording that both accept")
	flags.StringArrayVar(&f.options.ExtensionFolders, "extensions", nil, "another `folder` of extensions (repeatable)")
	return f
}

// prepared checks the flags, and gives the options that they ask for.
func (f *compileFlags) prepared() (nib.Options, error) {
	options := f.options
	options.StoryFile = options.StoryFile && f.via == ownBackEnd
	if f.strict {
		if options.Dialect != "" && options.Dialect != nib.Modern {
			return options, fmt.Errorf("--strict cannot be used with --dialect %s, which Inform 10.1.2 does not read", options.Dialect)
		}
		options.Strictness = nib.Strict
	}
	for _, folder := range options.ExtensionFolders {
		if info, err := os.Stat(folder); err != nil || !info.IsDir() {
			return options, fmt.Errorf("--extensions: there is no folder %s", folder)
		}
	}
	if _, err := source.Home(options.Home).Options(); err != nil && !options.Basic {
		return options, err
	}
	// Reproducible builds fix the date with this variable.
	if epoch := os.Getenv("SOURCE_DATE_EPOCH"); epoch != "" {
		seconds, err := strconv.ParseInt(epoch, 10, 64)
		if err != nil {
			return options, fmt.Errorf("SOURCE_DATE_EPOCH is %q, which is not a number of seconds", epoch)
		}
		options.Date = time.Unix(seconds, 0).UTC()
	}
	return options, nil
}

// open reads a project that is about to be compiled.
func (f *compileFlags) open(path string) (*nib.Project, error) {
	f.options.AfterReading = deferCollection(path, f.options.StoryFile)
	return nib.Open(path)
}

// compile compiles a project and shows its problems. The error is a status if the compilation failed.
func (f *compileFlags) compile(project *nib.Project) (*nib.Result, error) {
	options, err := f.prepared()
	if err != nil {
		return nil, err
	}

	result := nib.Compile(project, options)
	if f.timings {
		showTimings(result.Timings)
	}
	return result, f.report(result.Problems)
}

func showTimings(timings []nib.Timing) {
	total := nib.Timing{Stage: "total"}
	for _, timing := range timings {
		total.Duration += timing.Duration
	}
	for _, timing := range append(slices.Clip(timings), total) {
		fmt.Fprintf(os.Stderr, "%-10s %8.1f ms\n", timing.Stage, timing.Duration.Seconds()*1000)
	}
}

// report shows problems, and gives the status that they call for.
func (f *compileFlags) report(list []*problems.Problem) error {
	if len(list) == 0 {
		return nil
	}
	var err error
	if f.format == asJSON {
		err = problems.WriteJSON(os.Stdout, list)
	} else {
		err = problems.WriteText(os.Stderr, list, wantsColour(os.Stderr))
	}
	switch outcome := (nib.Result{Problems: list}); {
	case outcome.Crashed():
		return internalError
	case outcome.Failed():
		return faultySource
	}
	return err
}

func wantsColour(file *os.File) bool {
	return os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && term.IsTerminal(int(file.Fd()))
}
