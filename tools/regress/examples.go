package regress

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"nib/sentences"
	"nib/source"
)

// Example is a story printed in an extension's documentation.
type Example struct {
	Name string
	// Text is the story, with blank lines in place of the rest of the file, so
	// that problems cite the extension's own lines.
	Text string
}

// Examples finds the stories in an extension's documentation. Each is the indented lines beneath an "Example:" line,
// as far as the next heading. It starts at the one marked "*:" or, failing that, at a quoted title.
func Examples(extension *source.File) []Example {
	_, documentation := sentences.CutDocumentation(extension)
	if documentation.File == nil {
		return nil
	}
	lines := strings.Split(extension.Content, "\n")
	var examples []Example
	for at := strings.Count(extension.Content[:documentation.Start], "\n"); at < len(lines); at++ {
		title, isExample := strings.CutPrefix(lines[at], "Example:")
		if !isExample {
			continue
		}
		section := lines[at+1:]
		if end := slices.IndexFunc(section, isDocumentationHeading); end >= 0 {
			section = section[:end]
		}
		if story := storyIn(section); story != "" {
			name, _, _ := strings.Cut(strings.TrimLeft(title, " *"), " - ")
			examples = append(examples, Example{Name: name, Text: strings.Repeat("\n", at+1) + story})
		}
	}
	return examples
}

func isDocumentationHeading(line string) bool {
	word, _, found := strings.Cut(line, ":")
	return found && (word == "Example" || word == "Chapter" || word == "Section")
}

// storyIn gives the story in an example's lines, with a blank line in place of each of the others.
func storyIn(lines []string) string {
	opening := func(prefix string) int {
		return slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, prefix) })
	}
	start := opening("\t*:")
	if start < 0 {
		start = opening("\t\"")
	}
	if start < 0 {
		return ""
	}
	var story strings.Builder
	for at, line := range lines {
		if code, indented := strings.CutPrefix(line, "\t"); indented && at >= start {
			if pasted, marked := strings.CutPrefix(code, "*:"); marked {
				code = strings.TrimLeft(pasted, " ")
			}
			story.WriteString(code)
		}
		story.WriteString("\n")
	}
	return story.String()
}

// exampleCases keeps the transcripts of Name.i7x in the folder Name.tests.
func exampleCases(path, stem string) ([]*Case, error) {
	file, err := source.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var cases []*Case
	seen := map[string]int{}
	for _, example := range Examples(file) {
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
