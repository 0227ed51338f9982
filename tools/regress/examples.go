package regress

import (
	"fmt"
	"path/filepath"
	"regexp"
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
// before the next heading. It starts at the one marked "*:" or, failing that, at a quoted title.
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

// storyIn gives the story in an example's lines, with a blank line in place of each of the others. It ends at the first
// commentary after its test; with no test, at the first of all, as what Inform would paste does.
func storyIn(lines []string) string {
	start := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "*:") })
	if start < 0 {
		start = slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "\t\"") })
	}
	if start < 0 {
		return ""
	}
	test := regexp.MustCompile(`(?i)^\s.*\btest \S+ with\s+"`)
	firstTest := start + slices.IndexFunc(lines[start:], test.MatchString)
	var story strings.Builder
	story.WriteString(strings.Repeat("\n", start))
	var open enclosures
	inParagraph := false
	for at := start; at < len(lines); at++ {
		code, indented := unindent(lines[at])
		if pasted, marked := strings.CutPrefix(strings.TrimSpace(code), "*:"); marked && !open.any() {
			code, indented = strings.TrimSpace(pasted), true
		}
		if !indented && !inParagraph && !open.any() && code != "" && code[0] != '[' {
			if at > firstTest {
				break
			}
			code = ""
		}
		open.pass(code)
		inParagraph = strings.TrimSpace(code) != ""
		story.WriteString(code + "\n")
	}
	return story.String()
}

// unindent takes away the first tab of a line, with any spaces that have strayed in front of it.
func unindent(line string) (code string, indented bool) {
	return strings.TrimPrefix(strings.TrimLeft(line, " "), "\t"), strings.HasPrefix(line, "\t") || strings.HasPrefix(line, " ")
}

// enclosures follows the texts, comments and Inform 6 of a story, inside which a line need not be indented.
type enclosures struct {
	text, inform6 bool
	comments      int
}

func (e *enclosures) any() bool { return e.text || e.inform6 || e.comments > 0 }

func (e *enclosures) pass(line string) {
	for at, character := range line {
		switch {
		case e.inform6:
			e.inform6 = !strings.HasPrefix(line[at:], "-)")
		case character == '"' && e.comments == 0:
			e.text = !e.text
		case e.text:
		case character == '[':
			e.comments++
		case character == ']':
			e.comments = max(e.comments-1, 0)
		default:
			e.inform6 = e.comments == 0 && strings.HasPrefix(line[at:]+" ", "(- ")
		}
	}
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
