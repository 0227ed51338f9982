package dialects

import (
	"maps"
	"slices"
	"strings"

	"nib/features"
	"nib/lexer"
	"nib/problems"
	"nib/sentences"
	"nib/source"
)

// A Rewrite is a definition as it was surveyed, and as it is now. Each range runs from its first word to its last stop.
type Rewrite struct {
	Was, Is source.Range
}

// A trace is all that one body adds to what a survey knows of the whole source.
type trace struct {
	wording          string
	indexed, slashed map[string]bool
}

// EditsAfter gives the edits of each of some rewritten definitions. It reports false if the rewriting might change
// the edits of any other sentence, or the supplements that are wanted.
func (s *Survey) EditsAfter(rewrites []Rewrite) (edits [][]Edit, sure bool) {
	s.text.Briefly(func() {
		var definitions []*sentences.Sentence
		definitions, sure = s.reread(rewrites)
		for _, definition := range definitions {
			edits = append(edits, s.EditsOf(definition))
		}
	})
	return edits, sure
}

// AdviseAfter is Advise for errors that all lie in rewritten definitions. It reports false as EditsAfter does.
func (s *Survey) AdviseAfter(rewrites []Rewrite, list []*problems.Problem, current features.Era) (sure bool) {
	s.text.Briefly(func() {
		var definitions []*sentences.Sentence
		if definitions, sure = s.reread(rewrites); sure {
			// Only these now have edits.
			authored := s.authored
			s.authored = slices.Concat(authored, definitions)
			s.Advise(list, current)
			s.authored = authored
		}
	})
	return sure
}

func (s *Survey) reread(rewrites []Rewrite) (definitions []*sentences.Sentence, sure bool) {
	s.edits = map[*sentences.Sentence][]Edit{}
	var removed, added strings.Builder
	needs := len(s.needed)
	for _, rewrite := range rewrites {
		was, before := s.readAlone(rewrite.Was)
		is, after := s.readAlone(rewrite.Is)
		if was == nil || is == nil || !maps.Equal(before.indexed, after.indexed) || !maps.Equal(before.slashed, after.slashed) {
			return nil, false
		}
		removed.WriteString(before.wording)
		added.WriteString(after.wording)
		definitions = append(definitions, is)
	}
	if len(s.needed) > needs {
		return nil, false
	}
	// The supplements ask questions too.
	s.supplements()
	for question, said := range s.said {
		if says := mentions(added.String(), question); says != said && (says || mentions(removed.String(), question)) {
			return nil, false
		}
	}
	return definitions, true
}

// readAlone gives nil if this era divides the words otherwise, or refuses them.
func (s *Survey) readAlone(where source.Range) (*sentences.Sentence, trace) {
	words := s.text.LexRange(where)
	definition, next := s.Outline.Reread(words)
	if definition == nil || next != words.End {
		return nil, trace{}
	}
	found := trace{indexed: map[string]bool{}, slashed: map[string]bool{}}
	indexed, slashed := s.indexed, s.slashed
	var wording strings.Builder
	s.current, s.indexed, s.slashed = definition, found.indexed, found.slashed
	for _, part := range partsOf(definition) {
		wording.WriteString(" .")
		s.spell(&wording, *part)
		s.noteIndexedTexts(*part)
	}
	found.wording, s.indexed = wording.String()+" . ", indexed
	s.read(definition)
	s.slashed = slashed
	if slices.ContainsFunc(s.edits[definition], func(edit Edit) bool { return edit.Refusal != "" }) {
		return nil, trace{}
	}
	return definition, found
}

// AdaptBody does for one body what Adapt does for them all, with edits from a survey of another copy of the source.
func AdaptBody(text *lexer.Text, definition *sentences.Sentence, edits []Edit) lexer.Span {
	s := &Survey{text: text, edits: map[*sentences.Sentence][]Edit{definition: edits}}
	// A survey lexes every substitution, and guesses at misspelt words draw on all that has been lexed.
	s.spell(&strings.Builder{}, definition.Body)
	return s.revise(definition.Body, s.editsToMake(definition))
}
