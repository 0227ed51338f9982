package recheck

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"nib"
	"nib/source"
)

// bench is a story and its extensions, as an editor holds them.
type bench struct {
	t       testing.TB
	session Session
	project *nib.Project
	options nib.Options
	// files has the story's source first.
	files []*source.File
}

func mill(t *testing.T, dialect nib.Dialect) *bench {
	folder := t.TempDir()
	b := &bench{t: t, project: &nib.Project{}, options: nib.Options{Dialect: dialect, Home: folder, ExtensionFolders: []string{folder}}}
	for _, path := range []string{"story.ni", "Ann Miller/Gears.i7x"} {
		content, err := os.ReadFile(filepath.Join("testdata", filepath.Base(path)))
		path = filepath.Join(folder, path)
		if err := cmp.Or(err, os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, content, 0o666)); err != nil {
			t.Fatal(err)
		}
		b.files = append(b.files, source.NewFile(path, content))
	}
	return b
}

func describe(result *nib.Result) []string {
	place := func(where source.Range) string {
		if where.File == nil {
			return ""
		}
		return fmt.Sprint(filepath.Base(where.File.Path), where.Position(), where.EndPosition())
	}
	var lines []string
	for _, problem := range result.Problems {
		line := fmt.Sprintln(place(problem.Range), problem.Severity, problem.Code, problem.Message)
		for _, note := range problem.Notes {
			line += fmt.Sprintln(place(note.Range), note.Message)
		}
		if fix := problem.Fix; fix != nil {
			line += fmt.Sprintln(place(fix.Range), fix.Replacement)
		}
		lines = append(lines, line)
	}
	slices.Sort(lines)
	return lines
}

// check compares the session with a fresh compilation, and reports whether it was quick.
func (b *bench) check() (result *nib.Result, quick bool) {
	b.t.Helper()
	b.project.Source, b.options.Revised = b.files[0], map[string]*source.File{}
	for _, file := range b.files[1:] {
		b.options.Revised[file.Path] = file
	}
	full, options := b.session.Full, b.options
	result = b.session.Check(b.project, options)
	if quick = full == b.session.Full; quick {
		options.CheckOnly = true
		if difference := gocmp.Diff(describe(nib.Compile(b.project, options)), describe(result)); difference != "" {
			b.t.Fatalf("-full +again:\n%s", difference)
		}
	}
	return result, quick
}

func (b *bench) replace(old, new string) {
	b.t.Helper()
	for index, file := range b.files {
		if strings.Contains(file.Content, old) {
			b.files[index] = &source.File{Path: file.Path, Content: strings.Replace(file.Content, old, new, 1)}
			return
		}
	}
	b.t.Fatalf("there is no %q", old)
}

func TestWhichEditsAreQuick(t *testing.T) {
	b := mill(t, nib.Modern)
	b.check()
	for _, step := range []struct {
		old, new string
		quick    bool
		code     string
	}{
		{"increment the tally", "increment the taly", true, "PM_Unknown"},
		{"It is slack.", "It is [slack].", true, "PM_SayUnknown"},
		{"the taly", "the tally", true, "PM_SayUnknown"},
		{"[slack]", "slack", true, ""},
		{`"Once.";`, `"Once.;`, false, "PM_UnendingQuote"},
		{`"Once.;`, `"Twice.";`, true, ""},
		{"now the item is not dusty", "change the tally to 2", true, "PM_Unknown"},
		{"change the tally to 2", "do nothing", true, ""},
		{"if it is dusty", "if it is lit", true, ""},
		{"decide on N times 2.", "decide on N times 2. The bin is in the Mill.", false, ""},
		{"the bell rings in two turns from now", "do nothing", false, "PM_UnusedTimedEvent"},
		{"(B);\n\tdo nothing", "(B);\n\tthe bell rings at 9 AM", true, ""},
		{`"Hello." (A)`, `"Hello."`, false, "PM_NoSuchResponse"},
		{`say "Hello."`, `say "Hello." (A)`, false, ""},
		{"wind the lantern", "wind the lantren", false, ""},
		{"wind the lantren", "wind the lantren; say the room that relates to the lantern by the towing relation", false, "PM_NameOfKindMismatch"},
	} {
		b.replace(step.old, step.new)
		result, quick := b.check()
		if quick != step.quick || result.Failed() != (step.code != "") || !strings.Contains(strings.Join(describe(result), ""), step.code) {
			t.Errorf("after %q, quick is %v and the problems are %v", step.new, quick, describe(result))
		}
	}
}

