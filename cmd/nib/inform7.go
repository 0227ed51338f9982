package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"nib"
	"nib/problems"
	"nib/source"
	"nib/tools/output"
	"nib/tools/release"
)

// An inform7Call is a command line in the form that editors and Makefiles give to inform7.
type inform7Call struct {
	project, source, output, format, requiredProblem string
	internal, external, example                      string
	nests                                            []string

	release, debug, basic, fixedChance, fixedTime            bool
	silence, sigils, progress, problemsPage, version, census bool
}

// isInform7Call tells such a command line from nib's own, which begins with a command or asks for help.
func isInform7Call(arguments []string) bool {
	return len(arguments) > 0 && strings.HasPrefix(arguments[0], "-") &&
		!slices.Contains([]string{"-h", "-help", "--help", "-v", "--version"}, arguments[0])
}

func parseInform7Call(arguments []string) (*inform7Call, error) {
	call := &inform7Call{progress: true, problemsPage: true}
	// nib has its library built in, and keeps no cache, census or log; so some flags leave it nothing to do.
	unused, unusedSwitch, nest := new(string), new(bool), new(string)
	values := map[string]*string{
		"project": &call.project, "source": &call.source, "o": &call.output, "format": &call.format,
		"require-problem": &call.requiredProblem, "case": &call.example, "nest": nest, "internal": &call.internal,
		"external": &call.external, "deprecated-external": &call.external, "transient": unused, "at": unused, "log": unused,
	}
	switches := map[string]*bool{
		"release": &call.release, "debug": &call.debug, "basic": &call.basic, "rng": &call.fixedChance,
		"fixtime": &call.fixedTime, "silence": &call.silence, "sigils": &call.sigils, "progress": &call.progress,
		"problems": &call.problemsPage, "version": &call.version, "census": &call.census,
		"no-index": unusedSwitch, "no-census-update": unusedSwitch,
	}
	for index := 0; index < len(arguments); index++ {
		argument := arguments[index]
		name, value, joined := strings.Cut(strings.TrimLeft(argument, "-"), "=")
		switch positive, negated := strings.CutPrefix(name, "no-"); {
		case !strings.HasPrefix(argument, "-") && call.source == "":
			call.source = argument
		case !strings.HasPrefix(argument, "-"):
			return nil, fmt.Errorf("there are two sources: %s and %s", call.source, argument)
		case values[name] != nil:
			if !joined {
				if index++; index == len(arguments) {
					return nil, fmt.Errorf("-%s needs a value", name)
				}
				value = arguments[index]
			}
			if *values[name] = value; values[name] == nest {
				call.nests = append(call.nests, value)
			}
		case switches[name] != nil && !joined:
			*switches[name] = true
		case switches[positive] != nil && negated && !joined:
			*switches[positive] = false
		default:
			return nil, fmt.Errorf("nib cannot honour the flag %s; see docs/inform7.md for those that it takes in "+
				"place of inform7", argument)
		}
	}
	return call, nil
}

// options reads the format: "Inform6/16" or "Inform6/32", then perhaps "d" and a version; or "z8", "ulx" or "text".
func (c *inform7Call) options() (nib.Options, error) {
	options := nib.Options{Target: nib.Glulx, Basic: c.basic, PredictableChance: c.fixedChance, Home: c.external}
	debug := c.debug
	switch parts := strings.Split(strings.ToLower(c.format), "/"); {
	case c.format == "", len(parts) == 1 && (parts[0] == "inform6" || parts[0] == "ulx"):
	case c.format == "text":
		options.Inter = true
	case len(parts) == 1 && parts[0] == "z8":
		options.Target = nib.Z8
	case len(parts) > 1 && len(parts) <= 3 && parts[0] == "inform6" &&
		slices.Contains([]string{"16", "16d", "32", "32d"}, parts[1]):
		if strings.HasPrefix(parts[1], "16") {
			options.Target = nib.Z8
		}
		debug = debug || strings.HasSuffix(parts[1], "d")
	default:
		return options, fmt.Errorf("nib cannot honour -format=%s; it makes Inform6/16, Inform6/32, z8, ulx and text", c.format)
	}
	if ending := strings.ToLower(filepath.Ext(c.output)); !options.Inter && (ending == ".ulx" || ending == ".z8") {
		if options.StoryFile = true; c.format == "" {
			options.Target = ""
		}
		if chooseTarget(&options, c.output, ending) != nil {
			return options, fmt.Errorf("-format=%s is for another machine than %s", c.format, c.output)
		}
	}
	options.Release, options.KeepTestingCommands = c.release, debug
	for _, nest := range c.userNests() {
		// Editors name their folders whether or not anything has been installed there yet.
		if info, err := os.Stat(nest); err == nil && info.IsDir() {
			options.ExtensionFolders = append(options.ExtensionFolders, nest)
		}
	}
	options, err := (&compileFlags{options: options, via: ownBackEnd}).prepared()
	if c.fixedTime {
		options.Date = time.Date(2016, time.March, 28, 11, 0, 0, 0, time.UTC)
	}
	return options, err
}

