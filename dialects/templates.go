package dialects

import (
	"nib/features"
	"nib/inter/i6"
	"nib/lexer"
	"nib/sentences"
)

// place: "before the library" | "instead of" (text "in")? text
func (s *Survey) readInclusion(span lexer.Span) {
	place := span.Drop(2)
	switch {
	case s.readSplice(span):
	case s.text.Says(place, "before the library"):
		s.remove(features.BeforeTheLibrary, place)
	case s.text.HasPrefix(place, "instead of"):
		code, _ := s.text.Inform6(span.Start + 1)
		advice := `Today each routine, variable or constant is replaced by an inclusion of its own, with 'replacing "Name"'.`
		if directives := i6.Directives(code); len(directives) == 1 && directives[0].Keyword == "[" && i6.IsWhole(code) {
			advice = `This is an old form; today's wording is 'replacing "` + directives[0].Name + `"'.`
		}
		s.add(Edit{Where: s.text.Range(place), Feature: features.InclusionInsteadOf, Understood: true, Advice: advice})
	}
}

// dropFragment refuses an inclusion that patches the inside of one of the old library's routines, or fences a part off.
func (s *Survey) dropFragment(sentence *sentences.Sentence) bool {
	place := sentence.Span.Drop(2)
	if sentence.Sort != sentences.Inclusion || !s.text.IsAny(place.Start, "instead", "before", "after") {
		return false
	}
	code, _ := s.text.Inform6(sentence.Span.Start + 1)
	// An inclusion beside a whole file cannot be inside a routine, so any other fault in it is a plain mistake.
	whole := i6.IsWhole(code) || s.text.Find(place, "in") == lexer.NotFound && i6.PairsConditionals(code)
	if !whole {
		s.text.Report("PM_TemplateFragment", lexer.One(sentence.Span.Start).Union(place),
			"This Inform 6 makes sense only amid the old library's own code (%v), which nib does not have.", place)
	}
	return !whole
}
