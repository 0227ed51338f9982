package dialects

import (
	"cmp"
	"slices"
	"strings"

	"nib/features"
	"nib/lexer"
	"nib/problems"
	"nib/sentences"
	"nib/source"
)

// An Edit puts today's wording in place of an old form.
type Edit struct {
	Where   source.Range
	Today   string
	Feature features.Feature
	// Understood is set if the era's library or its sentence reader takes the old form as it stands.
	Understood bool
	// Advice is set in place of Today if there is no faithful wording.
	Advice string
	// Stopgap is set, with both of those, if the compiler is to use Today anyway. It is the code of the warning.
	Stopgap problems.Code
	// Refusal is set, with Advice, if not even the old dialects can honour the form. It is the code of the error.
	Refusal problems.Code
	// Private is set if Today needs the old dialects' own run-time, and so is of no use in a file.
	Private bool
}

// A Survey is the old forms in the story and its extensions.
type Survey struct {
	Outline *sentences.Outline
	text    *lexer.Text
	era     features.Era
	edits   map[*sentences.Sentence][]Edit
	// current is the sentence being read.
	current *sentences.Sentence
	// authored is the sentences that did not come with nib, and used has their words.
	authored []*sentences.Sentence
	used     concordance
	// lexed has the substitutions of each text, while the first reading lasts.
	lexed map[int32][]lexer.Span
	said  map[string]bool
	// needed has the words that edits bring in, and for which the old library has definitions.
	needed map[string]bool
	// declared has the names that the authors introduce. It is made when it is first needed.
	declared map[string]declaration
	// phrases has the fixed words of the authors' own phrases, by the first, and actions their declarations.
	phrases map[string][][]string
	actions map[string]*sentences.Sentence

	wordings map[string][]wording
	indexed  map[string]bool
	slashed  map[string]bool
	// asserted has the slashed words of assertions, which are names and stay as they are.
	asserted map[string]bool
	// namesWithTo has the words on either side of each "to" in an assertion.
	namesWithTo map[[2]lexer.Word]bool
	// properties has the names of properties, each with the sentence that last gave it.
	properties map[string]*sentences.Sentence
}

// NewSurvey finds the forms of an era in an outline that was read for that era.
func NewSurvey(outline *sentences.Outline, era features.Era) *Survey {
	s := &Survey{
		Outline: outline, text: outline.Text, era: era,
		edits:       map[*sentences.Sentence][]Edit{},
		said:        map[string]bool{},
		needed:      map[string]bool{},
		phrases:     map[string][][]string{},
		actions:     map[string]*sentences.Sentence{},
		indexed:     map[string]bool{},
		asserted:    map[string]bool{},
		slashed:     map[string]bool{},
		namesWithTo: map[[2]lexer.Word]bool{},
		properties:  map[string]*sentences.Sentence{},
	}
	s.lexed = map[int32][]lexer.Span{}
	defer func() { s.lexed = nil }()
	s.gather()
	if era.Allows(features.Respellings) {
		s.indexWordings()
	}
	for _, s.current = range s.authored {
		s.read(s.current)
	}
	for _, s.current = range s.authored {
		s.hyphenateSayPhrase()
	}
	return s
}

// isEarly reports whether the source may have the forms of the earliest era. Those are most of the work of a survey.
func (s *Survey) isEarly() bool {
	return s.era == features.Legacy
}

func (s *Survey) gather() {
	s.used = newConcordance(s.text)
	for _, sentence := range s.Outline.Sentences {
		if sentence.Extension != nil && (sentence.Extension.Library || sentence.Extension.Bundled) {
			if sentence.Sort == sentences.Assertion {
				s.noteProperty(sentence)
			}
			continue
		}
		s.authored = append(s.authored, sentence)
		for _, part := range partsOf(sentence) {
			s.used.add(s.text.Intern("."))
			s.noteWords(*part)
			if s.isEarly() {
				s.noteIndexedTexts(*part)
			}
		}
		if sentence.Sort == sentences.Imperative && s.text.Is(sentence.Span.Start, "to") {
			s.notePhrase(sentence.Span.Drop(1))
		} else if sentence.Sort == sentences.Assertion {
			s.noteProperty(sentence)
			if s.isEarly() {
				s.noteEarlyAssertion(sentence)
			}
		}
	}
	s.used.add(s.text.Intern("."))
}

func (s *Survey) noteEarlyAssertion(sentence *sentences.Sentence) {
	if parts, found := s.text.Match(sentence.Span, "the? ... is an action ***"); found {
		s.actions[s.text.FoldedString(parts[0])] = sentence
		return
	}
	s.noteNamesWithTo(sentence.Span)
	s.noteSlashedNames(sentence.Span)
}

