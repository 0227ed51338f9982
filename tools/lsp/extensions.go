package lsp

import (
	"regexp"
	"slices"
	"strings"

	"nib/sentences"
	"nib/source"
)

// includePattern matches the start of an Include sentence, up to where the title begins.
const includePattern = `(?i)(?:^|\.)\s*include\s+(?:version\s+\S+\s+of\s+)?`

// includedAt gives the extension that is asked for by the sentence at an offset, and the words that name it.
func (a *analysis) includedAt(offset int) (*sentences.Extension, source.Range) {
	if a.result.Outline == nil {
		return nil, source.Range{}
	}
	number := a.file.Position(offset).Line
	line, start := a.file.Line(number), a.file.Offset(source.Position{Line: number, Column: 1})
	folded := func(name string) string {
		return strings.TrimPrefix(source.FoldName(strings.Join(strings.Fields(name), " ")), "the ")
	}
	for _, opening := range regexp.MustCompile(includePattern).FindAllStringIndex(line, -1) {
		name := line[opening[1]:]
		if end := strings.IndexAny(name, ".["); end >= 0 {
			name = strings.TrimRight(name[:end], " \t")
		}
		place := source.Range{File: a.file, Start: start + opening[1], End: start + opening[1] + len(name)}
		for _, extension := range a.result.Outline.Extensions {
			if start+opening[0] <= offset && offset <= place.End && folded(name) == folded(extension.Title+" by "+extension.Author) {
				return extension, place
			}
		}
	}
	return nil, source.Range{}
}

func describeExtension(extension *sentences.Extension) []string {
	paragraphs := []string{extension.Title + " by " + extension.Author + when(extension.Version != "", ", version "+extension.Version)}
	if extension.Rubric != "" {
		paragraphs = append(paragraphs, extension.Rubric)
	}
	if extension.File.IsBuiltIn() {
		return append(paragraphs, "It comes with nib.")
	}
	return append(paragraphs, "It is in "+extension.File.Path+".")
}

// titleCompletions offers the extensions that are installed, if the cursor is in an Include sentence.
func (a *analysis) titleCompletions(at position) (items []completionItem, isInclude bool) {
	before := a.lineBefore(at)
	found := regexp.MustCompile(includePattern + `([^.(\["]*)$`).FindStringSubmatchIndex(before)
	if found == nil || a.project == nil {
		return nil, false
	}
	typed, replaced := source.FoldName(before[found[2]:]), textRange{position{at.Line, utf16Length(before[:found[2]])}, at}
	versioned := regexp.MustCompile(`-v\d[\d_]*$`)
	items = []completionItem{}
	for _, nest := range a.options.Nests(a.project) {
		where := nest.Path
		if nest.Bundled {
			where = "comes with nib"
		}
		for title, author := range nest.Extensions() {
			label := versioned.ReplaceAllString(title, "") + " by " + author
			offered := slices.ContainsFunc(items, func(item completionItem) bool { return item.Label == label })
			if strings.Contains(source.FoldName(label), typed) && !offered {
				items = append(items, completionItem{label, where, textEdit{replaced, label}})
			}
		}
	}
	return items, true
}
