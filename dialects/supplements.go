package dialects

import (
	"path/filepath"
	"slices"
	"strings"

	"nib/features"
	"nib/lexer"
	"nib/sentences"
	"nib/source"
)

// A Supplement is a section of the old library that only some stories get. Its heading says which:
//
//	Section - SUBJECT (if "WORDS|WORDS" unless "NAME|to PHRASE")
//	Section - SUBJECT (when "NAME|to PHRASE")
//	Section - SUBJECT (if action "NAME" ...)
//
// "If" asks that the authors use any of some words, or define them in Inform 6, "when" that they declare any of some names or phrases, and "unless"
// that they declare none. The last form is wanted if they use the action without declaring it. A subject that ends
// with ", for nib alone" relies on nib's own run-time.
type Supplement struct {
	Heading *sentences.Heading
	Subject string
	Era     features.Era
	// Portable is set if the section can be copied into a story.
	Portable bool
	// Hooks is set if the section calls what the authors define, so that its loss would pass without a problem.
	Hooks bool
	// Default is set if every story gets it unless it says otherwise.
	Default bool

	first, last *sentences.Sentence
	mention     string
	wanted      bool
}

const supplementHeading lexer.Pattern = "section - ... ( {if/when/unless} ... )"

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
		found[len(found)-1].last = sentence
	}
	return found
}

func (s *Survey) readSupplement(first *sentences.Sentence, subject, condition lexer.Span) Supplement {
	subject, private := s.text.CutSuffix(subject, ", for nib alone")
	supplement := Supplement{Heading: first.Heading, Subject: s.text.String(subject), Era: features.Legacy, Portable: !private,
		Hooks: s.text.Is(subject.Last(), "hooks"), first: first}
	if strings.Contains(s.text.Range(subject).File.Path, "6M62") {
		supplement.Era = features.Of6M62
	}
	if parts, ofAction := s.text.Match(condition, "if action <text> ***"); ofAction {
		name := s.text.Quoted(parts[0].Start)
		supplement.mention = usesOfAction(name)
		supplement.wanted = s.uses(supplement.mention) && !s.declaresAction(name)
		condition = parts[1]
	} else {
		supplement.wanted, supplement.Default = true, s.text.Is(condition.Start, "unless")
	}
	for ; supplement.wanted && !condition.Empty(); condition = condition.Drop(2) {
		words, holds := s.text.Quoted(condition.Start+1), false
		if s.text.Is(condition.Start, "if") {
			supplement.mention, holds = words, s.uses(words) || s.needed[words] || slices.ContainsFunc(strings.Split(words, "|"), s.definesInform6)
		} else {
			holds = slices.ContainsFunc(strings.Split(words, "|"), s.introduces) == s.text.Is(condition.Start, "when")
		}
		supplement.wanted = holds
	}
	return supplement
}

// introduces reports whether the authors declare a name, or a phrase that is given with "to".
func (s *Survey) introduces(name string) bool {
	if phrase, isPhrase := strings.CutPrefix(name, "to "); isPhrase {
		return s.definesPhrase(phrase)
	}
	if strings.HasSuffix(name, " rule") {
		return s.definesRule(name)
	}
	return s.declares(name, surely)
}

// definesInform6 reports whether the authors' Inform 6 has a "NAME routine" or a "NAME object".
func (s *Survey) definesInform6(name string) bool {
	object, isObject := strings.CutSuffix(name, " object")
	return isObject && s.declares(object, asOther) || strings.HasSuffix(name, " routine") && s.declares(name, asOther)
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
	if s.actions[name] != nil || s.declares(name, surely) {
		return true
	}
	for declared := range s.actions {
		if strings.HasPrefix(declared, name+" ") {
			return !s.uses("block " + name + " rule|check " + name + " rules|as " + name + " .|of " + name + " .|try " + name + " instead")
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
