package dialects

import (
	"strings"
	"unicode"

	"nib/lexer"
	"nib/sentences"
	"nib/source"
)

// masked returns Inform 6 with its comments, strings and dictionary words blanked, and everything in its place.
func masked(code string) string {
	bare := []byte(code)
	for at := 0; at < len(bare); at++ {
		closer := bare[at]
		skip := 1
		switch closer {
		case '!':
			closer = '\n'
		case '\'':
			skip = 2 // the first character may itself be an apostrophe
		case '"':
		default:
			continue
		}
		end := len(bare) - 1
		if length := strings.IndexByte(code[min(at+skip, len(code)):], closer); length >= 0 {
			end = at + skip + length
		}
		for ; at < end; at++ {
			bare[at] = ' '
		}
		bare[end] = ' '
	}
	return string(bare)
}

func isNameCharacter(character rune) bool {
	return character == '_' || unicode.IsLetter(character) || unicode.IsDigit(character)
}

// calls finds each use of a word that a bracket follows, and gives the offsets of the word and of the bracket.
func calls(code, word string) (found [][2]int) {
	for at := 0; ; at += len(word) {
		offset := strings.Index(code[at:], word)
		if offset < 0 {
			return found
		}
		at += offset
		rest := strings.TrimLeft(code[at+len(word):], " \t\n")
		if (at == 0 || !isNameCharacter(rune(code[at-1]))) && strings.HasPrefix(rest, "(") {
			found = append(found, [2]int{at, len(code) - len(rest)})
		}
	}
}

// separators gives the offsets of the given marks directly inside a bracket, and then of its end.
func separators(code string, open int, mark byte) (found []int) {
	depth := 0
	for at := open; at < len(code); at++ {
		switch {
		case code[at] == '(':
			depth++
		case code[at] == ')' && depth == 1:
			return append(found, at)
		case code[at] == ')':
			depth--
		case code[at] == mark && depth == 1:
			found = append(found, at)
		}
	}
	return nil
}

func (s *Survey) readInform6(index int32) {
	code, whole := s.text.Inform6(index)
	bare := masked(code)
	edit := func(start, end int, today string, era Era) {
		s.add(Edit{Where: source.Range{File: whole.File, Start: whole.Start + start, End: whole.Start + end},
			Today: today, Era: era})
	}
	for _, loop := range calls(bare, "for") {
		if marks := separators(bare, loop[1], ';'); len(marks) == 3 {
			edit(marks[0], marks[0]+1, ":", Of6M62)
			edit(marks[1], marks[1]+1, ":", Of6M62)
		}
	}
	for _, call := range calls(bare, "indirect") {
		marks := separators(bare, call[1], ',')
		if len(marks) == 0 {
			continue
		}
		routine := strings.TrimSpace(code[call[1]+1 : marks[0]])
		if strings.TrimFunc(routine, isNameCharacter) != "" {
			routine = "(" + routine + ")"
		}
		end := marks[0]
		if len(marks) > 1 {
			end = len(code) - len(strings.TrimLeft(code[end+1:], " "))
		}
		edit(call[0], end, routine+"(", Of6M62)
	}
	for _, directive := range [][2]string{{"{-pointer-to:", "{-by-reference:"}, {"{-pointer-to-new:", "{-new:"}} {
		for at := 0; strings.Contains(code[at:], directive[0]); at += len(directive[0]) {
			at += strings.Index(code[at:], directive[0])
			edit(at, at+len(directive[0]), directive[1], Legacy)
		}
	}
}

// definitionsIn names the routines of some Inform 6, and counts its other directives. It is not whole if the code
// is only a stretch from the inside of a routine.
func definitionsIn(code string) (routines []string, others int, whole bool) {
	const directives = " array attribute class constant default global ifdef ifndef iffalse iftrue ifnot ifv3 ifv5 endif " +
		"object property stub replace verb extend fake_action zcharacter abbreviate system_file message lowstring "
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
		edit := Edit{Where: s.text.Range(place), Era: Of6M62, Understood: true}
		if routines, others, _ := definitionsIn(code); len(routines) == 1 && others == 0 {
			edit.Today = `replacing "` + routines[0] + `"`
		} else {
			edit.Advice = `Today each routine, variable or constant is replaced by an inclusion of its own, with 'replacing "Name"'.`
		}
		s.add(edit)
	}
}

// dropFragment warns of an inclusion that patches the inside of one of the old library's routines.
func (s *Survey) dropFragment(sentence *sentences.Sentence) bool {
	place := sentence.Span.Drop(2)
	if sentence.Sort != sentences.Inclusion || !s.text.Matches(place, "instead/before/after ... in <text>") {
		return false
	}
	code, _ := s.text.Inform6(sentence.Span.Start + 1)
	_, _, whole := definitionsIn(code)
	if !whole {
		s.text.Warn("PM_TemplateFragment", lexer.One(sentence.Span.Start).Union(place),
			"This Inform 6 goes inside one of the old library's routines (%v), which nib does not have. "+
				"It is left out, so the story may play differently.", place)
	}
	return !whole
}
