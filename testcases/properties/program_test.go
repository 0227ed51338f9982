package properties

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"nib"
	"nib/source"
	"nib/tools/player"
)

func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "15", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

// A program is source text in the making, with the lines that it should print.
type program struct {
	*rapid.T
	// story asks for the world model; otherwise the program is in Basic Inform.
	story        bool
	glulxOnly    bool
	declarations []string
	statements   []string
	expected     []string
}

func (p *program) declare(format string, arguments ...any) {
	p.declarations = append(p.declarations, fmt.Sprintf(format, arguments...))
}

func (p *program) do(format string, arguments ...any) {
	p.statements = append(p.statements, fmt.Sprintf(format, arguments...))
}

// expect says a text, between marks that keep the library from adding line breaks to it.
func (p *program) expect(text string, want any) {
	p.do(`say "<%s>[line break]"`, text)
	p.expected = append(p.expected, fmt.Sprintf("<%v>", want))
}

func (p *program) expectTruth(condition string, want bool) {
	p.expect(fmt.Sprintf("[if %s]true[otherwise]false[end if]", condition), want)
}

func (p *program) number(least, most int) int {
	return rapid.IntRange(least, most).Draw(p.T, "number")
}

func pick[V any](p *program, choices ...V) V {
	return rapid.SampledFrom(choices).Draw(p.T, "choice")
}

// repeat runs some of the given steps, in a random order.
func (p *program) repeat(steps ...func()) {
	for range p.number(10, 40) {
		pick(p, steps...)()
	}
}

func (p *program) source() string {
	opening := "To begin"
	if p.story {
		opening = "When play begins"
	}
	return fmt.Sprintf("%s\n\n%s:\n\t%s.\n", strings.Join(p.declarations, "\n\n"), opening, strings.Join(p.statements, ";\n\t"))
}

// check plays the programs that write draws.
func check(t *testing.T, write func(*program)) {
	t.Parallel()
	folder := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		p := &program{T: t}
		write(p)
		p.compare("Glulx", p.compile(nib.Options{StoryFile: true}).StoryFile)
		if !p.glulxOnly {
			p.compare("the Z-machine", p.compile(nib.Options{Target: nib.Z8, StoryFile: true}).StoryFile)
		}
		if _, err := exec.LookPath("inform6"); err != nil {
			return
		}
		p.compare("Glulx by way of Inform 6", p.assemble(folder, "-E2SDwG", p.compile(nib.Options{}).Inform6))
		if !p.glulxOnly {
			p.compare("the Z-machine by way of Inform 6", p.assemble(folder, "-E2SDwv8", p.compile(nib.Options{Target: nib.Z8}).Inform6))
		}
	})
}

func (p *program) compile(options nib.Options) *nib.Result {
	options.Basic = !p.story
	result := nib.Compile(&nib.Project{Source: source.NewFile("story.ni", []byte(p.source()))}, options)
	if result.Failed() {
		p.Fatalf("%s\n\n%s", result.Problems[0].Message, p.source())
	}
	return result
}

func (p *program) assemble(folder, flags string, code []byte) []byte {
	input, output := filepath.Join(folder, "story.inf"), filepath.Join(folder, "story.bin")
	if err := os.WriteFile(input, code, 0o666); err != nil {
		p.Fatal(err)
	}
	if report, err := exec.Command("inform6", flags, input, output).CombinedOutput(); err != nil {
		p.Fatalf("%s\n%s", report, p.source())
	}
	story, err := os.ReadFile(output)
	if err != nil {
		p.Fatal(err)
	}
	return story
}

func (p *program) compare(machine string, story []byte) {
	var output bytes.Buffer
	if _, err := player.Play(story, player.Options{Output: &output, Plain: true, Seed: 1, TimeLimit: time.Minute}); err != nil {
		p.Fatalf("on %s: %v\n%s", machine, err, p.source())
	}
	var printed []string
	for line := range strings.Lines(output.String()) {
		if strings.HasPrefix(line, "<") || strings.Contains(line, "***") {
			printed = append(printed, strings.TrimSuffix(line, "\n"))
		}
	}
	if difference := cmp.Diff(p.expected, printed); difference != "" {
		p.Fatalf("on %s (-want +got):\n%s\n%s", machine, difference, p.source())
	}
}
