package dialects

import (
	"path/filepath"
	"strings"

	"nib/features"
	"nib/lexer"
	"nib/sentences"
	"nib/source"
)

// A Supplement is a section of the old library that only some stories get. Its heading says which:
//
//	Section - SUBJECT (if "WORDS|WORDS" unless "WORDS|WORDS")
//	Section - SUBJECT (if action "NAME")
//
// The first is wanted if the authors wrote any of the first words and none of the others; either half may be left
// out. The second is wanted if they use the action without declaring it.
type Supplement struct {
	Heading *sentences.Heading
	Subject string
	Era     features.Era
	// Portable is set if the section is plain Inform 7, which can be copied into a story.
	Portable bool
	// Default is set if every story gets it unless it says otherwise.
	Default bool

	first, last *sentences.Sentence
	mention     string
	wanted      bool
}

const supplementHeading lexer.Pattern = "section - ... ( {if/unless} ... )"

// IsSupplement reports whether a heading of the library is that of a supplement.
func IsSupplement(text *lexer.Text, heading *sentences.Heading) bool {
	return text.Matches(heading.Span, supplementHeading)
}

// IsWithdrawn reports whether a file is one of those that nib has only for the old dialects.
func IsWithdrawn(file *source.File) bool {
	return file != nil && file.IsBuiltIn() && strings.Contains(filepath.ToSlash(file.Path), "/legacy/")
}

// Wanted returns the supplements that this source needs.
func (s *Survey) Wanted() []Supplement {
	var wanted []Supplement
	for _, supplement := range s.supplements() {
		if supplement.wanted {
			wanted = append(wanted, supplement)
		}
	}
	return wanted
}

func (s *Survey) supplements() []Supplement {
	var found []Supplement
	for _, sentence := range s.Outline.Sentences {
		if !sentence.InLibrary() {
			continue
		}
		if len(found) == 0 || found[len(found)-1].Heading != sentence.Heading {
			parts, conditional := s.text.Match(sentence.Heading.Span, supplementHeading)
			if !conditional {
				continue
			}
			found = append(found, s.readSupplement(sentence, parts[0], parts[1].Union(parts[2])))
		}
		supplement := &found[len(found)-1]
		supplement.last = sentence
		supplement.Portable = supplement.Portable && s.text.SpanFlags(sentence.Span.Union(sentence.Body))&lexer.Inform6 == 0
	}
	return found
}

func (s *Survey) readSupplement(first *sentences.Sentence, subject, condition lexer.Span) Supplement {
	supplement := Supplement{Heading: first.Heading, Subject: s.text.String(subject), Era: features.Legacy, Portable: true, first: first}
	if strings.Contains(s.text.Range(subject).File.Path, "6M62") {
		supplement.Era = features.Of6M62
	}
	if parts, ofAction := s.text.Match(condition, "if action <text>"); ofAction {
		name := s.text.Quoted(parts[0].Start)
		supplement.mention = usesOfAction(name)
		supplement.wanted = s.Says(supplement.mention) && !s.declaresAction(name)
		return supplement
	}
	supplement.wanted = true
	for ; !condition.Empty(); condition = condition.Drop(2) {
		words := s.text.Quoted(condition.Start + 1)
		needed := s.text.Is(condition.Start, "if")
		if needed {
			supplement.mention = words
		}
		supplement.wanted = supplement.wanted && s.Says(words) == needed
	}
	supplement.Default = supplement.mention == ""
	return supplement
}

// usesOfAction gives the runs of words in which a name is surely an action's.
func usesOfAction(name string) string {
	uses := []string{". " + name + " is"}
	for _, lead := range []string{"instead of", "before", "after", "check", "carry out", "report", "try", "trying",
		"silently", "as", "or", "block", "actor", "than", "except", "if", "when", "while"} {
		uses = append(uses, lead+" "+name)
	}
	return strings.Join(append(uses, ", "+name+" ,", ", "+name+" or", name+" action"), "|")
}

// declaresAction counts "swimming in" as "swimming" only if nothing else needs the shorter name.
func (s *Survey) declaresAction(name string) bool {
	if s.actions[name] != nil || s.Says(name+" is an activity|"+name+" something is an activity") ||
		s.Says(name+" is a|can be "+name+"|is "+name+" if") {
		return true
	}
	for declared := range s.actions {
		if strings.HasPrefix(declared, name+" ") {
			return !s.Says("block " + name + " rule|check " + name + " rules|as " + name + " .|of " + name + " .")
		}
	}
	return false
}

// Source returns the text of a supplement, without its heading.
func (s *Survey) Source(supplement Supplement) string {
	where := s.text.Range(supplement.first.Span.Union(supplement.last.Span).Union(supplement.last.Body))
	lines := linesOf(where)
	return where.File.Content[lines.Start:lines.End]
}
