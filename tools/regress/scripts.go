package regress

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"nib/source"
)

// scriptTest is one "* name" section of a file in the format of regtest.py.
type scriptTest struct {
	name, game string
	// steps begins with one that has no command, for the opening text.
	steps []scriptStep
}

type scriptStep struct {
	command string
	// include names another test, whose steps stand here.
	include string
	checks  []scriptCheck
}

type scriptCheck struct {
	line     int
	written  string
	pattern  *regexp.Regexp
	inverted bool
	vital    bool
	count    int
}

type scriptReader struct {
	path, game  string
	precommands []scriptStep
	tests       []*scriptTest
}

func scriptCases(path string) ([]*Case, error) {
	file, err := source.ReadFile(path)
	if err != nil {
		return nil, err
	}
	reader := scriptReader{path: path}
	for index, line := range strings.Split(file.Content, "\n") {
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
	whole := &scriptTest{name: test.name, steps: slices.Concat(test.steps[:1], r.precommands, steps)}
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
	key, value, _ := strings.Cut(line, ":")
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
	if !strings.HasPrefix(command, "{") {
		return scriptStep{command: command}, nil
	}
	sort, rest, _ := strings.Cut(command[1:], "}")
	rest = strings.TrimSpace(rest)
	switch sort {
	case "include":
		return scriptStep{include: rest}, nil
	case "line", "fileref_prompt":
		return scriptStep{command: rest}, nil
	case "char":
		keys := map[string]string{"space": " ", "return": "", "escape": "\x1b"}
		if key, named := keys[rest]; named {
			rest = key
		}
		return scriptStep{command: rest}, nil
	}
	return scriptStep{}, fmt.Errorf("input of the type {%s} is not supported", sort)
}

func readCheck(line string, number int) (scriptCheck, error) {
	check := scriptCheck{line: number, written: line, count: 1}
	for strings.HasPrefix(line, "!") || strings.HasPrefix(line, "{") && strings.Contains(line, "}") {
		modifier := "invert"
		if line[0] == '!' {
			line = line[1:]
		} else {
			modifier, line, _ = strings.Cut(line[1:], "}")
		}
		line = strings.TrimSpace(line)
		count, err := strconv.Atoi(strings.TrimPrefix(modifier, "count="))
		switch {
		case modifier == "invert":
			check.inverted = true
		case modifier == "vital":
			check.vital = true
		case err == nil && strings.HasPrefix(modifier, "count="):
			check.count = count
		default:
			return check, fmt.Errorf("the modifier {%s} is not supported", modifier)
		}
	}
	expression, isPattern := strings.CutPrefix(line, "/")
	if !isPattern {
		expression = regexp.QuoteMeta(line)
	}
	var err error
	check.pattern, err = regexp.Compile("(?m)" + strings.TrimSpace(expression))
	return check, err
}
