// Package examples holds a small faulty story for each problem code. They run as tests, and 'nib explain' shows them.
//
// This package is internal to nib and is not offered as an API.
package examples

import (
	"embed"
	"strings"
)

//go:embed *.ni
var stories embed.FS

// Story gives the example of a code without the comments that mark its problems, or "" if there is none.
func Story(code string) string {
	content, _ := stories.ReadFile(code + ".ni")
	story := string(content)
	for _, mark := range []string{"[ERROR ", "[WARNING "} {
		for {
			before, rest, marked := strings.Cut(story, mark)
			if !marked {
				break
			}
			_, after, _ := strings.Cut(rest, "]")
			story = strings.TrimRight(before, " ") + strings.TrimLeft(after, " ")
		}
	}
	return story
}
