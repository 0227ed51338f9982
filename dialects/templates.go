package dialects

import (
	"strings"

	"nib/features"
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
		edit.Where, edit.Era = source.Range{File: whole.File, Start: whole.Start + start, End: whole.Start + end}, features.Of6M62
		s.add(edit)
		copy(blanked[start:end], strings.Repeat(" ", end-start))
	}
	for _, passage := range commentary(code) {
		// The lines are kept, so that problems in the rest are still placed rightly.
		edit(passage[0], passage[1], Edit{Today: strings.Repeat("\n", strings.Count(code[passage[0]:passage[1]], "\n"))})
	}
	bare := masked(string(blanked))
	for at := 0; strings.Contains(bare[at:], "{-"); {
		start := at + strings.Index(bare[at:], "{-")
		command, _, closed := strings.Cut(bare[start:], "}")
		if at = start + len(command); !closed {
			break
		}
		if today, known := templateCommand(command); known {
			edit(start, at+1, Edit{Today: today, Stopgap: "PM_TemplateFragment",
				Advice: "The template command '" + command + "}' has been withdrawn, so what it made is missing."})
		}
	}
	return string(blanked)
}

// templateCommand gives what stands in for a command such as "{-call:Routine". A value becomes an undeclared name,
// so that the routine that uses it is dealt with like any other that needs the old run-time.
func templateCommand(command string) (today string, known bool) {
	switch name, operand, _ := strings.Cut(strings.TrimPrefix(command, "{-"), ":"); name {
	case "value":
		return "VALUE_OF_" + strings.Join(strings.FieldsFunc(operand, func(c rune) bool { return !isNameCharacter(c) }), "_"), true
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
	for word := range strings.FieldsFuncSeq(strings.ToLower(masked(code)), func(c rune) bool { return !isNameCharacter(c) }) {
		switch word {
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
	const directives = " array attribute class constant default global ifdef ifndef iffalse iftrue ifnot ifv3 ifv5 endif " +
		"object property stub replace verb extend fake_action zcharacter abbreviate system_file message lowstring " +
		"nearby undef release serial switches dictionary "
	rest := masked(code)
	for rest = strings.TrimLeft(rest, " \t\n;"); rest != ""; rest = strings.TrimLeft(rest, " \t\n;") {
		start := strings.TrimLeft(rest, "[# \t\n")
		name := start[:len(start)-len(strings.TrimLeftFunc(start, isNameCharacter))]
		closer := ";"
		switch {
		case rest[0] == '[':
			routines = append(routines, name)
			closer = "]"
		case strings.HasPrefix(rest, "{-"):
			closer = "}"
		case !strings.Contains(directives, " "+strings.ToLower(name)+" "):
			return nil, 0, false
		default:
			others++
			// An object's routines hold semicolons of their own.
			for strings.Contains(rest[:max(strings.Index(rest, ";"), 0)], "[") && strings.Contains(rest, "]") {
				_, rest, _ = strings.Cut(rest, "]")
			}
		}
		var closed bool
		if _, rest, closed = strings.Cut(rest, closer); !closed {
			return nil, 0, false
		}
	}
	return routines, others, true
}

// place: "before the library" | "instead of" (text "in")? text
func (s *Survey) readInclusion(span lexer.Span) {
	place := span.Drop(2)
	switch {
	case s.text.Says(place, "before the library"):
		s.remove(place)
	case s.text.HasPrefix(place, "instead of"):
		code, _ := s.text.Inform6(span.Start + 1)
		edit := Edit{Where: s.text.Range(place), Era: features.Of6M62, Understood: true}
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
