package nib

import (
	"cmp"
	"fmt"
	"runtime"
	"strings"
	"time"

	"nib/codegen"
	"nib/inter"
	"nib/problems"
	"nib/source"
	"nib/target/assembly"
	"nib/target/glulx"
	"nib/target/inform6"
	"nib/target/textual"
	"nib/target/zcode"
)

// startDrafts has a spare core print Inform 6 during linking. How that fits the Z-machine is known only at the end.
func (r *Result) startDrafts(program *inter.Program) inter.Onlooker {
	if options := r.Options; options.Inter || options.StoryFile || options.StoryOnly || program.Machine != inter.Glulx || runtime.GOMAXPROCS(0) == 1 {
		return nil
	}
	r.drafts = inform6.NewDrafts(program, r.Checker.HasWorkLeft)
	return r.drafts
}

// write runs the back end that the options ask for. It keeps the output only if the program has no faults.
func (r *Result) write(program *inter.Program) {
	switch options := r.Options; {
	case options.Inter:
		program.UnpackAll()
		r.Inter = textual.Print(program)
	case options.StoryFile:
		program.Serial = cmp.Or(program.Serial, serialNumber(options.Date), serialNumber(time.Now()))
		r.StoryFile = r.storyFile(program)
	default:
		listing := inform6.List(program, inform6.Options{StoryOnly: options.StoryOnly, Precompiled: options.precompiled(forInform6), Drafts: r.drafts})
		if options.Unjoined {
			r.Listing = listing
		} else {
			r.Inform6 = listing.Bytes()
		}
	}
	if len(program.Errors) > 0 {
		r.dropOutput()
	}
}

func (r *Result) dropOutput() {
	r.Inform6, r.Listing, r.StoryFile, r.Inter = nil, nil, nil, nil
}

func (r *Result) storyFile(program *inter.Program) []byte {
	if r.Options.Mapped {
		r.Map = &inter.CodeMap{}
	}
	if program.Machine == inter.ZMachine {
		return zcode.Build(program, r.Map)
	}
	return glulx.Build(program, assembly.Options{Precompiled: r.Options.precompiled(forGlulx), Map: r.Map})
}

// CompileInter runs a back end on textual Inter. The Inter fixes the virtual machine, and whether the build is a release.
func CompileInter(path string, content []byte, options Options) (result *Result) {
	file := &source.File{Path: path, Content: strings.TrimPrefix(string(content), "\uFEFF")}
	result = &Result{Options: options}
	report := func(code problems.Code, place source.Range, message string) {
		result.Problems = append(result.Problems, &problems.Problem{Code: code, Message: message, Range: place})
	}
	defer func() {
		if panicked := recover(); panicked != nil {
			report(problems.InternalError, source.Range{}, fmt.Sprintf("nib went wrong in %s: %v.", panicSite(), panicked))
		}
	}()

	program := textual.Read(path, file.Content)
	result.Options.Release, result.Options.Target = !program.Debug, Glulx
	if program.Machine == inter.ZMachine {
		result.Options.Target = Z8
	}
	if len(program.Errors) == 0 && options.Target != "" && options.Target != result.Options.Target {
		program.Report(inter.OverLimit, nil, 0, "the program was made for %s, and cannot be built for %s",
			result.Options.Target, options.Target)
	}
	if len(program.Errors) == 0 {
		result.write(program)
	}
	for _, fault := range program.Errors {
		var place source.Range
		if fault.Source != nil && fault.Source.Name == path {
			start := min(int(fault.Offset), len(file.Content))
			line, _, _ := strings.Cut(file.Content[start:], "\n")
			place = source.Range{File: file, Start: start + len(line) - len(strings.TrimLeft(line, "\t")), End: start + len(line)}
		}
		report(codegen.CodeOf(fault.Fault), place, "In this Inter, "+fault.Message+".")
	}
	return result
}

// serialNumber is empty unless the caller chose a date, so that Inform 6 and Inter are the same from day to day. The
// date is then supplied by whatever makes the story file.
func serialNumber(date time.Time) string {
	if date.IsZero() {
		return ""
	}
	return date.Format("060102")
}
