package index

import (
	"bytes"
	"io/fs"
	"regexp"
)

// Recognise names the files in a folder that Build made, going by what they hold.
func Recognise(folder fs.FS) []string {
	pageName := regexp.MustCompile(`^(index|kinds|actions|rules|phrases|scenes|relations|tables|source-\d+)\.html$`)
	entries, _ := fs.ReadDir(folder, ".") // a folder that is not there holds nothing
	var names []string
	for _, entry := range entries {
		name := entry.Name()
		if !entry.Type().IsRegular() || name != styleName && name != scriptName && !pageName.MatchString(name) {
			continue
		}
		content, _ := fs.ReadFile(folder, name)
		isPage := bytes.Contains(content, []byte(searchBox)) && bytes.HasSuffix(content, []byte(pageEnd))
		if isPage || bytes.Equal(content, style) || bytes.HasSuffix(content, script) {
			names = append(names, name)
		}
	}
	return names
}
