package kits

import (
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"nib/problems"
	"nib/source"
)

// lines gives each line of a file without its ending, and where its words are.
func lines(file *source.File) iter.Seq2[string, source.Range] {
	return func(yield func(string, source.Range) bool) {
		offset := 0
		for line := range strings.Lines(file.Content) {
			start := offset + len(line) - len(strings.TrimLeft(line, " \t"))
			if !yield(strings.TrimSuffix(line, "\n"), source.Range{File: file, Start: start, End: start + len(strings.TrimSpace(line))}) {
				return
			}
			offset += len(line)
		}
	}
}

// contents: (field ":" value)* "Sections" (indented title)*
func (s *Set) readSections(k *kit) {
	contents := s.readFile(k.folder, k.at(k.Is.Title), "Contents.w")
	if contents == nil {
		return
	}
	listing := false
	for line, where := range lines(contents) {
		switch title := strings.TrimSpace(line); {
		case title == "":
		case !listing:
			listing = title == "Sections"
		case line[0] != '\t' && line[0] != ' ':
			s.log.Report(problems.KitSource, where, "A kit has only sections, each named on an indented line beneath 'Sections'.")
		default:
			if file := s.readFile(filepath.Join(k.folder, "Sections"), where, title+".i6t", title+".w"); file != nil {
				k.sections = append(k.sections, s.tangle(file))
			}
		}
	}
	if !listing {
		s.log.Report(problems.KitSource, source.Range{File: contents}, "A kit's contents page must have a line that reads "+
			"'Sections', with the title of each beneath it.")
	}
}

// tangle blanks out all but the code of a section. Code runs from a line "=" to the next paragraph, which starts with
// "@". In commentary, "= (text)" and the like open an extract, which the next "=" closes.
func (s *Set) tangle(file *source.File) *source.File {
	var code strings.Builder
	inCode, inExtract := false, false
	for line, where := range lines(file) {
		marker, rest, _ := strings.Cut(strings.ReplaceAll(strings.TrimRight(line, " \t"), "\t", " "), " ")
		switch {
		case inExtract:
			inExtract = marker != "=" || rest != ""
		case marker == "=" && (rest == "" || strings.HasSuffix(rest, "code)") && !strings.HasPrefix(rest, "(text")):
			inCode = true
		case marker == "=" && strings.HasPrefix(rest, "("):
			inCode, inExtract = false, strings.Contains(rest, "text")
		case slices.Contains([]string{"@", "@h", "@p"}, marker):
			inCode = false
		case slices.Contains([]string{"@d", "@define", "@e", "@enum"}, marker), strings.HasPrefix(marker, "@<"):
			s.log.Report(problems.KitSource, where, "A kit cannot have Inweb's definitions or named paragraphs. Write a Constant "+
				"or a routine instead.")
		case inCode:
			code.WriteString(line)
		}
		code.WriteByte('\n')
	}
	return &source.File{Path: file.Path, Content: code.String()}
}
