package dialects

import (
	"strings"

	"nib/features"
	"nib/inter/i6"
	"nib/lexer"
	"nib/sentences"
	"nib/source"
)

// The old run-time was a set of template files, whose parts an inclusion could replace. Authors did that by copying a
// part out, with its commentary and its commands to the compiler.

// readTemplate takes out of an inclusion what only a template could hold, and returns the code with that blanked.
func (s *Survey) readTemplate(code string, whole source.Range) string {
	blanked := []byte(code)
	edit := func(start, end int, edit Edit) {
		edit.Where = source.Range{File: whole.File, Start: whole.Start + start, End: whole.Start + end}
		edit.Feature = features.TemplateText
		s.add(edit)
		copy(blanked[start:end], strings.Repeat(" ", end-start))
	}
	for _, passage := range commentary(code) {
		// The lines are kept, so that problems in the rest are still placed rightly.
		edit(passage[0], passage[1], Edit{Today: strings.Repeat("\n", strings.Count(code[passage[0]:passage[1]], "\n"))})
	}
	for _, word := range i6.Words(string(blanked)) {
		if today, known := templateCommand(word); known {
			edit(word.Start, word.End, Edit{Today: today, Stopgap: "PM_TemplateFragment",
				Advice: "The template command '" + word.Text + "' has been withdrawn, so what it made is missing."})
		}
	}
	return string(blanked)
}

// templateCommand gives what stands in for a command such as "{-call:Routine}". A value becomes an undeclared name,
// so that the routine that uses it is dealt with like any other that needs the old run-time.
func templateCommand(word i6.Word) (today string, known bool) {
	command, found := strings.CutPrefix(word.Text, "{-")
	if !word.IsHole || !found {
		return "", false
	}
	switch name, operand, _ := strings.Cut(strings.TrimSuffix(command, "}"), ":"); name {
	case "value":
		today = "VALUE_OF"
		for _, part := range i6.Words(operand) {
			if part.IsName {
				today += "_" + part.Text
			}
		}
		return today, true
	case "call", "callv", "array", "routine", "segment", "log", "log-phase", "progress-stage", "lines", "endlines":
		return "", true
	}
	return "", false
}

// commentary gives the stretches from a line such as "@p Title." to the "@c" that resumes the code.
func commentary(code string) (passages [][2]int) {
	start, at := -1, 0
	for line := range strings.Lines(code) {
		switch marker := strings.TrimRight(line, " \t\n"); {
		case start < 0 && (strings.HasPrefix(marker, "@p ") || strings.HasPrefix(marker, "@Purpose:") || strings.HasPrefix(marker, "@-")):
			start = at
		case marker == "@c":
			if start < 0 {
				start = at
			}
			passages = append(passages, [2]int{start, at + len(line)})
			start = -1
		}
		at += len(line)
	}
	if start >= 0 {
		passages = append(passages, [2]int{start, len(code)})
	}
	return passages
}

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

// dropFragment warns of an inclusion that patches the inside of one of the old library's routines, or fences a part off.
func (s *Survey) dropFragment(sentence *sentences.Sentence) bool {
	place := sentence.Span.Drop(2)
	if sentence.Sort != sentences.Inclusion || !s.text.IsAny(place.Start, "instead", "before", "after") {
		return false
	}
	code, _ := s.text.Inform6(sentence.Span.Start + 1)
	_, _, whole := definitionsIn(code)
	whole = (whole || s.text.Find(place, "in") == lexer.NotFound) && pairsConditionals(code)
	if !whole {
		s.text.Warn("PM_TemplateFragment", lexer.One(sentence.Span.Start).Union(place),
			"This Inform 6 makes sense only amid the old library's own code (%v), which nib does not have. "+
				"It is left out, so the story may play differently.", place)
	}
	return !whole
}
