package web

import (
	"bytes"
	"io/fs"
	"regexp"
)

// Recognise names the files of a released page that are still as nib wrote them.
func Recognise(folder fs.FS, pageName string) []string {
	page, _ := fs.ReadFile(folder, pageName)
	form := regexp.MustCompile(`\\\{\w+\\\}`).ReplaceAllLiteralString(regexp.QuoteMeta(pageTemplate), `(?s:.*)`)
	if !regexp.MustCompile("^" + form + "$").Match(page) {
		return nil
	}
	names := []string{pageName}
	for _, script := range regexp.MustCompile(`<script defer src="([^"?]*)\?(\w*)"`).FindAllStringSubmatch(string(page), -1) {
		if content, _ := fs.ReadFile(folder, script[1]); Build(content) == script[2] {
			names = append(names, script[1])
		}
	}
	if content, _ := fs.ReadFile(folder, styleSheetPath); bytes.Equal(content, styleSheet) {
		names = append(names, styleSheetPath)
	}
	return names
}
