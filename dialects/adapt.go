package dialects

import (
	"slices"

	"nib/lexer"
	"nib/sentences"
)

// Adapt brings the outline up to date, as far as the later stages need. It returns the names that the authors have
// declared for themselves, and that the library has taken up since.
func (s *Survey) Adapt() (ownNames []string) {
	outline := s.Outline
	unwanted := map[*sentences.Heading]bool{}
	for _, supplement := range s.supplements() {
		unwanted[supplement.Heading] = !supplement.wanted
	}
	for _, sentence := range s.authored {
		edits := s.editsToMake(sentence)
		for _, part := range partsOf(sentence) {
			if len(edits) > 0 && !part.Empty() {
				*part = s.revise(*part, edits)
			}
		}
	}
	absorbed := s.joinInclusions()
	outline.Sentences = slices.DeleteFunc(outline.Sentences, func(sentence *sentences.Sentence) bool {
		return unwanted[sentence.Heading] || absorbed[sentence] || s.PatchesHeap(sentence) || s.dropFragment(sentence)
	})
	for index, sentence := range outline.Sentences {
		sentence.Index = index
	}
	return s.ownNames()
}

// editsToMake gives the edits that the compiler needs, and reports the stopgaps and the refusals.
func (s *Survey) editsToMake(sentence *sentences.Sentence) []Edit {
	var edits []Edit
	for _, edit := range s.EditsOf(sentence) {
		switch {
		case edit.Stopgap != "":
			s.text.Log.Warn(edit.Stopgap, edit.Where, "%s", edit.Advice)
			edit.Advice = ""
		case edit.Refusal != "":
			s.text.Log.Report(edit.Refusal, edit.Where, "%s", edit.Advice)
		}
		if !edit.Understood && edit.Advice == "" {
			edits = append(edits, edit)
		}
	}
	return edits
}

// revise returns a copy of some words with edits made. The words that stay keep their places in the file.
func (s *Survey) revise(span lexer.Span, edits []Edit) lexer.Span {
	whole := s.text.Range(span)
	first, _ := slices.BinarySearchFunc(edits, whole.Start-1, func(edit Edit, start int) int { return edit.Where.Start - start })
	if edits = edits[first:]; len(edits) == 0 || edits[0].Where.Start >= whole.End {
		return span
	}
	var passages []lexer.Passage
	for index := span.Start; index < span.End; {
		// The words that the next edits touch are written out and read again.
		touched, end, count := s.text.Range(lexer.One(index)), index+1, 0
		for ; count < len(edits) && edits[count].Where.Start < touched.End; count++ {
			touched.Start = min(touched.Start, edits[count].Where.Start)
			for ; touched.End < edits[count].Where.End && end < span.End; end++ {
				touched.End = s.text.Range(lexer.One(end)).End
			}
		}
		words := lexer.One(index)
		if count > 0 {
			words = s.text.LexStringAt(Apply(touched, edits[:count]), touched)
		}
		passages = append(passages, lexer.Passage{Words: words, SpacedLike: index})
		edits = edits[count:]
		index = end
	}
	return s.text.Compose(passages)
}
