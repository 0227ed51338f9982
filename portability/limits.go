package portability

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"nib/leniencies"
	"nib/lexer"
	"nib/model"
	"nib/sentences"
	"nib/typecheck"
)

// Inform's limits.
const (
	longestWord        = 128
	longestText        = 8 * 1024
	longestSetting     = 63
	longestLabel       = 20
	longestTemplate    = 1023
	longestTestCommand = 100
	mostPhraseWords    = 32
	mostTokens         = 10
	mostNotationParts  = 10
	mostUnits          = 16
	mostNames          = 32
)

// survey is one look over a story.
type survey struct {
	*model.Story
	checker  *typecheck.Checker
	kitNames map[string]bool
}

// Survey records the leniencies that show in a story's model.
func Survey(story *model.Story, checker *typecheck.Checker) {
	s := survey{story, checker, kitNames(story.Settings.Basic)}
	for _, sentence := range story.Outline.Sentences {
		if !sentence.InLibrary() {
			s.words(sentence)
			s.debuggingLog(sentence)
		}
	}
	for _, phrase := range story.Phrases {
		s.phrase(phrase)
	}
	s.units()
	s.tests()
	s.synonyms()
	s.names()
	s.inclusions()
	s.versions()
}

// note records a leniency in a whole sentence, which may be nil.
func (s survey) note(leniency leniencies.Leniency, sentence *sentences.Sentence) {
	if sentence != nil {
		s.Text.Lenient(leniency, sentence.Span)
	}
}

func (s survey) words(sentence *sentences.Sentence) {
	whole := sentence.Span
	if !sentence.Body.Empty() {
		whole = whole.Union(sentence.Body)
	}
	for index := whole.Start; index < whole.End; index++ {
		longest := longestWord
		switch {
		case s.Text.Has(index, lexer.Inform6):
			continue
		case s.Text.Has(index, lexer.QuotedText):
			longest = longestText
		case s.Text.Is(index-1, "use") && s.Text.Is(index+1, "of"):
			longest = longestSetting
		}
		if utf8.RuneCountInString(s.Text.Raw(index)) > longest {
			s.Text.Lenient(leniencies.LongWord, lexer.One(index))
		}
	}
}

func (s survey) phrase(phrase *model.Phrase) {
	if phrase.Sentence == nil || phrase.Sentence.InLibrary() {
		return
	}
	if len(phrase.Wording) > mostPhraseWords || len(phrase.Tokens) > mostTokens {
		s.note(leniencies.LongPhrase, phrase.Sentence)
	}
	if phrase.Sort != model.SayPhrase && len(phrase.Tokens) == len(phrase.Wording) {
		s.note(leniencies.PhraseOfTokens, phrase.Sentence)
	}
	if first := phrase.Wording[0].Words; phrase.Sort == model.DoPhrase && len(first) > 1 && slices.Contains(first, s.Text.Lookup("say")) {
		s.note(leniencies.SayAsAlternative, phrase.Sentence)
	}
	if phrase.Template.Empty() {
		return
	}
	code, _ := s.Text.Inform6(phrase.Template.Start)
	if len(code) > longestTemplate {
		s.note(leniencies.LongTemplate, phrase.Sentence)
	}
	for _, label := range regexp.MustCompile(`\{-(?:counter[a-z-]*|label):(\w+)`).FindAllStringSubmatch(code, -1) {
		if len(label[1]) > longestLabel {
			s.Text.Lenient(leniencies.LongWord, phrase.Template)
		}
	}
}

func (s survey) units() {
	for _, kind := range s.Kinds.All {
		if len(kind.Terms) > 0 {
			continue
		}
		facts := s.Facts(kind)
		if strings.Count(kind.Dimensions(), " times ") >= mostUnits {
			s.note(leniencies.ManyUnits, facts.Sentence)
		}
		for _, notation := range facts.Notations {
			if len(notation.Parts) > mostNotationParts {
				s.note(leniencies.LongNotation, notation.Sentence)
			}
			if s.Settings.ZMachine && notation.Scale > math.MaxInt16 {
				s.note(leniencies.LargeNotation, notation.Sentence)
			}
		}
	}
}

func (s survey) tests() {
	for _, test := range s.Publication.Tests {
		if slices.ContainsFunc(strings.Split(test.Script, "/"), func(command string) bool { return len(command) > longestTestCommand }) {
			s.note(leniencies.LongTestCommand, test.Sentence)
		}
	}
}

// synonyms counts the single words that name each object, which Inform keeps in one property.
func (s survey) synonyms() {
	if !s.Settings.ZMachine {
		return
	}
	for _, object := range s.Objects {
		count := object.Words.Len() + 1 // The last is its kind's plural.
		if names := s.Grammar.InstanceNames[object]; names != nil {
			for _, line := range names.Lines {
				if len(line.Tokens) == 1 && line.When == nil {
					count += len(line.Tokens[0].Words)
				}
			}
		}
		if count > mostNames {
			s.note(leniencies.ManyNames, object.Sentence)
		}
	}
}
