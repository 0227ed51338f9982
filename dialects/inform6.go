package dialects

import (
	"strings"
	"unicode"

	"nib/features"
	"nib/sentences"
	"nib/source"
)

// masked returns Inform 6 with its comments, strings and dictionary words blanked, and everything in its place.
func masked(code string) string {
	bare := []byte(code)
	for at := 0; at < len(bare); at++ {
		closer := bare[at]
		skip := 1
		if strings.HasPrefix(code[at:], "(+") {
			// Inform 7 may hold apostrophes of its own.
			at += max(strings.Index(code[at:], "+)"), 0)
			continue
		}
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
	if s.current.Sort == sentences.Inclusion {
		code = s.readTemplate(code, whole)
	}
	bare := masked(code)
	edit := func(start, end int, today string, era features.Era) {
		s.add(Edit{Where: source.Range{File: whole.File, Start: whole.Start + start, End: whole.Start + end},
			Today: today, Era: era})
	}
	for _, loop := range calls(bare, "for") {
		if marks := separators(bare, loop[1], ';'); len(marks) == 3 {
			edit(marks[0], marks[0]+1, ":", features.Of6M62)
			edit(marks[1], marks[1]+1, ":", features.Of6M62)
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
		edit(call[0], end, routine+"(", features.Of6M62)
	}
	for _, directive := range [][2]string{{"{-pointer-to:", "{-by-reference:"}, {"{-pointer-to-new:", "{-new:"}} {
		for at := 0; strings.Contains(code[at:], directive[0]); at += len(directive[0]) {
			at += strings.Index(code[at:], directive[0])
			edit(at, at+len(directive[0]), directive[1], features.Legacy)
		}
	}
}
