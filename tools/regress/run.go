package regress

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/text/unicode/norm"

	"nib/source"
	"nib/tools/difference"
	"nib/tools/output"
	"nib/tools/player"
	"nib/tools/player/probe"
	"nib/tools/player/storage"
)

// Seed is the seed of every case's randomness.
const Seed = 1

// Date is the day on which every case is compiled and played.
func Date() time.Time { return time.Date(2000, time.January, 1, 12, 0, 0, 0, time.UTC) }

// Problem is what a case needs to know of a problem.
type Problem struct {
	Warning       bool
	Code, Message string
	// Line is 0 unless the problem is in the story's own source.
	Line int
}

// Compiled is the result of compiling a story. Only Problems is set if there were errors.
type Compiled struct {
	// Source is the story's own source text.
	Source   string
	Problems []Problem
	// HasTest is set if the story has a "Test me" sentence.
	HasTest bool
	// Inform6 gives the story's own code, or the whole program.
	Inform6   func(whole bool) ([]byte, error)
	StoryFile func() ([]byte, error)
	// Probe, if set, is to watch the story whenever it is played.
	Probe *probe.Probe
}

// Runner runs cases.
type Runner struct {
	Compile func(Story) (Compiled, error)
	// Update writes the expected files in place of comparing with them.
	Update bool
	// WholeProgram makes expected Inform 6 cover the library too.
	WholeProgram bool
	// TimeLimit is how long one story may play.
	TimeLimit time.Duration
	// Finished, if set, is told of each result, one at a time.
	Finished func(*Result)
}

// Result is how one case went.
type Result struct {
	Case *Case
	// Failures is empty if the case passed.
	Failures []string
	// Updated is the expected files that were written.
	Updated []string
	// Notes are remarks that do not fail the case.
	Notes []string
	Time  time.Duration

	traces traces
}

func (r *Result) fail(format string, arguments ...any) {
	r.Failures = append(r.Failures, fmt.Sprintf(format, arguments...))
}

// Run runs cases on all the processors.
func (r *Runner) Run(cases []*Case) []*Result {
	results := make([]*Result, len(cases))
	var next atomic.Int64
	var reporting sync.Mutex
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for index := int(next.Add(1)) - 1; index < len(cases); index = int(next.Add(1)) - 1 {
				results[index] = r.run(cases[index])
				if r.Finished != nil {
					reporting.Lock()
					r.Finished(results[index])
					reporting.Unlock()
				}
			}
		})
	}
	workers.Wait()
	return results
}

func (r *Runner) run(test *Case) *Result {
	result := &Result{Case: test}
	started := time.Now()
	var err error
	if test.script != nil {
		err = r.runScript(test, result)
	} else {
		err = r.runStory(test, result)
	}
	if err != nil {
		result.fail("%v", err)
	}
	result.showTraces()
	result.Time = time.Since(started)
	return result
}

func (r *Runner) runStory(test *Case, result *Result) error {
	compiled, err := r.Compile(test.Story)
	if err != nil {
		return err
	}
	checkProblems(compiled, result)
	if compiled.StoryFile == nil {
		return nil
	}
	if test.Story.ForSkein {
		return r.checkSkein(test, compiled, result)
	}
	if exists(test.Stem + ".inf") {
		code, err := compiled.Inform6(r.WholeProgram)
		if err != nil {
			return err
		}
		if err := r.expect(test.Stem+".inf", string(code), result); err != nil {
			return err
		}
	}
	return r.checkTranscript(test, compiled, result)
}

// checkTranscript plays a story if it has a transcript, or can be given one.
func (r *Runner) checkTranscript(test *Case, compiled Compiled, result *Result) error {
	var commands string
	script, err := source.ReadFile(test.Stem + ".in")
	scripted := err == nil
	switch {
	case scripted:
		commands = script.Content
	case !errors.Is(err, fs.ErrNotExist):
		return err
	case compiled.HasTest:
		commands = "test me\n"
	}
	if !exists(test.Stem + ".out") {
		isOnlyCheck := !exists(test.Stem+".inf") && len(expectedProblems(compiled.Source)) == 0
		switch {
		case !r.Update && (scripted || isOnlyCheck):
			result.fail("there is no transcript %s.out to compare with; --update writes one", test.Stem)
			return nil
		case !r.Update || !scripted && !isOnlyCheck && !compiled.HasTest:
			return nil
		}
	}
	story, err := compiled.StoryFile()
	if err != nil {
		return err
	}
	var transcript bytes.Buffer
	if err := r.play(story, strings.NewReader(commands), &transcript, result.traces.listen(compiled.Probe)); err != nil {
		return fmt.Errorf("%w, after printing:\n%s", err, lastLines(transcript.String(), 10))
	}
	return r.expect(test.Stem+".out", tidyTranscript(transcript.String()), result)
}

func (r *Runner) play(story []byte, commands io.Reader, transcript io.Writer, watching *probe.Probe) error {
	_, err := player.Play(story, player.Options{
		Input: commands, Output: transcript, Plain: true, Seed: Seed,
		Files: storage.Memory{}, Now: Date, TimeLimit: r.TimeLimit, Probe: watching,
	})
	return err
}

// tidyTranscript removes what editors and new versions of nib would change.
func tidyTranscript(transcript string) string {
	lines := strings.Split(strings.TrimRight(norm.NFC.String(transcript), " \n"), "\n")
	for index, line := range lines {
		line = strings.TrimRight(line, " \t")
		if before, after, found := strings.Cut(line, " / nib "); found && strings.Contains(before, " / Serial number ") {
			line = before + " / nib"
			if _, rest, more := strings.Cut(" "+after, " / "); more {
				line += " / " + rest
			}
		}
		lines[index] = line
	}
	return strings.Join(lines, "\n") + "\n"
}

// expect compares some output with a file, or rewrites the file.
func (r *Runner) expect(path, actual string, result *Result) error {
	expected, err := source.ReadText(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !r.Update {
		return err
	}
	if strings.HasSuffix(path, ".out") {
		expected = tidyTranscript(expected)
	}
	switch {
	case err == nil && expected == actual:
		return nil
	case !r.Update:
		result.fail("%s", difference.Marked(filepath.ToSlash(path), expected, actual))
		return nil
	}
	if err := (output.Guard{}).WriteInFolder(path, output.Ending(".out", ".inf"), []byte(actual)); err != nil {
		return err
	}
	result.Updated = append(result.Updated, path)
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func lastLines(text string, count int) string {
	lines := strings.Split(text, "\n")
	return strings.Join(lines[max(0, len(lines)-count):], "\n")
}
