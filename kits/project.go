package kits

import (
	"strings"

	"nib/problems"
	"nib/sentences"
	"nib/source"
)

// standIn makes a file that has some text at the line of another which gave rise to it.
func standIn(origin source.Range, content string) *source.File {
	return &source.File{Path: origin.File.Path, Content: strings.Repeat("\n", origin.Position().Line-1) + content}
}

func (s *Set) insert(origin source.Range, sourceText string) {
	s.Preamble = append(s.Preamble, standIn(origin, source.Normalise([]byte(sourceText))))
}

// writePreamble puts into source text what the metadata and the Neptune files ask of it.
func (s *Set) writePreamble() {
	s.writeInventions()
	for _, asker := range s.askers() {
		for _, each := range asker.Needs {
			if wanted := each.Need; wanted.Type == "extension" && s.applies(each) {
				version := ""
				if wanted.Version != "" {
					version = "version " + wanted.Version + " of "
				}
				s.insert(asker.at(wanted.Title), "Include "+version+wanted.Title+" by "+wanted.Author+".")
			}
		}
	}
	for _, each := range s.kits {
		if each.Details.Inserted != "" {
			s.insert(each.at("inserts-source-text"), each.Details.Inserted)
		}
	}
	if s.project != nil && s.project.Is.Version != "" && !s.Basic {
		version := s.project.Is.Version
		s.insert(s.project.at(version), "The release number is "+version[:strings.IndexAny(version+".", ".-+/")]+".")
	}
}

// CheckTitle compares the project's metadata with the story's opening sentence.
func (s *Set) CheckTitle(outline *sentences.Outline) {
	if s.project == nil {
		return
	}
	var title, author string
	var opening source.Range
	for _, sentence := range outline.Sentences {
		if sentence.Sort == sentences.Title {
			title, author = s.titleAndAuthor(sentence)
			opening = s.text.Range(sentence.Span)
		}
	}
	compare := func(member, said, written string) {
		if !sameName(said, written) {
			s.log.Report(problems.MetadataDisagrees, s.project.at(member), "The metadata gives the %s as '%s', but the source text "+
				"has '%s'. The two must agree.", member, said, written).Note(opening, "A story's first line gives its title and author.")
		}
	}
	// Inform knows an untitled story by the name of its folder.
	if title != "" || !sameName(s.project.Is.Title, s.request.Project.Name+".inform") {
		compare("title", s.project.Is.Title, title)
	}
	compare("author", s.project.Is.Author, author)
}

func (s *Set) titleAndAuthor(sentence *sentences.Sentence) (title, author string) {
	words := sentence.Span
	if before, remark, found := s.text.CutBracketed(words); found && s.text.Matches(remark, "in ...") {
		words = before
	}
	name, _ := s.text.CutPrefix(words.Drop(1), "by")
	if author = s.text.String(name); s.text.Matches(name, "<text>") {
		author = s.text.Quoted(name.Start)
	}
	return s.text.Quoted(words.Start), author
}
