package regress

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"nib/source"
	"nib/tools/player/display"
)

// scriptTest is one "* name" section of a file in the format of regtest.py.
type scriptTest struct {
	name, game string
	// folder is where the script is.
	folder string
	// steps begins with one that has no command, for the opening text.
	steps []scriptStep
}

type scriptStep struct {
	command string
	// key is set if the step presses one, and width and height if it changes the size of the screen.
	key           rune
	width, height int
	// include names another test, whose steps stand here.
	include string
	checks  []scriptCheck
}

type scriptReader struct {
	path, game  string
	precommands []scriptStep
	tests       []*scriptTest
}

func scriptCases(path string) ([]*Case, error) {
	text, err := source.ReadText(path)
	if err != nil {
		return nil, err
	}
	reader := scriptReader{path: path}
	for index, line := range strings.Split(norm.NFC.String(text), "\n") {
		if err := reader.read(strings.TrimSpace(line), index+1); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, index+1, err)
		}
	}
	if len(reader.tests) == 0 {
		return nil, fmt.Errorf("%s is not a story, an extension or a regtest script", path)
	}
	var cases []*Case
	for _, test := range reader.tests {
		// By regtest's convention, these are only for other tests to include.
		if strings.HasPrefix(test.name, "_") || strings.HasPrefix(test.name, "-") {
			continue
		}
		found, err := reader.caseOf(test)
		if err != nil {
			return nil, fmt.Errorf("%s: in the test %q: %w", path, test.name, err)
		}
		cases = append(cases, found)
	}
	return cases, nil
}

func (r *scriptReader) caseOf(test *scriptTest) (*Case, error) {
	if test.game == "" {
		return nil, fmt.Errorf("no '** game:' line says what to play")
	}
	steps, err := r.expand(test, nil)
	if err != nil {
		return nil, err
	}
	whole := &scriptTest{name: test.name, folder: filepath.Dir(r.path), steps: slices.Concat(test.steps[:1], r.precommands, steps)}
	game := test.game
	if !filepath.IsAbs(game) {
		game = filepath.Join(filepath.Dir(r.path), game)
	}
	stem := strings.TrimSuffix(r.path, filepath.Ext(r.path))
	return &Case{Name: filepath.ToSlash(stem) + "/" + test.name, Story: Story{Path: game}, script: whole}, nil
}

func (r *scriptReader) expand(test *scriptTest, within []string) ([]scriptStep, error) {
	if slices.Contains(within, test.name) {
		return nil, fmt.Errorf("the test %q includes itself", test.name)
	}
	var steps []scriptStep
	for _, step := range test.steps[1:] {
		if step.include == "" {
			steps = append(steps, step)
			continue
		}
		at := slices.IndexFunc(r.tests, func(other *scriptTest) bool { return other.name == step.include })
		if at < 0 {
			return nil, fmt.Errorf("there is no test %q to include", step.include)
		}
		included, err := r.expand(r.tests[at], append(within, test.name))
		if err != nil {
			return nil, err
		}
		if last := len(included) - 1; last >= 0 {
			included[last].checks = slices.Concat(included[last].checks, step.checks)
		}
		steps = append(steps, included...)
	}
	return steps, nil
}

func (r *scriptReader) read(line string, number int) error {
	switch {
	case line == "" || line[0] == '#':
		return nil
	case strings.HasPrefix(line, "**"):
		return r.option(line[2:])
	case line[0] == '*':
		r.tests = append(r.tests, &scriptTest{name: strings.TrimSpace(line[1:]), game: r.game, steps: []scriptStep{{}}})
		return nil
	case len(r.tests) == 0:
		return nil
	}
	test := r.tests[len(r.tests)-1]
	if line[0] == '>' {
		step, err := readStep(strings.TrimSpace(line[1:]))
		test.steps = append(test.steps, step)
		return err
	}
	check, err := readCheck(line, number)
	step := &test.steps[len(test.steps)-1]
	step.checks = append(step.checks, check)
	return err
}

func (r *scriptReader) option(line string) error {
	key, value, isOption := strings.Cut(line, ":")
	if !isOption {
		// Scripts are often pasted from transcripts, and regtest.py passes over a line such as "*** The End ***".
		return nil
	}
	value = strings.TrimSpace(value)
	switch key = strings.TrimSpace(key); key {
	case "game":
		if len(r.tests) == 0 {
			r.game = value
		} else {
			r.tests[len(r.tests)-1].game = value
		}
	case "pre", "precommand":
		r.precommands = append(r.precommands, scriptStep{command: value})
	case "interpreter", "remformat":
		// nib is its own interpreter.
	default:
		return fmt.Errorf("the option %q is not supported", key)
	}
	return nil
}

func readStep(command string) (scriptStep, error) {
	step := scriptStep{command: command}
	sort, rest, closed := strings.Cut(strings.TrimPrefix(command, "{"), "}")
	if !strings.HasPrefix(command, "{") || !closed {
		return step, nil
	}
	var err error
	switch rest = strings.TrimSpace(rest); sort {
	case "include":
		step.include = rest
	case "line", "fileref_prompt":
		step.command = rest
	case "char":
		step.key, err = readKey(rest)
	case "arrange":
		step.width, step.height, err = readSize(rest)
	default:
		err = fmt.Errorf("input of the type {%s} is not supported", sort)
	}
	return step, err
}

// key: nothing (for return) | one character | a name | a number, perhaps hexadecimal
func readKey(written string) (rune, error) {
	if characters := []rune(written); len(characters) == 1 {
		return characters[0], nil
	}
	keys := map[string]rune{
		"": display.KeyReturn, "space": ' ', "left": display.KeyLeft, "right": display.KeyRight, "up": display.KeyUp,
		"down": display.KeyDown, "return": display.KeyReturn, "delete": display.KeyDelete, "escape": display.KeyEscape,
		"tab": display.KeyTab, "pageup": display.KeyPageUp, "pagedown": display.KeyPageDown, "home": display.KeyHome,
		"end": display.KeyEnd,
	}
	for number := range rune(12) {
		keys[fmt.Sprint("func", number+1)] = display.KeyFunction1 - number
	}
	if key, named := keys[strings.ToLower(written)]; named {
		return key, nil
	}
	base := 10
	digits, hexadecimal := strings.CutPrefix(strings.ToLower(written), "0x")
	if hexadecimal {
		base = 16
	}
	code, err := strconv.ParseInt(digits, base, 32)
	switch {
	case err != nil || code <= 0 || code > unicode.MaxRune:
		return 0, fmt.Errorf("there is no key %q", written)
	case code == '\n':
		return display.KeyReturn, nil
	}
	return rune(code), nil
}

// readSize turns a size in pixels into one in characters, which regtest.py makes 10 by 12.
func readSize(written string) (columns, rows int, err error) {
	const characterWidth, characterHeight, most = 10, 12, 1000
	_, err = fmt.Sscan(written, &columns, &rows)
	columns, rows = columns/characterWidth, rows/characterHeight
	if err != nil || min(columns, rows) < 1 || max(columns, rows) > most {
		return 0, 0, fmt.Errorf("{arrange} needs a width and a height in pixels, such as 800 480, not %q", written)
	}
	return columns, rows, nil
}