// partsOf gives the runs of words that make up a sentence.
func partsOf(sentence *sentences.Sentence) []*lexer.Span {
	if sentence.Table == nil {
		return []*lexer.Span{&sentence.Span, &sentence.Body}
	}
	var parts []*lexer.Span
	for _, row := range slices.Concat([][]lexer.Span{sentence.Table.Columns}, sentence.Table.Rows) {
		for index := range row {
			parts = append(parts, &row[index])
		}
	}
	return parts
}

func (s *Survey) readEarlyForms(sentence *sentences.Sentence) {
	switch sentence.Sort {
	case sentences.Assertion:
		s.readAssertion(sentence.Span)
	case sentences.Imperative:
		s.readPreamble(sentence.Span)
	case sentences.TableSentence:
		s.readTable(sentence.Table)
	}
	for _, statement := range s.Statements(sentence.Body) {
		s.readStatement(statement)
	}
	s.readNewerLocals(sentence)
}

// readNowPhrases is for the later era, where the authors' phrases that begin with "now" are the one reason to read bodies.
func (s *Survey) readNowPhrases(sentence *sentences.Sentence) {
	if sentence.Sort == sentences.Imperative {
		s.readNowDefinition(sentence.Span)
	}
	for _, statement := range s.Statements(sentence.Body) {
		s.readStatement(statement)
	}
}

func (s *Survey) read(sentence *sentences.Sentence) {
	if sentence.Sort == sentences.Inclusion {
		s.readInclusion(sentence.Span)
	} else if s.isEarly() {
		s.readEarlyForms(sentence)
	} else if len(s.phrases["now"]) > 0 {
		s.readNowPhrases(sentence)
	}
	isGrammar := s.text.Is(sentence.Span.Start, "understand")
	for _, part := range partsOf(sentence) {
		s.readWordings(*part)
		for index := part.Start; index < part.End; index++ {
			switch {
			case s.text.Has(index, lexer.Inform6):
				s.readInform6(index)
			case s.text.Has(index, lexer.WithSubstitution) && !isGrammar:
				s.readText(index)
				if s.era.Allows(features.UnpairedSayIf) {
					s.readConditionals(index)
				}
			}
		}
	}
}

// add records an edit, unless it belongs to an older era or would disturb another.
func (s *Survey) add(edit Edit) {
	clashes := slices.ContainsFunc(s.edits[s.current], func(other Edit) bool {
		return other.Where == edit.Where || other.Where.Start < edit.Where.End && edit.Where.Start < other.Where.End
	})
	if s.era.Allows(edit.Feature) && !clashes {
		s.edits[s.current] = append(s.edits[s.current], edit)
	}
}

// replace records an old form that the compiler needs edited.
func (s *Survey) replace(feature features.Feature, span lexer.Span, today string) {
	s.add(Edit{Where: s.text.Range(span), Today: today, Feature: feature})
}

// remove takes out some words, with the space before them.
func (s *Survey) remove(feature features.Feature, span lexer.Span) {
	where := s.text.Range(span)
	if s.text.Gap(span.Start) == lexer.SpaceGap && where.File.Content[where.Start-1] == ' ' {
		where.Start--
	}
	s.add(Edit{Where: where, Feature: feature})
}

func (s *Survey) insertBefore(feature features.Feature, index int32, words string) {
	where := s.text.Range(lexer.One(index))
	where.End = where.Start
	s.add(Edit{Where: where, Today: words + " ", Feature: feature})
}

// EditsOf returns a sentence's edits, in order.
func (s *Survey) EditsOf(sentence *sentences.Sentence) []Edit {
	edits := s.edits[sentence]
	slices.SortStableFunc(edits, func(a, b Edit) int {
		return cmp.Or(a.Where.Start-b.Where.Start, a.Where.End-b.Where.End)
	})
	return edits
}

// PortableEditsOf returns those of a sentence's edits that can be made in a file.
func (s *Survey) PortableEditsOf(sentence *sentences.Sentence) []Edit {
	return slices.DeleteFunc(slices.Clone(s.EditsOf(sentence)), func(edit Edit) bool { return edit.Private })
}

// Authored returns the sentences that did not come with nib.
func (s *Survey) Authored() []*sentences.Sentence {
	return s.authored
}

// Apply returns a part of a file with those of some ordered edits that lie within it.
func Apply(part source.Range, edits []Edit) string {
	var edited strings.Builder
	at := part.Start
	for _, edit := range edits {
		if edit.Advice == "" && edit.Where.Start >= at && edit.Where.End <= part.End {
			edited.WriteString(part.File.Content[at:edit.Where.Start])
			edited.WriteString(edit.Today)
			at = edit.Where.End
		}
	}
	edited.WriteString(part.File.Content[at:part.End])
	return edited.String()
}
