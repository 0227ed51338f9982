package regress

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode"

	"nib/source"
)

// Example is a story printed in an extension's documentation.
type Example struct {
	Name string
	// Text is the story, with blank lines in place of the rest of the file, so
	// that problems cite the extension's own lines.
	Text string
}

// Examples finds the stories in an extension's documentation. Each starts at
// an indented "*:" under an "Example:" line, and takes in the indented lines
// from there to the next example.
func Examples(extension string) []Example {
	var examples []Example
	var story strings.Builder
	name, documented, collecting := "", false, false
	finish := func() {
		if collecting {
			examples = append(examples, Example{Name: name, Text: story.String()})
		}
		story.Reset()
		collecting = false
	}
	for number, line := range strings.Split(extension, "\n") {
		code, indented := strings.CutPrefix(line, "\t")
		pasted, marked := strings.CutPrefix(code, "*:")
		switch {
		case !documented:
			documented = strings.EqualFold(strings.TrimSpace(line), "---- DOCUMENTATION ----")
		case strings.HasPrefix(line, "Example:"):
			finish()
			name, _, _ = strings.Cut(strings.TrimLeft(line[len("Example:"):], " *"), " - ")
		case name != "" && indented && marked:
			if !collecting {
				story.WriteString(strings.Repeat("\n", number))
			}
			collecting = true
			story.WriteString(strings.TrimLeft(pasted, " ") + "\n")
		case collecting && indented:
			story.WriteString(code + "\n")
		case collecting:
			story.WriteString("\n")
		}
	}
	finish()
	return examples
}

// exampleCases keeps the transcripts of Name.i7x in the folder Name.tests.
func exampleCases(path, stem string) ([]*Case, error) {
	file, err := source.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var cases []*Case
	seen := map[string]int{}
	for _, example := range Examples(file.Content) {
		name := fileName(example.Name)
		if seen[name]++; seen[name] > 1 {
			name = fmt.Sprintf("%s %d", name, seen[name])
		}
		cases = append(cases, &Case{
			Name:  filepath.ToSlash(stem) + "/" + name,
			Story: Story{Path: path, Text: []byte(example.Text), Extension: path},
			Stem:  filepath.Join(stem+".tests", name),
		})
	}
	return cases, nil
}

// fileName keeps only what is safe in a file's name on every system.
func fileName(title string) string {
	name := strings.TrimSpace(strings.Map(func(letter rune) rune {
		if unicode.IsLetter(letter) || unicode.IsDigit(letter) || letter == ' ' || letter == '-' {
			return letter
		}
		return -1
	}, title))
	if name == "" {
		return "Example"
	}
	return name
}
