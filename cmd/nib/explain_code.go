package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"nib"
	"nib/problems"
	"nib/source"
	examples "nib/testcases/problems"
)

// longestExample is the size of the longest story worth showing. Those that pass a limit are larger.
const longestExample = 500

// explainCode prints the account of a problem, and an example with the message that it brings on.
func explainCode(out io.Writer, written string) error {
	code, topic, found := problems.Explain(written)
	if !found {
		return fmt.Errorf("there is no problem code %q; a code is in square brackets at the end of a message. "+
			"To see how a line is read, give a path and a line number", written)
	}
	if _, err := fmt.Fprintf(out, "%s: %s\n\n%s\n", code, topic.Title, topic.Account); err != nil {
		return err
	}
	story := examples.Story(code)
	if story == "" || len(story) > longestExample {
		return nil
	}
	result := nib.Compile(&nib.Project{Source: source.NewFile("example.ni", []byte(story))}, nib.Options{})
	// An example that needs an extension of its own, or other flags, cannot be shown alone.
	if len(result.Problems) == 0 || result.Problems[0].Code != code {
		return nil
	}
	indented := strings.ReplaceAll("\n"+strings.TrimRight(story, "\n"), "\n", "\n    ")
	indented = strings.ReplaceAll(strings.ReplaceAll(indented, "\n    \n", "\n\n"), "\t", "    ")
	if _, err := fmt.Fprintf(out, "\nFor example, this story:\n%s\n\nbrings on:\n\n", indented); err != nil {
		return err
	}
	return problems.WriteText(out, result.Problems[:1], out == os.Stdout && wantsColour(os.Stdout))
}