func (c *inform7Call) userNests() []string {
	return append(slices.Clip(c.nests), c.external)
}

func (c *inform7Call) open() (*nib.Project, error) {
	switch {
	case c.project == "" && c.source == "":
		return nil, errors.New("there is nothing to compile: give -project FOLDER or a source file")
	case c.project == "":
		return nib.Open(c.source)
	}
	project, err := nib.Open(c.project)
	if err == nil && c.source != "" {
		project.Source, err = source.ReadFile(c.source)
	}
	if err == nil && c.release {
		err = ensureIFID(project)
	}
	return project, err
}

func standInForInform7(arguments []string) error {
	call, err := parseInform7Call(arguments)
	if err != nil {
		return err
	}
	if call.census && call.project == "" && call.source == "" {
		return nil // nib looks for each extension when a story asks for it
	}
	if call.version {
		fmt.Println("nib version", nib.Version)
		return nil
	}
	options, err := call.options()
	if err != nil {
		return err
	}
	options.AfterReading = deferCollection(cmp.Or(call.source, call.project), options.StoryFile)
	project, err := call.open()
	if err != nil {
		return err
	}
	call.announce("0%% (Reading text)")

	result := nib.Compile(project, options)
	var prepared *release.Release
	switch {
	case project.Folder == "" || result.Failed():
	case call.release:
		prepared = release.Prepare(project, result)
		// What nib cannot supply to a release, inblorb can.
		result.Problems = append(result.Problems, slices.DeleteFunc(prepared.Problems, func(problem *problems.Problem) bool {
			return problem.Code == problems.ReleaseUnavailable
		})...)
	default:
		prepared = release.Describe(project, result)
	}
	if !result.Failed() {
		call.announce("90%% (Writing code)")
		err = call.writeOutputs(project, result, prepared)
	}
	if err = errors.Join(err, call.report(project, result)); err != nil {
		return err
	}
	return call.outcome(result)
}

func (c *inform7Call) writeOutputs(project *nib.Project, result *nib.Result, prepared *release.Release) error {
	content, ending := result.Inform6, ".inf"
	if result.Options.Inter {
		content, ending = result.Inter, ".intert"
	} else if result.Options.StoryFile {
		content = result.StoryFile
	}
	guard := guardFor(project, result)
	path, sort := cmp.Or(c.output, defaultOutput(project, "auto", ending)), compiledCode
	if c.output == "" && project.Folder != "" {
		sort = output.Ending(ending) // the Build folder is the compiler's
	}
	if err := guard.WriteInFolder(path, sort, content); err != nil || prepared == nil {
		return err
	}
	manifest, err := prepared.Manifest()
	blurb := prepared.Blurb(release.Installation{Internal: c.internal, Nests: c.userNests()})
	for _, folder := range blurb.Folders {
		if failure := os.MkdirAll(folder, 0o777); c.release {
			err = errors.Join(err, failure)
		}
	}
	ownFile := output.Ending(".plist", ".ifiction", ".blurb")
	return errors.Join(err,
		guard.Write(filepath.Join(project.Folder, "manifest.plist"), ownFile, manifest),
		guard.Write(filepath.Join(project.Folder, "Metadata.iFiction"), ownFile, prepared.Metadata()),
		guard.Write(filepath.Join(project.Folder, "Release.blurb"), ownFile, blurb.Text.Bytes()),
	)
}

// outcome gives the exit status. With -require-problem, success is failing with that problem and no other.
func (c *inform7Call) outcome(result *nib.Result) error {
	unwanted := slices.ContainsFunc(result.Problems, func(problem *problems.Problem) bool {
		return problem.Severity == problems.Error && problem.Code != c.requiredProblem
	})
	switch {
	case result.Crashed():
		return internalError
	case unwanted:
		return faultySource
	case c.requiredProblem != "" && !result.Failed():
		fmt.Fprintf(os.Stderr, "nib: the problem %s was required, but did not arise\n", c.requiredProblem)
		return faultySource
	}
	return nil
}