func TestAnExtensionThatChangesOnDiskIsReadAgain(t *testing.T) {
	b := mill(t, nib.Modern)
	b.project.Source = b.files[0]
	b.session.Check(b.project, b.options)
	if err := os.WriteFile(b.files[1].Path, []byte("Gears by Ann Miller begins here. Gears ends here."), 0o666); err != nil {
		t.Fatal(err)
	}
	if !b.session.Check(b.project, b.options).Failed() {
		t.Error("the phrase that was removed is still known")
	}
}

const snippets = `now the tally is 2|say "[tally] [the lantern]"|say "[taly] [if the sack is open]x"|polish the sack|polish 3|` +
	`say "No." (C)|say "Yes." (A)|let the gadget be 4|if the noun is a person (called the gadget), say "[gadget]"|` +
	`change the tally to 1|increase the score by 1|say the price entry|choose row 1 in the Table of Prices|` +
	`the bell rings in 1 turn from now|now the lantren is lit|now the miller tows the sack|try hitting the miller|` +
	`say the room that relates to the lantern by the towing relation|now the grinding rule response (A) is "[total]"|` +
	`let the label be an indexed text|now the label is "[tally]"|say "[is/are]"|end the game in death|award 2 points|` +
	`remove the sack from play|decide on 3|stop the action|yes|otherwise:|if the tally is 1:|say "a [tally, tally]"`

// mutate makes a small edit in or near a line that is indented.
func mutate(chance *rand.Rand, content string) string {
	lines := regexp.MustCompile(`(?m)^\t.+$`).FindAllStringIndex(content, -1)
	if len(lines) == 0 {
		return content
	}
	line := lines[chance.IntN(len(lines))]
	start, end := line[0], line[1]
	at := start + chance.IntN(end-start+1)
	for at < end && content[at]&0xC0 == 0x80 {
		at++
	}
	pick := func(choices string) string {
		all := strings.Split(choices, "|")
		return all[chance.IntN(len(all))]
	}
	switch chance.IntN(8) {
	case 0, 1, 2:
		indent := content[start : end-len(strings.TrimLeft(content[start:end], "\t"))]
		return content[:start] + indent + pick(snippets) + ";\n" + content[start:]
	case 3:
		return content[:start] + content[min(end+1, len(content)):]
	case 4:
		return content[:at] + pick("\"|[|]|;|.|:|,|\t|\n|\n\n|(|[a note]| Instead|(- x -)") + content[at:]
	case 5:
		word, _, _ := strings.Cut(content[at:end], " ")
		return content[:at] + content[at+len(word):]
	}
	return content[:at] + pick("a|e|t| |s") + content[at:]
}

// wander edits at random, and often undoes, so that the story is seldom far from one that compiles.
func (b *bench) wander(seed uint64, steps int) (quick int) {
	chance := rand.New(rand.NewPCG(seed, 0))
	b.check()
	var history [][]*source.File
	for range steps {
		if last := len(history) - 1; last >= 2 || last >= 0 && chance.IntN(2) == 0 {
			b.files, history = history[last], history[:last]
		} else {
			history = append(history, slices.Clone(b.files))
			index := max(0, chance.IntN(len(b.files)+1)-1)
			b.files[index] = &source.File{Path: b.files[index].Path, Content: mutate(chance, b.files[index].Content)}
		}
		result, wasQuick := b.check()
		if wasQuick {
			quick++
		}
		if !result.Failed() {
			history = nil
		}
	}
	return quick
}

func TestRandomEditsGiveTheProblemsOfAFullCheck(t *testing.T) {
	const steps = 80
	for seed, dialect := range []nib.Dialect{nib.Modern, nib.Dialect6M62, nib.Legacy} {
		t.Run(string(dialect), func(t *testing.T) {
			t.Parallel()
			if quick := mill(t, dialect).wander(uint64(seed), steps); quick < steps/3 {
				t.Errorf("only %d of %d checks were quick", quick, steps)
			}
		})
	}
}

// FuzzEdits tries other seeds. NIB_STORY and NIB_DIALECT can name a story to edit in place of the usual one.
func FuzzEdits(f *testing.F) {
	f.Fuzz(func(t *testing.T, seed uint64) {
		b := mill(t, []nib.Dialect{nib.Modern, nib.Dialect6M62, nib.Legacy}[seed%3])
		if path := os.Getenv("NIB_STORY"); path != "" {
			b = opened(t, path)
		}
		b.wander(seed, 30)
	})
}

func opened(t *testing.T, path string) *bench {
	project, err := nib.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	b := &bench{t: t, project: project, options: nib.Options{Dialect: nib.Dialect(os.Getenv("NIB_DIALECT"))}}
	b.files = []*source.File{project.Source}
	for _, extension := range nib.Outline(project, b.options).Extensions {
		if !extension.File.IsBuiltIn() {
			b.files = append(b.files, extension.File)
		}
	}
	return b
}
