package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"nib"
	"nib/problems"
	"nib/tools/output"
)

// storyFile gives the file that nib made, or else has inform6 make one and shows any problems.
func (f *compileFlags) storyFile(result *nib.Result) ([]byte, error) {
	if result.StoryFile != nil {
		return result.StoryFile, nil
	}
	compiler, err := exec.LookPath("inform6")
	if err != nil {
		return nil, errors.New("--via inform6 needs the program inform6, which is not on the PATH.\n" +
			"Install it with 'sudo apt install inform6-compiler' or 'brew install inform6', " +
			"or leave out --via, and nib will make the story file itself")
	}
	var story, report []byte
	err = output.InScratchFolder(func(interrupted context.Context, folder string) error {
		if err := os.WriteFile(filepath.Join(folder, "story.inf"), result.Inform6, 0o600); err != nil {
			return err
		}
		name := "story" + storyEnding(result.Options.Target)
		command := exec.CommandContext(interrupted, compiler, inform6Switches(result.Options), "story.inf", name)
		command.Dir, command.WaitDelay = folder, time.Second
		if report, err = command.CombinedOutput(); err == nil {
			story, err = os.ReadFile(filepath.Join(folder, name))
		}
		return err
	})
	if _, refused := errors.AsType[*exec.ExitError](err); refused {
		return nil, f.report([]*problems.Problem{inform6Problem(string(report), result.Options.Target)})
	}
	return story, err
}

func inform6Switches(options nib.Options) string {
	switches := "-E2SDw"
	if options.Release {
		switches = "-E2~S~Dw"
	}
	if options.Target == nib.Z8 {
		return switches + "v8"
	}
	return switches + "G"
}

func inform6Problem(report string, target nib.Target) *problems.Problem {
	problem := &problems.Problem{
		Code:    problems.Inform6Failed,
		Message: "inform6 refused the code for this story. Build with '-o story.inf' to see the lines that it cites.",
	}
	tooBig := strings.Contains(report, "story file exceeds") || strings.Contains(report, "readable-memory size")
	if target == nib.Z8 && tooBig {
		problem.Code = problems.TooBigForZMachine
		problem.Message = "This story is too large for the Z-machine. Compile it with '--target glulx', which has room."
	}
	problem.Notes = []problems.Note{{Message: strings.TrimSpace(report)}}
	return problem
}
