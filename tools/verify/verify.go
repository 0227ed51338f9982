// Package verify checks an extension, a kit or nib's own library, without a story.
//
// It includes the extension in the smallest possible story and compiles that
// with every definition audited, once for each virtual machine that the
// extension allows. It then compiles each example in the documentation. A
// problem that turns up more than once is reported once.
//
// This package is internal to nib and is not offered as an API.
package verify

import (
	"fmt"
	"path/filepath"
	"slices"

	"nib"
	"nib/kits"
	"nib/problems"
	"nib/source"
	"nib/tools/regress"
)

const missingExtension = problems.BogusExtension

// isWrongMachine knows the problem that an extension or a kit gives on a machine that it is not for.
func isWrongMachine(problem *problems.Problem) bool {
	return problem.Code == problems.ExtInadequateVM || problem.Code == problems.KitIncompatible
}

// Extension gives the problems of an extension. Options with a Target confine it to that machine.
func Extension(file *source.File, options nib.Options) []*problems.Problem {
	host, options, fault := Host(file, options)
	if fault != nil {
		return []*problems.Problem{fault}
	}
	options.Audit, options.Strictness = nib.AuditAuthors, max(options.Strictness, nib.WarnOfLeniency)
	var found findings
	targets := found.onEachMachine(host, options)
	if found.failed() {
		return found.list
	}
	options.Target, options.Audit = targets[0], nib.WarnOfUnused
	for _, example := range regress.Examples(file) {
		story := &nib.Project{Name: example.Name, Source: source.NewFile(file.Path, []byte(example.Text))}
		found.addExample(example.Name, nib.Compile(story, options).Problems)
	}
	return found.list
}

// Kit gives the problems of the kit in a folder, and of the kits and extensions that it needs.
func Kit(folder string, options nib.Options) []*problems.Problem {
	options.Kit, options.Audit = folder, nib.AuditAuthors
	options.ExtensionFolders = append(slices.Clip(options.ExtensionFolders), filepath.Join(folder, "..", ".."))
	var found findings
	found.onEachMachine(smallestStory("", options.Basic), options)
	return found.list
}

// Library gives the problems of the built-in library and run-time, with and without the world model.
func Library(options nib.Options) []*problems.Problem {
	options.Audit = nib.AuditLibrary
	var found findings
	for _, basic := range []bool{false, true} {
		options.Basic = basic
		found.onEachMachine(smallestStory("", basic), options)
	}
	return found.list
}

// Host gives the smallest story that includes an extension, and the options that find the extension in this file.
func Host(file *source.File, options nib.Options) (*nib.Project, nib.Options, *problems.Problem) {
	title, author := source.ExtensionName(file)
	if title == "" {
		return nil, options, &problems.Problem{
			Code: problems.ExtNoBeginsHere, Range: source.Range{File: file},
			Message: "An extension must open with a sentence like 'Version 1 of Title by Author begins here.'",
		}
	}
	return smallestStory(fmt.Sprintf("Include %s by %s.\n\n", title, author), options.Basic), Including(file, options), nil
}

// Including gives options under which the extension is this very file, and its neighbours can be found too. If it
// belongs to a kit, they use that.
func Including(file *source.File, options nib.Options) nib.Options {
	options.Extension = file
	options.ExtensionFolders = append(slices.Clip(options.ExtensionFolders), filepath.Join(filepath.Dir(file.Path), ".."))
	title, author := source.ExtensionName(file)
	options.Kit = kits.Needing(append(options.KitNests(), filepath.Join(filepath.Dir(file.Path), "..", "..")), title, author)
	return options
}

func smallestStory(inclusion string, basic bool) *nib.Project {
	rest := "There is a room.\n"
	if basic {
		rest = "To begin: do nothing.\n"
	}
	return &nib.Project{Name: "check", Source: source.NewFile("(the story made for checking)", []byte(inclusion+rest))}
}

// findings are the distinct problems of several compilations.
type findings struct {
	list []*problems.Problem
	seen map[identity]bool
}

type identity struct {
	code, path, message string
	position            source.Position
}

func (f *findings) failed() bool {
	return (&nib.Result{Problems: f.list}).Failed()
}

// add keeps the problems that are new, each with the remark if there is one.
func (f *findings) add(list []*problems.Problem, remark string) {
	if f.seen == nil {
		f.seen = map[identity]bool{}
	}
	for _, problem := range list {
		key := identity{code: problem.Code, message: problem.Message}
		if file := problem.Range.File; file != nil {
			key.path, key.position = file.Path, problem.Range.Position()
		}
		if f.seen[key] {
			continue
		}
		f.seen[key] = true
		if remark != "" {
			problem.Note(source.Range{}, "%s", remark)
		}
		f.list = append(f.list, problem)
	}
}

// addExample only warns of an example that needs an extension which is not installed, since that is no fault of this one.
func (f *findings) addExample(name string, list []*problems.Problem) {
	missing := slices.IndexFunc(list, func(problem *problems.Problem) bool { return problem.Code == missingExtension })
	if missing < 0 {
		f.add(list, fmt.Sprintf("This is in the example '%s'.", name))
		return
	}
	list[missing].Severity = problems.Warning
	f.add(list[missing:missing+1], fmt.Sprintf("So the example '%s' has not been checked.", name))
}

// onEachMachine compiles a story for each machine that it allows, and gives those machines.
func (f *findings) onEachMachine(story *nib.Project, options nib.Options) []nib.Target {
	targets := []nib.Target{nib.Glulx, nib.Z8}
	if options.Target != "" {
		targets = []nib.Target{options.Target}
	}
	var allowed []nib.Target
	var refusals []*problems.Problem
	for _, options.Target = range targets {
		list := nib.Compile(story, options).Problems
		if slices.ContainsFunc(list, isWrongMachine) {
			refusals = list
			continue
		}
		remark := ""
		if len(allowed) > 0 {
			remark = "This arises only on the Z-machine. An extension that needs Glulx says '(for Glulx only)' after its title."
			if options.Extension == nil && options.Kit != "" {
				remark = `This arises only on the Z-machine. A kit that needs Glulx has "compatibility": "for 32-bit only".`
			}
		}
		f.add(list, remark)
		allowed = append(allowed, options.Target)
	}
	if len(allowed) == 0 {
		f.add(refusals, "")
	}
	return allowed
}
