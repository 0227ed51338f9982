package dialects

import (
	"slices"
	"strings"

	"nib/features"
	"nib/inter/i6"
	"nib/lexer"
	"nib/problems"
	"nib/sentences"
)

// place: "before the library" | "instead of" (text "in")? text
func (s *Survey) readInclusion(span lexer.Span) {
	place := span.Drop(2)
	switch {
	case s.readSplice(span), s.readTestingGrammar(span):
	case !s.isEarly() && s.text.HasPrefix(place, "instead of") && s.definesRoutine(span, "LanguageLM"):
		s.add(Edit{Where: s.text.Range(place), Feature: features.InclusionInsteadOf, Refusal: problems.TemplateFragment,
			Advice: "This replaces LanguageLM, which held all the library's messages until 2013. Only the legacy dialect calls it."})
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

func (s *Survey) definesRoutine(inclusion lexer.Span, name string) bool {
	code, _ := s.text.Inform6(inclusion.Start + 1)
	return strings.Contains(code, name) && slices.ContainsFunc(i6.Directives(code), func(directive i6.Directive) bool {
		return directive.Keyword == "[" && directive.Name == name
	})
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
		s.text.Report(problems.TemplateFragment, lexer.One(sentence.Span.Start).Union(place),
			"This Inform 6 makes sense only amid the old library's own code (%v), which nib does not have.", place)
	}
	return !whole
}

// PatchesHeap reports whether a sentence changes the old run-time's store of memory. nib's is another, which has none of
// the faults that such patches mended, and play cannot tell them apart.
func (s *Survey) PatchesHeap(sentence *sentences.Sentence) bool {
	if sentence.Sort != sentences.Inclusion || !s.era.Allows(features.HeapPatches) ||
		!strings.EqualFold(s.text.Raw(sentence.Span.Last()), `"Flex.i6t"`) {
		return false
	}
	// Code of an author's own may only have been put beside that file.
	code, _ := s.text.Inform6(sentence.Span.Start + 1)
	return !slices.ContainsFunc(i6.Directives(code), func(directive i6.Directive) bool {
		return !strings.HasPrefix(directive.Name, "Heap") && !strings.HasPrefix(directive.Name, "Flex")
	})
}

// Continuations gives each run of inclusions that only together make whole routines. Early builds set a limit on the
// length of one.
func (s *Survey) Continuations() (runs [][]*sentences.Sentence) {
	if !s.era.Allows(features.ContinuedInclusion) {
		return nil
	}
	var run []*sentences.Sentence
	var joined string
	for _, sentence := range s.authored {
		if sentence.Sort != sentences.Inclusion || len(run) > 0 && (sentence.Extension != run[0].Extension ||
			!s.text.Equal(sentence.Span.Drop(2), run[0].Span.Drop(2))) {
			run, joined = nil, ""
		}
		if sentence.Sort != sentences.Inclusion {
			continue
		}
		code, _ := s.text.Inform6(sentence.Span.Start + 1)
		if run, joined = append(run, sentence), joined+code+"\n"; !i6.IsWhole(joined) {
			continue
		}
		if len(run) > 1 {
			runs = append(runs, run)
		}
		run, joined = nil, ""
	}
	return runs
}

// joinInclusions makes the first of each such run hold all its code, and gives the others.
func (s *Survey) joinInclusions() map[*sentences.Sentence]bool {
	absorbed := map[*sentences.Sentence]bool{}
	for _, run := range s.Continuations() {
		var joined strings.Builder
		whole := s.text.Range(lexer.One(run[0].Span.Start + 1))
		for index, sentence := range run {
			code, where := s.text.Inform6(sentence.Span.Start + 1)
			if absorbed[sentence] = index > 0; index > 0 {
				// The gap keeps its size, so that problems are still placed rightly.
				joined.WriteString("\n" + strings.Repeat(" ", max(0, where.Start-whole.End-1)))
			}
			joined.WriteString(code)
			whole.End = where.End
		}
		span := run[0].Span
		run[0].Span = s.text.Splice(span.Take(1), s.text.LexStringAt("(-"+joined.String()+"-)", whole), span.Drop(2))
	}
	return absorbed
}
