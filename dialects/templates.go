package dialects

import (
	"strings"

	"nib/features"
	"nib/inter/i6"
	"nib/lexer"
	"nib/sentences"
)

// pairsConditionals reports whether each "#Ifdef" or the like has its "#Endif".
func pairsConditionals(code string) bool {
	open := 0
	for _, word := range i6.Words(code) {
		switch strings.ToLower(strings.TrimPrefix(word.Text, "#")) {
		case "ifdef", "ifndef", "iftrue", "iffalse", "ifv3", "ifv5":
			open++
		case "endif":
			if open--; open < 0 {
				return false
			}
		}
	}
	return open == 0
}

// definitionsIn names the routines of some Inform 6, and counts its other directives. It is not whole if the code
// is only a stretch from the inside of a routine.
func definitionsIn(code string) (routines []string, others int, whole bool) {
	for _, directive := range i6.Directives(code) {
		switch last := code[directive.End-1]; {
		case directive.Keyword == "[" && last == ']':
			routines = append(routines, directive.Name)
		case directive.Keyword == "" || directive.Keyword == "[" || last != ';':
			return nil, 0, false
		default:
			others++
		}
	}
	return routines, others, true
}

// place: "before the library" | "instead of" (text "in")? text
func (s *Survey) readInclusion(span lexer.Span) {
	place := span.Drop(2)
	switch {
	case s.readSplice(span):
	case s.text.Says(place, "before the library"):
		s.remove(features.BeforeTheLibrary, place)
	case s.text.HasPrefix(place, "instead of"):
		code, _ := s.text.Inform6(span.Start + 1)
		edit := Edit{Where: s.text.Range(place), Feature: features.InclusionInsteadOf, Understood: true}
		if routines, others, _ := definitionsIn(code); len(routines) == 1 && others == 0 {
			edit.Today = `replacing "` + routines[0] + `"`
		} else {
			edit.Advice = `Today each routine, variable or constant is replaced by an inclusion of its own, with 'replacing "Name"'.`
		}
		s.add(edit)
	}
}

// dropFragment refuses an inclusion that patches the inside of one of the old library's routines, or fences a part off.
func (s *Survey) dropFragment(sentence *sentences.Sentence) bool {
	place := sentence.Span.Drop(2)
	if sentence.Sort != sentences.Inclusion || !s.text.IsAny(place.Start, "instead", "before", "after") {
		return false
	}
	code, _ := s.text.Inform6(sentence.Span.Start + 1)
	_, _, whole := definitionsIn(code)
	whole = (whole || s.text.Find(place, "in") == lexer.NotFound) && pairsConditionals(code)
	if !whole {
		s.text.Report("PM_TemplateFragment", lexer.One(sentence.Span.Start).Union(place),
			"This Inform 6 makes sense only amid the old library's own code (%v), which nib does not have.", place)
	}
	return !whole
}
