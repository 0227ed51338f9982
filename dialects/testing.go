package dialects

import (
	"slices"
	"strings"

	"nib/features"
	"nib/lexer"
	"nib/sentences"
	"nib/source"
)

// readTestingCommand opens the grammar of a testing command. It steps aside for a story's command of the same name.
func (s *Survey) readTestingCommand(word string, where source.Range) {
	if s.hasCommand(word) {
		word = "!" + word
	}
	s.add(Edit{Where: where, Today: "Verb meta '" + word + "'", Feature: features.TestingCommands, Private: true})
}

// readTestingGrammar reports whether an inclusion takes the place of all the testing commands' grammar. Like the
// library's, that is left out of a release.
func (s *Survey) readTestingGrammar(inclusion lexer.Span) bool {
	place := inclusion.Drop(2)
	if !strings.EqualFold(s.text.String(place), `instead of "grammar" in "tests.i6t"`) {
		return false
	}
	s.enclose(inclusion, "#Ifdef DEBUG;", "[ GrammarOfTestingCommand; return 0; ]; #Endif;")
	s.add(Edit{Where: s.text.Range(place), Feature: features.InclusionInsteadOf, Understood: true,
		Advice: "The testing commands' grammar can no longer be replaced. A story's own command of the same name hides one."})
	return true
}

// hasCommand reports whether the authors give grammar to a command word.
func (s *Survey) hasCommand(word string) bool {
	return slices.ContainsFunc(s.authored, func(sentence *sentences.Sentence) bool {
		grammar, meaning, found := s.text.Cut(sentence.Span, "as")
		if !found || !s.text.Is(grammar.Start, "understand") || s.text.Says(meaning, "something new") {
			return false
		}
		for index := grammar.Start; index < grammar.End; index++ {
			if !s.text.Has(index, lexer.QuotedText) {
				continue
			}
			if first, _, _ := strings.Cut(s.text.Quoted(index), " "); strings.EqualFold(first, word) {
				return true
			}
		}
		return false
	})
}
